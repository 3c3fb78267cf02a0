package dev.pigsmith.udf.internal.call;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.internal.signature.Parameter;
import dev.pigsmith.udf.internal.signature.Source;
import dev.pigsmith.udf.internal.types.ParseCache;
import dev.pigsmith.udf.spi.Messages;
import dev.pigsmith.udf.spi.Numbers;
import dev.pigsmith.udf.spi.PigType;
import java.io.IOException;
import java.math.BigDecimal;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Reads one parameter's value from each row: checks for null, converts and parses. */
public final class Argument {
  /** Stands for a null that the function must not see. */
  static final Object ABSENT = new Object();

  private final CallSite site;
  private final Parameter parameter;
  private final Source source;
  private final int position;
  private final @Nullable ParseCache cache;

  Argument(CallSite site, Parameter parameter, Source source, int position) {
    this.site = site;
    this.parameter = parameter;
    this.source = source;
    this.position = position;
    this.cache = parameter.parser == null ? null : new ParseCache(parameter.parser);
  }

  /** The class that the values should have, and with which the method can take them as they are. */
  Class<?> usualClass() {
    if (parameter.type == PigType.BIGDECIMAL) {
      return Void.class; // None is taken as it is, since each has its scale checked.
    }
    PigType given = PigType.of(source.field);
    // A narrower number goes into a primitive parameter without a new box.
    boolean widens =
        parameter.javaClass.isPrimitive()
            && given.isNumeric()
            && given.compareTo(parameter.type) < 0;
    return widens ? given.javaClass() : parameter.type.javaClass();
  }

  @Nullable Object read(Tuple row) throws Throwable {
    return parse(convert(field(row, position)));
  }

  boolean isAbsent(Tuple row) throws IOException {
    return !parameter.nullable && field(row, position) == null;
  }

  /** Rows may be shorter than their schema, and Pig reads what is missing as null. */
  public static @Nullable Object field(Tuple row, int position) throws IOException {
    return position < row.size() ? row.get(position) : null;
  }

  @Nullable Object parse(@Nullable Object value) throws Throwable {
    return cache != null && value instanceof String ? cache.get((String) value) : value;
  }

  @Nullable Object convert(@Nullable Object value) throws IOException {
    PigType type = parameter.type;
    Object converted =
        value == null || type.javaClass().isInstance(value) ? value : toType(value, type);
    if (type == PigType.BIGDECIMAL && converted != null) {
      return Numbers.withinLimit((BigDecimal) converted);
    }
    return converted == null && !parameter.nullable ? ABSENT : converted;
  }

  private @Nullable Object toType(Object value, PigType type) throws IOException {
    if (value instanceof DataByteArray || Schemas.isUntyped(source.field)) {
      return site.convertUntyped(source.argument, source.column, value, type);
    }
    Number number = value instanceof Number ? Numbers.convert((Number) value, type) : null;
    if (number == null) {
      throw new IllegalArgumentException(
          Messages.value(value) + " does not fit the parameter " + parameter);
    }
    return number;
  }
}
