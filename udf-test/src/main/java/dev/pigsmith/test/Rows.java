package dev.pigsmith.test;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.spi.PigType;
import java.util.ArrayList;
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
    return Values.column(Values.tuple(values).getAll());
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

  static Schema schemaOf(Tuple values) {
    return columnsOf(List.of(values));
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
      case MAP -> {
        FieldSchema inner =
            fieldOf(values.stream().flatMap(map -> ((Map<?, ?>) map).values().stream()));
        yield Schemas.map(null, Schemas.isUntyped(inner) ? null : inner);
      }
      default -> Schemas.field(null, type.code());
    };
  }
}
