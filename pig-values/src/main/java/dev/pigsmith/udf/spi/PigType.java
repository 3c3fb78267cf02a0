package dev.pigsmith.udf.spi;

import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Pig's types, the Java classes that carry them, and which converts to which. */
public enum PigType {
  BOOLEAN(DataType.BOOLEAN, Boolean.class),
  INT(DataType.INTEGER, Integer.class),
  LONG(DataType.LONG, Long.class),
  FLOAT(DataType.FLOAT, Float.class),
  DOUBLE(DataType.DOUBLE, Double.class),
  BIGINTEGER(DataType.BIGINTEGER, BigInteger.class),
  BIGDECIMAL(DataType.BIGDECIMAL, BigDecimal.class),
  CHARARRAY(DataType.CHARARRAY, String.class),
  DATETIME(DataType.DATETIME, DateTime.class),
  BYTEARRAY(DataType.BYTEARRAY, DataByteArray.class),
  BAG(DataType.BAG, DataBag.class),
  TUPLE(DataType.TUPLE, Tuple.class),
  MAP(DataType.MAP, Map.class),
  /** Java's {@code Object}: any type as a parameter, untyped as a result. */
  ANY(DataType.BYTEARRAY, Object.class);

  /** The cost of a conversion that is not allowed; sums of costs stay below it. */
  public static final int IMPOSSIBLE = 1 << 20;

  private static final int TO_ANY = 20;
  private static final int LONG_TO_INT = 30;
  private static final PigType[] ALL = values();

  private final byte code;
  private final Class<?> javaClass;

  PigType(byte code, Class<?> javaClass) {
    this.code = code;
    this.javaClass = javaClass;
  }

  public byte code() {
    return code;
  }

  public Class<?> javaClass() {
    return javaClass;
  }

  public static PigType of(FieldSchema field) {
    for (PigType type : ALL) {
      if (type.code == field.type) {
        return type;
      }
    }
    return BYTEARRAY;
  }

  public static PigType of(Class<?> javaClass) {
    PigType type = find(javaClass);
    if (type == null) {
      throw new IllegalArgumentException(javaClass.getName() + " is not a Pig type.");
    }
    return type;
  }

  public static @Nullable PigType find(Class<?> javaClass) {
    Class<?> boxed = MethodType.methodType(javaClass).wrap().returnType();
    for (PigType type : ALL) {
      if (type.javaClass == boxed) {
        return type;
      }
    }
    return null;
  }

  /** The type of a value: BYTEARRAY for null, and ANY for an object that Pig does not know. */
  public static PigType ofValue(@Nullable Object value) {
    for (PigType type : ALL) {
      if (type.javaClass.isInstance(value)) {
        return type;
      }
    }
    return BYTEARRAY;
  }

  public boolean isNumeric() {
    return compareTo(INT) >= 0 && compareTo(BIGDECIMAL) <= 0;
  }

  /** How far a field of this type is from a parameter. The cheapest overload wins. */
  public int costTo(PigType parameter) {
    if (parameter == this) {
      return 0;
    }
    if (this == BYTEARRAY) {
      int rank = Arrays.asList(DOUBLE, CHARARRAY, ANY, LONG).indexOf(parameter);
      return 1 + (rank >= 0 ? rank : 4 + Arrays.asList(ALL).indexOf(parameter));
    }
    if (parameter == ANY) {
      return TO_ANY;
    }
    if (this == LONG && parameter == INT) {
      return LONG_TO_INT;
    }
    int rank = widenings().indexOf(parameter);
    return rank < 0 ? IMPOSSIBLE : 1 + rank;
  }

  /** Nearest first. An integer never becomes a float, which would lose digits. */
  private List<PigType> widenings() {
    switch (this) {
      case INT:
        return Arrays.asList(LONG, DOUBLE, BIGINTEGER, BIGDECIMAL);
      case LONG:
        return Arrays.asList(DOUBLE, BIGINTEGER, BIGDECIMAL);
      case FLOAT:
        return Arrays.asList(DOUBLE, BIGDECIMAL);
      case DOUBLE:
      case BIGINTEGER:
        return Arrays.asList(BIGDECIMAL);
      default:
        return Collections.emptyList();
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
