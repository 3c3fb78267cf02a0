package dev.pigsmith.hive.internal.types;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.Numbers;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Map;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Hive's decimals have a precision and a scale in their type, and Pig's have neither. */
public final class Decimals {
  private static final int MOST_DIGITS = HiveDecimal.MAX_PRECISION;

  /** What Hive itself uses where a precision is unknown: decimal(38,18). */
  public static final DecimalTypeInfo USUAL = TypeInfoFactory.decimalTypeInfo;

  static final DecimalTypeInfo WHOLE = TypeInfoFactory.getDecimalTypeInfo(MOST_DIGITS, 0);

  private Decimals() {}

  /** The narrowest type that holds both the decimals in a value, at any depth, and another type. */
  public static @Nullable DecimalTypeInfo widen(
      @Nullable DecimalTypeInfo type, @Nullable Object value) {
    if (value instanceof BigDecimal || value instanceof BigInteger) {
      return widen(type, Numbers.toDecimal((Number) value));
    }
    Iterable<?> members = Collections.emptyList();
    if (value instanceof Tuple) {
      members = ((Tuple) value).getAll();
    } else if (value instanceof Map) {
      members = ((Map<?, ?>) value).values();
    } else if (value instanceof DataBag) {
      members = Values.rows((DataBag) value);
    }
    for (Object member : members) {
      type = widen(type, member);
    }
    return type;
  }

  private static DecimalTypeInfo widen(@Nullable DecimalTypeInfo type, BigDecimal value) {
    long whole = Math.max(wholeDigits(value), type == null ? 0 : type.precision() - type.scale());
    int scale = Math.max(value.scale(), type == null ? 0 : type.scale());
    // What no type holds is refused by toHive, which names the value.
    whole = Math.min(whole, MOST_DIGITS);
    scale = (int) Math.min(scale, MOST_DIGITS - whole);
    return TypeInfoFactory.getDecimalTypeInfo((int) Math.max(1, whole + scale), scale);
  }

  /** Hive would round what is too fine for the type, and make null of what is too large. */
  static HiveDecimal toHive(BigDecimal value, DecimalTypeInfo type) {
    BigDecimal shortest =
        value.scale() > type.scale() || value.signum() == 0 ? value.stripTrailingZeros() : value;
    if (wholeDigits(shortest) > type.precision() - type.scale()
        || shortest.scale() > type.scale()) {
      throw tooManyDigits(value, type);
    }
    return HiveDecimal.create(shortest);
  }

  /** A quotient has more places than any column can keep. */
  static BigDecimal roundToScale(BigDecimal value, DecimalTypeInfo type) {
    if (value.scale() <= type.scale()) {
      return value;
    }
    boolean vanishes = (long) value.scale() - value.precision() > type.scale();
    return vanishes ? BigDecimal.ZERO : value.setScale(type.scale(), RoundingMode.HALF_UP);
  }

  /** Hive drops trailing zeros from a value, and its type says how many there were. */
  static @Nullable BigDecimal toPig(Object value, PrimitiveObjectInspector inspector) {
    DecimalTypeInfo type = (DecimalTypeInfo) inspector.getTypeInfo();
    HiveDecimal whole = unrounded(value);
    // Spark gives the usual type to every decimal, whatever its digits.
    HiveDecimal typed =
        whole != null && type.equals(USUAL)
            ? whole
            : (HiveDecimal) inspector.getPrimitiveJavaObject(value);
    if (typed == null) {
      if (whole != null) {
        throw tooManyDigits(whole, type);
      }
      return null;
    }
    BigDecimal number = typed.bigDecimalValue();
    return number.scale() >= type.scale() || type.equals(USUAL)
        ? number
        : number.setScale(type.scale(), RoundingMode.UNNECESSARY);
  }

  private static @Nullable HiveDecimal unrounded(Object value) {
    if (value instanceof HiveDecimalWritable) {
      return ((HiveDecimalWritable) value).getHiveDecimal();
    }
    return value instanceof HiveDecimal ? (HiveDecimal) value : null;
  }

  private static IllegalArgumentException tooManyDigits(Object value, DecimalTypeInfo type) {
    return new IllegalArgumentException(
        ValueText.of(value) + " has too many digits for Hive's " + type.getTypeName());
  }

  private static long wholeDigits(BigDecimal value) {
    return value.signum() == 0 ? 0 : Math.max(0, (long) value.precision() - value.scale());
  }
}
