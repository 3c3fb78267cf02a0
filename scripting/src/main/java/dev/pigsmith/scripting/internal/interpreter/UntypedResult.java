package dev.pigsmith.scripting.internal.interpreter;

import dev.pigsmith.udf.values.NameMatch;
import dev.pigsmith.udf.values.WallClock;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** The results of scripts whose Pig type only the declared schema can tell. */
public final class UntypedResult {
  private UntypedResult() {}

  /** A Python 2 {@code str} with a byte beyond ASCII, which is UTF-8 text or is bytes. */
  public static final class TextOrBytes {
    public final byte[] bytes;

    public TextOrBytes(byte[] bytes) {
      this.bytes = bytes;
    }
  }

  /** A JavaScript object or a Python record, which is a map or has a tuple's fields by name. */
  public static class Members {
    public final Map<String, @Nullable Object> values;
    public final boolean wasTuple;

    /**
     * Holds the values in order. {@code wasTuple} says whether they came as a tuple, whose order
     * has a meaning.
     */
    public Members(Map<String, @Nullable Object> values, boolean wasTuple) {
      this.values = values;
      this.wasTuple = wasTuple;
    }
  }

  /**
   * A DataFrame's row, with the levels of its index that have no name. Such a label may be a key,
   * or just the row's number, so it counts only where a declared field would otherwise be null.
   */
  public static final class IndexedRow extends Members {
    private final Map<String, @Nullable Object> withLabels;
    private final boolean mayBeNumbered;

    /**
     * {@code withLabels} has the levels and then the columns. {@code onlyLabel} is null if the
     * index has several levels.
     */
    public IndexedRow(
        Map<String, @Nullable Object> values,
        Map<String, @Nullable Object> withLabels,
        @Nullable Object onlyLabel) {
      super(values, /* wasTuple= */ true);
      this.withLabels = withLabels;
      mayBeNumbered = isWhole(onlyLabel);
    }

    /** Returns what fills the declared fields. It refuses a label whose meaning is in doubt. */
    public Map<String, @Nullable Object> valuesFor(List<String> declared) {
      if (declared.size() <= values.size()
          || (mayBeNumbered && positionsOf(declared, values)[0] >= 0)) {
        return values;
      }
      if (declared.size() == withLabels.size()
          && NameMatch.areInPlace(positionsOf(declared, withLabels))
          && withLabels.keySet().stream()
              .noneMatch(name -> !values.containsKey(name) && isWhole(withLabels.get(name)))) {
        return withLabels;
      }
      throw new IllegalArgumentException(
          "the DataFrame has fewer columns than are declared, and a level of its index has no name. Name it with rename_axis, or drop it with reset_index(drop=True)");
    }

    private static int[] positionsOf(List<String> declared, Map<String, @Nullable Object> given) {
      return new NameMatch(declared, new ArrayList<>(given.keySet())).positions;
    }

    private static boolean isWhole(@Nullable Object label) {
      return label instanceof Integer || label instanceof Long;
    }
  }

  /** A pandas Series with labels, which is a list of rows or has a tuple's fields by name. */
  public static final class Labelled extends ArrayList<@Nullable Object> {
    private static final long serialVersionUID = 1L;
    public final transient Members byLabel;

    public Labelled(Members byLabel, List<?> rows) {
      super(rows);
      this.byLabel = byLabel;
    }
  }

  /**
   * A number of JavaScript or pandas beyond 2^53, which may have lost digits and so is no whole
   * number.
   */
  public static final class Approximate {
    public final Double value;

    public Approximate(Double value) {
      this.value = value;
    }
  }

  /** A time without a zone is in Pig's; {@code offsetMillis} is null for such a one. */
  public static DateTime dateTime(LocalDateTime clock, @Nullable Integer offsetMillis) {
    return offsetMillis == null
        ? WallClock.inPigsZone(clock.toDateTime(DateTimeZone.UTC).getMillis())
        : clock.toDateTime(DateTimeZone.forOffsetMillis(offsetMillis));
  }

  /** Whether Python's datetime has the year. */
  public static boolean fitsPython(DateTime time) {
    return time.getYear() >= 1 && time.getYear() <= 9999;
  }

  /** The narrowest of int, long and biginteger that holds the number. */
  public static Number whole(BigInteger number) {
    return number.bitLength() < Long.SIZE ? whole(number.longValue()) : number;
  }

  public static Number whole(long number) {
    return number == (int) number ? (Number) (int) number : (Number) number;
  }

  public static IllegalArgumentException noPigType(String type) {
    return new IllegalArgumentException("the result holds a " + type + ", which has no Pig type");
  }
}
