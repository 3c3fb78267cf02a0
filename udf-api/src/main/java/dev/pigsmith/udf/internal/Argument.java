package dev.pigsmith.udf.internal;

import dev.pigsmith.udf.Schemas;
import java.io.IOException;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Reads one parameter's value from each row: checks for null, converts and parses. */
final class Argument {
  /** Stands for a null that the function must not see. */
  static final Object ABSENT = new Object();

  private final CallSite site;
  private final Parameter parameter;
  private final Source source;
  private final int position;
  private final @Nullable Object ifNull;
  private final @Nullable ParseCache cache;
  private final boolean widensUnboxed;
  private final boolean untyped;

  /** The last class that needed no conversion; one comparison is cheaper than instanceof. */
  private Class<?> usual;

  /**
   * Reads the field at {@code position}.
   *
   * @param unboxedByInvoker the value goes to a primitive parameter through {@link Number}, so a
   *     narrower number needs no new box
   */
  Argument(
      CallSite site, Parameter parameter, Source source, int position, boolean unboxedByInvoker) {
    this.site = site;
    this.parameter = parameter;
    this.source = source;
    this.position = position;
    this.ifNull = parameter.nullable ? null : ABSENT;
    this.cache = parameter.parser == null ? null : new ParseCache(parameter.parser);
    this.widensUnboxed = unboxedByInvoker;
    this.untyped = Schemas.isUntyped(source.field);
    this.usual = parameter.type.javaClass();
  }

  @Nullable Object read(Tuple row) throws Throwable {
    Object value = raw(row);
    if (value != null && value.getClass() != usual) {
      value = convert(value);
    }
    if (value == null) {
      return ifNull;
    }
    return cache == null ? value : cache.get((String) value);
  }

  boolean isAbsent(Tuple row) throws IOException {
    return ifNull != null && raw(row) == null;
  }

  private @Nullable Object raw(Tuple row) throws IOException {
    // Rows may be shorter than their schema, and Pig reads what is missing as null.
    return position < row.size() ? row.get(position) : null;
  }

  private @Nullable Object convert(Object value) throws IOException {
    PigType type = parameter.type;
    if (type.javaClass().isInstance(value) || (widensUnboxed && widens(value, type))) {
      usual = value.getClass();
      return value;
    }
    if (untyped || value instanceof DataByteArray) {
      return site.convertUntyped(source.argument, value, type);
    }
    Number number = value instanceof Number ? Numbers.convert((Number) value, type) : null;
    if (number == null) {
      throw new IllegalArgumentException(
          Messages.value(value) + " does not fit the parameter " + parameter);
    }
    return number;
  }

  private static boolean widens(Object value, PigType type) {
    return type == PigType.DOUBLE
        ? value instanceof Integer || value instanceof Long || value instanceof Float
        : type == PigType.LONG && value instanceof Integer;
  }
}
