package dev.pigsmith.check.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/**
 * Generates a call's arguments. Within one call, all the values of a column are of one sort, such
 * as dates or small counts, so that a function which needs that sort can take the whole bag.
 */
public final class RandomArguments {
  private static final List<List<String>> TEXTS =
      List.of(
          List.of("a", "b", "c", "pig", "Latin", "né"),
          List.of("the quick brown fox", "a,b,c", "one two", "Hello, World.", "x=1;y=2", "a.csv"),
          List.of("1", "2", "7", "42"),
          List.of("<a><b>1</b><b>2</b></a>", "a/b"),
          List.of(
              "2024-01-31T10:15:00.000Z", "2024-02-29T23:59:59.000Z", "1999-12-31T00:00:00.000Z"),
          List.of("2024-01-31", "2024-02-29", "1999-12-31"),
          List.of("https://www.example.com/a/b?q=pig&n=2", "http://example.org/search?p=x"),
          List.of("{\"a\":1,\"b\":\"x\"}", "{\"a\":[2,3]}"),
          List.of(
              "(\\w+)", "[a-z]", "yyyy-MM-dd", "PT30M", "P1D", "UTC", "Europe/Paris", "192.0.2.1"));

  private static final int[] ROWS = {3, 5, 2, 8, 4, 1, 20, 3, 6, 120};

  /** A fraction beside a sample may have to lie between 0 and 1, as one call in three has it. */
  private static final int TRIES_OF_SAMPLES = 5;

  private final Random random = new Random(20_080_911L);
  private final List<List<String>> texts = new ArrayList<>(TEXTS);
  private final Schema types;
  private final @Nullable Samples samples;
  private int calls;

  /**
   * Prepares arguments of these types. {@code ownTexts} has any further sorts of text that the
   * function is known to accept. The samples, if any, take the place of all generated values of
   * their kind.
   */
  public RandomArguments(Schema types, List<List<String>> ownTexts, @Nullable Samples samples) {
    this.samples = samples;
    this.types = types;
    texts.addAll(0, ownTexts);
  }

  /** How many calls it takes to give all the arguments each sort of text in turn. */
  public int sorts() {
    return samples == null ? texts.size() : TRIES_OF_SAMPLES;
  }

  public Tuple next() {
    Tuple arguments = tuples(types, false).get();
    calls++;
    return arguments;
  }

  private Supplier<Tuple> tuples(Schema fields, boolean inBag) {
    List<Supplier<?>> columns = new ArrayList<>();
    fields.getFields().forEach(field -> columns.add(values(field, inBag)));
    return () -> Values.tupleOf(columns.stream().map(Supplier::get).collect(toList()));
  }

  private Supplier<?> values(FieldSchema field, boolean inBag) {
    if (samples != null
        && (field.type == DataType.BYTEARRAY
            || (field.type == DataType.CHARARRAY && samples.areTexts()))) {
      List<Object> values = samples.values();
      Supplier<Object> any = () -> values.get(random.nextInt(values.size()));
      return field.type == DataType.CHARARRAY
          ? any
          : () -> new DataByteArray(Samples.bytesOf(any.get()));
    }
    int sort = calls < texts.size() ? calls : random.nextInt(2) * random.nextInt(texts.size());
    List<String> words = texts.get(sort);
    Supplier<String> text = () -> words.get(random.nextInt(words.size()));
    // An argument may be a count or a position, and a large one could mean a long loop.
    int range = random.nextInt(inBag ? 4 : 3);
    IntSupplier whole =
        () ->
            switch (range) {
              case 0 -> random.nextInt(3);
              case 1 -> 1 + random.nextInt(9);
              case 2 -> random.nextInt(100) - 20;
              default -> random.nextInt(2_000_000) - 1_000_000;
            };
    // Sums of these are exact, in any order.
    DoubleSupplier fraction =
        () -> range == 0 ? (1 + random.nextInt(15)) / 16.0 : whole.getAsInt() % 1000 / 4.0;
    return switch (field.type) {
      case DataType.BOOLEAN -> random::nextBoolean;
      case DataType.INTEGER -> whole::getAsInt;
      case DataType.LONG -> () -> whole.getAsInt() * (range == 3 ? 5001L : 1);
      case DataType.FLOAT -> () -> (float) fraction.getAsDouble();
      case DataType.DOUBLE -> fraction::getAsDouble;
      case DataType.BIGINTEGER -> () -> BigInteger.valueOf(whole.getAsInt());
      case DataType.BIGDECIMAL -> () -> BigDecimal.valueOf(whole.getAsInt(), 2);
      case DataType.CHARARRAY -> text;
      case DataType.DATETIME ->
          () ->
              new DateTime(
                  1_700_000_000_000L + whole.getAsInt() % 1000 * 18_000_000L, DateTimeZone.UTC);
      case DataType.TUPLE -> tuples(field.schema, inBag);
      case DataType.BAG -> bags(requireNonNull(Schemas.columns(field)), inBag);
      case DataType.MAP -> maps(values(Schemas.values(field), inBag));
      default -> () -> new DataByteArray(text.get().getBytes(UTF_8));
    };
  }

  private Supplier<DataBag> bags(Schema columns, boolean inBag) {
    Supplier<Tuple> rows = tuples(columns, true);
    int count = inBag ? 2 : ROWS[calls % ROWS.length];
    // Some functions take only sorted rows.
    boolean isSorted = random.nextInt(3) == 0;
    return () -> {
      List<Tuple> all = Stream.generate(rows).limit(count).collect(toList());
      if (isSorted) {
        all.sort(DataType::compare);
      }
      return Values.bagOf(all);
    };
  }

  private static Supplier<Map<String, Object>> maps(Supplier<?> values) {
    return () -> new HashMap<>(Map.of("a", values.get(), "b", values.get()));
  }
}
