package dev.pigsmith.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.host.JavaValues;
import dev.pigsmith.udf.spi.PigType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Makes test values. {@link Values} has {@code tuple} and {@code bag}. */
public final class Rows {
  private Rows() {}

  /** A bag of one column. */
  public static DataBag column(@Nullable Object... values) {
    return Values.column(toPig(values).getAll());
  }

  /** An untyped field, as a text loader gives it. */
  public static DataByteArray untyped(String text) {
    return new DataByteArray(text.getBytes(UTF_8));
  }

  /** A map from alternating keys and values. Values may be null. */
  public static Map<String, @Nullable Object> map(@Nullable Object... keysAndValues) {
    Map<String, @Nullable Object> map = new HashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      map.put((String) keysAndValues[i], keysAndValues[i + 1]);
    }
    return map;
  }

  /** The rows of a bag, in its order. */
  public static List<Tuple> list(DataBag bag) {
    List<Tuple> rows = new ArrayList<>();
    Values.rows(bag).forEach(rows::add);
    return rows;
  }

  /** Ordinary Java values as the fields of a tuple. */
  static Tuple toPig(@Nullable Object[] fields) {
    return (Tuple) requireNonNull(JavaValues.toPig(Values.tuple(fields)));
  }

  /** A value that is no record or tuple is a row of one column. */
  static List<Tuple> toPig(List<?> rows) {
    return rows.stream()
        .map(JavaValues::toPig)
        .map(row -> row instanceof Tuple tuple ? tuple : Values.tuple(row))
        .toList();
  }

  /** The one record class of all these values, or null if they have none. */
  static @Nullable Class<?> recordType(Collection<?> values) {
    List<?> present = values.stream().filter(Objects::nonNull).toList();
    if (present.stream().map(Object::getClass).distinct().count() != 1) {
      return null;
    }
    Object first = present.get(0);
    // A generic record's class does not tell its fields' types, and an Optional's no fields at all.
    boolean isPlain = !(first instanceof Tuple) && first.getClass().getTypeParameters().length == 0;
    boolean isMany = first instanceof Iterable || first instanceof Stream;
    return isPlain && !isMany && JavaValues.toPig(first) instanceof Tuple ? first.getClass() : null;
  }

  static @Nullable Schema schemaOfRecords(Collection<?> rows) {
    Class<?> type = recordType(rows);
    return type == null ? null : JavaValues.schemaOf(type);
  }

  /** The types of the converted values, with the fields' names where Java's values are records. */
  static Schema schemaOf(@Nullable Object[] given, Tuple converted) {
    Schema schema = columnsOf(List.of(converted));
    List<Object> values = Values.tuple(given).getAll();
    for (int i = 0; i < values.size(); i++) {
      Object value = values.get(i) instanceof Object[] array ? Arrays.asList(array) : values.get(i);
      Schema fields =
          schemaOfRecords(
              value instanceof Collection<?> rows ? rows : Collections.singleton(value));
      if (fields != null) {
        schema
            .getFields()
            .set(
                i,
                value instanceof Collection
                    ? Schemas.bag(null, fields)
                    : Schemas.tuple(null, fields));
      }
    }
    return schema;
  }

  private static Schema columnsOf(List<Tuple> rows) {
    Schema columns = new Schema();
    int width = rows.stream().mapToInt(Tuple::size).max().orElse(0);
    IntStream.range(0, width)
        .mapToObj(i -> rows.stream().filter(row -> i < row.size()).map(row -> row.getAll().get(i)))
        .forEach(values -> columns.add(fieldOf(values)));
    return columns;
  }

  /** The one type that the values which are not null share, or else untyped. */
  private static FieldSchema fieldOf(Stream<?> column) {
    List<?> values = column.filter(Objects::nonNull).toList();
    List<PigType> types = values.stream().map(PigType::ofValue).distinct().toList();
    PigType type = types.size() == 1 ? types.get(0) : PigType.BYTEARRAY;
    return switch (type) {
      case TUPLE -> Schemas.tuple(null, columnsOf(values.stream().map(Tuple.class::cast).toList()));
      case BAG ->
          Schemas.bag(
              null,
              columnsOf(values.stream().flatMap(bag -> list((DataBag) bag).stream()).toList()));
      case MAP ->
          Schemas.mapOf(
              fieldOf(values.stream().flatMap(map -> ((Map<?, ?>) map).values().stream())));
      default -> Schemas.field(null, type.code());
    };
  }
}
