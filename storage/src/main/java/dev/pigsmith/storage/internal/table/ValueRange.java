package dev.pigsmith.storage.internal.table;

import dev.pigsmith.udf.spi.Numbers;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.Scalars;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Bounds on the values of a column in some rows, in the order of Pig's comparisons. */
public final class ValueRange {
  public static final ValueRange ONLY_NULL = new ValueRange(null, null, true);

  /** More than any two zones differ. */
  private static final int HOURS_OF_DOUBT = 27;

  /** Both are null if all the values are. */
  final @Nullable Object least;

  final @Nullable Object most;
  final boolean mayBeNull;

  public ValueRange(@Nullable Object least, @Nullable Object most, boolean mayBeNull) {
    this.least = least;
    this.most = most;
    this.mayBeNull = mayBeNull;
  }

  static ValueRange of(@Nullable Object only) {
    return new ValueRange(only, only, only == null);
  }

  /** For datetimes that were read without a zone, so that the bounds hold in any. */
  public ValueRange inAnyZone() {
    return least instanceof DateTime && most instanceof DateTime
        ? new ValueRange(
            ((DateTime) least).minusHours(HOURS_OF_DOUBT),
            ((DateTime) most).plusHours(HOURS_OF_DOUBT),
            mayBeNull)
        : this;
  }

  /** The bounds after Pig's cast, or null for a cast that is not known to keep them. */
  public @Nullable ValueRange as(PigType target) {
    if (least == null || most == null || PigType.ofValue(least) == target) {
      return this;
    }
    PigType type = PigType.ofValue(least);
    boolean isWhole = type == PigType.INT || type == PigType.LONG;
    if ((type == PigType.INT && target == PigType.LONG)
        || ((isWhole || type == PigType.FLOAT) && target == PigType.DOUBLE)) {
      return new ValueRange(
          Numbers.convert(least, target), Numbers.convert(most, target), mayBeNull);
    }
    if ((type == PigType.CHARARRAY || type == PigType.BYTEARRAY) && least.equals(most)) {
      String text = least.toString();
      if (target == PigType.CHARARRAY
          || ((target == PigType.INT || target == PigType.LONG) && text.matches("-?\\d{1,9}"))) {
        Object value = Scalars.parse(text, target);
        return new ValueRange(value, value, mayBeNull);
      }
    }
    return null;
  }
}
