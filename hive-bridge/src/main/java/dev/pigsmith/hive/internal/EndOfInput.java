package dev.pigsmith.hive.internal;

import dev.pigsmith.udf.WrongCallException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Tells the end of a task's input from a row. Pig marks the end with one more call, on a row of
 * nulls. But where an earlier step, such as STREAM, still has rows at that point, those come in the
 * mark's place, and no mark follows. Where the two cannot be told apart, the job fails.
 */
final class EndOfInput {
  private static final String FIX =
      " Pass it plain columns and literals, and put a GROUP, ORDER or STORE between it and an"
          + " earlier STREAM, merge join, collected group or such table function.";

  private boolean isReached;
  private boolean isMarked;
  private int callsSince;
  private long rowsSince;

  /** The arguments of every call so far, while they are all the same. */
  private @Nullable List<Object> unchanged;

  private boolean isFirst = true;

  void reach() {
    isReached = true;
  }

  boolean isMarkedBy(Tuple arguments) {
    if (isMarked) {
      throw new WrongCallException("a row came after what looked like the end of the input." + FIX);
    }
    if (isFirst) {
      unchanged = new ArrayList<>(arguments.getAll());
    } else if (unchanged != null && !unchanged.equals(arguments.getAll())) {
      unchanged = null;
    }
    boolean allLiterals = !isFirst && unchanged != null;
    isFirst = false;
    isMarked = isReached && ++callsSince == 1 && (allLiterals || holdsNull(arguments));
    return isMarked;
  }

  private static boolean holdsNull(@Nullable Object value) {
    if (value instanceof Tuple) {
      return ((Tuple) value).getAll().stream().anyMatch(EndOfInput::holdsNull);
    }
    if (value instanceof DataBag) {
      Iterator<Tuple> rows = ((DataBag) value).iterator();
      return rows.hasNext() && holdsNull(rows.next());
    }
    return value == null;
  }

  void noteRows(long count) {
    rowsSince += isReached ? count : 0;
  }

  void checkNothingIsLost(long rowsFromLateClose) {
    if (rowsFromLateClose > 0) {
      throw new WrongCallException(
          "it forwarded rows from close(), and Pig did not mark the end of the input for them."
              + (isReached ? FIX : " Only MapReduce and Tez do that, and only in a FOREACH."));
    }
    if (!isMarked && callsSince == 1 && rowsSince > 0) {
      throw new WrongCallException("its last call may be a row or the end of the input." + FIX);
    }
  }
}
