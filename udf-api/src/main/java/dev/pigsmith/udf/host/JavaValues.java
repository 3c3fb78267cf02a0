package dev.pigsmith.udf.host;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.internal.signature.CallStyle;
import dev.pigsmith.udf.internal.types.JavaType;
import dev.pigsmith.udf.internal.types.JavaTypes;
import dev.pigsmith.udf.internal.types.RowReaders;
import dev.pigsmith.udf.spi.PigType;
import java.lang.reflect.Method;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** The kit's mapping of ordinary Java types, for values that go to no function. */
public final class JavaValues {
  private JavaValues() {}

  /** The columns of a record, or of any other class that stands for a tuple. */
  public static Schema schemaOf(Class<?> recordType) {
    FieldSchema row = resultType(recordType).field();
    if (row.type != DataType.TUPLE || row.schema == null) {
      throw new IllegalArgumentException(
          recordType.getName() + " is no record or JavaBean, and has no public fields.");
    }
    return row.schema;
  }

  /**
   * Converts by the value's own classes. A value of Pig's stays as it is, but for Java's values in
   * a tuple or a map.
   */
  public static @Nullable Object toPig(@Nullable Object value) {
    if (value instanceof Optional) {
      return toPig(((Optional<?>) value).orElse(null));
    }
    if (value instanceof Map) {
      Map<Object, @Nullable Object> map = new LinkedHashMap<>();
      ((Map<?, ?>) value).forEach((key, each) -> map.put(key, toPig(each)));
      return map;
    }
    if (value instanceof Tuple) {
      return Values.tupleOf(
          ((Tuple) value).getAll().stream().map(JavaValues::toPig).collect(toList()));
    }
    if (value == null || PigType.ofValue(value) != PigType.ANY) {
      return value;
    }
    if (value instanceof Iterable || value instanceof Stream || value instanceof Object[]) {
      Stream<?> members =
          value instanceof Iterable
              ? StreamSupport.stream(((Iterable<?>) value).spliterator(), false)
              : value instanceof Stream ? (Stream<?>) value : Arrays.stream((Object[]) value);
      return Values.bagOf(
          members
              .map(JavaValues::toPig)
              .map(each -> each instanceof Tuple ? (Tuple) each : Values.tuple(each))
              .collect(toList()));
    }
    Class<?> type =
        value instanceof Enum
            ? ((Enum<?>) value).getDeclaringClass()
            : value instanceof ZoneId ? ZoneId.class : value.getClass();
    Object written = resultType(type).writer().unchecked(value);
    // The fields of a generic record are still Java's.
    return written instanceof Tuple ? toPig(written) : written;
  }

  /**
   * Converts a row to a record. If the columns are null, they are unknown and match by position.
   */
  public static <T> T fromPig(Tuple row, @Nullable Schema columns, Class<T> recordType) {
    JavaType type = JavaTypes.ofParameter(recordType, recordType, Collections.emptyMap());
    return recordType.cast(
        requireNonNull(
            RowReaders.of(type, columns, row, recordType.getSimpleName()).unchecked(row)));
  }

  /** Whether whatever is untyped in the method's result is really bytes. */
  public static boolean returnsTrueBytes(Class<?> function, Method method) {
    return JavaTypes.ofResult(
            new CallStyle(function, method).result, function, Collections.emptyMap())
        .isExact();
  }

  private static JavaType resultType(Class<?> type) {
    return JavaTypes.ofResult(type, type, Collections.emptyMap());
  }
}
