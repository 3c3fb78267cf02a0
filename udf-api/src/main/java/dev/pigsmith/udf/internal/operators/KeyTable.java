package dev.pigsmith.udf.internal.operators;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.internal.operators.Expressions.Expression;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigMapReduce;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.POStatus;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.Result;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.data.SizeUtil;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a task's rows by their key before the sort, so that Hadoop sorts a record for each key
 * and not for each row. The entries leave when the table's memory is full, and at the end of the
 * input. It is a FOREACH because Pig tells those of the end.
 *
 * @param <E> what a key has gathered
 */
abstract class KeyTable<E> extends POForEach {
  private static final long serialVersionUID = 1L;

  /** All the tables of a task share a tenth of the heap. */
  private static final int SHARE_OF_HEAP = 10;

  private static final int BYTES_PER_ENTRY = 96;

  /** Among so many rows, one in a hundred repeats a key even if there are millions of keys. */
  private static final int ROWS_IN_A_TRIAL = 50_000;

  private static final int ROWS_BETWEEN_TRIALS = 2_000_000;

  private final int keyColumns;
  private int tablesInTask = 1;

  private transient Expression @Nullable [] keys;

  /** A key of several columns is a list, which compares faster than a tuple. */
  private transient @Nullable Map<@Nullable Object, E> entries;

  private transient @Nullable Iterator<Map.Entry<@Nullable Object, E>> leaving;
  private transient long mostBytes;
  private transient long bytes;
  private transient long rows;

  /** While this is positive, each row goes on by itself. */
  private transient long rowsToPass;

  /** Pig looks through the plans for functions, to ship their files and to finish them. */
  KeyTable(PhysicalOperator replaced, List<PhysicalPlan> key, List<PhysicalPlan> otherPlans) {
    super(
        Operators.keyBeside(replaced),
        replaced.getRequestedParallelism(),
        Stream.concat(key.stream(), otherPlans.stream()).collect(toList()),
        Collections.nCopies(key.size() + otherPlans.size(), false));
    keyColumns = key.size();
  }

  abstract E start(@Nullable Object key, Tuple firstRow) throws IOException;

  /** Returns the bytes by which the entry may have grown. */
  abstract long add(E entry, Tuple row) throws IOException;

  /** The bytes that an entry gives back by leaving early, or 0 if it may stay. */
  long bytesIfDue(E entry) {
    return 0;
  }

  abstract Tuple output(@Nullable Object key, E entry);

  final void shareMemoryAmong(int tables) {
    tablesInTask = tables;
  }

  @Override
  public final boolean needEndOfAllInputProcessing() {
    return true;
  }

  @Override
  public final Result getNextTuple() throws ExecException {
    try {
      return next(entries == null ? begin() : entries);
    } catch (IOException | RuntimeException e) {
      throw Operators.failure(this, e);
    }
  }

  private Map<@Nullable Object, E> begin() throws IOException {
    int tasksInJvm =
        PigMapReduce.sJobConfInternal.get().getInt("mapreduce.local.map.tasks.maximum", 1);
    mostBytes = Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP / tablesInTask / tasksInJvm;
    keys = Expressions.compile(getInputPlans().subList(0, keyColumns));
    entries = new HashMap<>();
    return entries;
  }

  private Result next(Map<@Nullable Object, E> table) throws IOException {
    while (true) {
      if (leaving != null && leaving.hasNext()) {
        Map.Entry<@Nullable Object, E> entry = leaving.next();
        leaving.remove();
        return result(entry.getKey(), entry.getValue());
      }
      leaving = null;
      Result input = processInput();
      if (input.returnStatus == POStatus.STATUS_OK) {
        Result early = take(table, (Tuple) input.result);
        if (early != null) {
          return early;
        }
      } else if (input.returnStatus == POStatus.STATUS_EOP
          && parentPlan.endOfAllInput
          && !table.isEmpty()) {
        empty(table);
      } else if (input.returnStatus != POStatus.STATUS_NULL) {
        return input;
      }
    }
  }

  /** Returns what must go on at once, if anything. */
  private @Nullable Result take(Map<@Nullable Object, E> table, Tuple row) throws IOException {
    Expression[] columns = requireNonNull(keys);
    Object key = columns.length == 1 ? columns[0].of(row) : Expressions.evaluate(columns, row);
    if (rowsToPass > 0) {
      rowsToPass--;
      E alone = start(asPigs(key), row);
      add(alone, row);
      return result(key, alone);
    }
    E entry = table.get(key);
    if (entry == null) {
      entry = start(asPigs(key), row);
      table.put(key, entry);
      bytes += BYTES_PER_ENTRY + SizeUtil.getPigObjMemSize(asPigs(key));
    }
    bytes += add(entry, row);
    long freed = bytesIfDue(entry);
    if (freed > 0) {
      table.remove(key);
      bytes -= freed;
    }
    boolean isFull = bytes > mostBytes;
    if (++rows == ROWS_IN_A_TRIAL || isFull) {
      double keysPerRow = table.size() / (double) rows;
      rowsToPass = keysPerRow > (isFull ? 0.8 : 0.99) ? ROWS_BETWEEN_TRIALS : 0;
      if (isFull || rowsToPass > 0) {
        empty(table);
      }
    }
    return freed > 0 ? result(key, entry) : null;
  }

  private void empty(Map<@Nullable Object, E> table) {
    leaving = table.entrySet().iterator();
    bytes = 0;
    rows = 0;
  }

  private Result result(@Nullable Object key, E entry) {
    return new Result(POStatus.STATUS_OK, output(asPigs(key), entry));
  }

  private static @Nullable Object asPigs(@Nullable Object key) {
    return key instanceof ArrayList ? Values.tupleOf((List<?>) key) : key;
  }
}
