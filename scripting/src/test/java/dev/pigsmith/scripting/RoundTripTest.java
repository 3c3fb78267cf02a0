package dev.pigsmith.scripting;

import static dev.pigsmith.udf.Values.bag;
import static dev.pigsmith.udf.Values.tuple;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.scripting.internal.Language;
import dev.pigsmith.support.Slow;
import dev.pigsmith.udf.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Values of random types, at any depth, go through each language and come back the same. */
@Slow
class RoundTripTest {
  private static final long SEED = 20_200_102;
  private static final int NESTED_COLUMNS = 25;
  private static final int ROWS = 60;

  private static final List<String> SCALARS =
      List.of(
          "boolean",
          "int",
          "long",
          "float",
          "double",
          "biginteger",
          "bigdecimal",
          "datetime",
          "chararray",
          "bytearray");

  /** Where no type is declared, numbers take the type that their value suggests. */
  private static final List<String> SELF_DESCRIBING =
      List.of("boolean", "int", "bigdecimal", "datetime", "chararray", "bytearray");

  private static final List<String> PIECES =
      List.of(
          "a",
          "0",
          "7",
          "é",
          "电",
          "😀",
          "\n",
          "\r",
          "\t",
          "\0",
          " ",
          "|_",
          ",",
          "#",
          "'",
          "\\",
          "\uFEFF",
          "__proto__",
          "length");

  /** Each takes a value apart and builds it anew from what the language itself can see of it. */
  private static final String PYTHON_REBUILD =
      """
      from datetime import datetime
      from decimal import Decimal
      def rebuild(v):
          if isinstance(v, tuple): return tuple(rebuild(x) for x in v)
          if isinstance(v, list): return [rebuild(x) for x in v]
          if isinstance(v, dict): return dict((k, rebuild(x)) for k, x in v.items())
          if isinstance(v, (bytes, bytearray)): return bytearray(list(bytearray(v)))
          if isinstance(v, Decimal): return Decimal(v.as_tuple())
          if isinstance(v, datetime): return datetime.combine(v.date(), v.timetz())
          if isinstance(v, type(u'')): return u''.join(list(v))
          return v
      """;

  private static final String JAVASCRIPT_REBUILD =
      """
      function rebuild(v) {
        if (typeof v === 'string') return Array.from(v).join('');
        if (typeof v === 'bigint') return BigInt(v.toString());
        if (v === null || typeof v !== 'object') return v;
        if (v instanceof Date) { v.setTime(v.getTime()); return v; }
        if (v instanceof java.math.BigDecimal) return new java.math.BigDecimal(v.toString());
        if (v instanceof org.apache.pig.data.DataByteArray) return Uint8Array.from(v.get());
        for (let key of Object.keys(v)) v[key] = rebuild(v[key]);
        return v;
      }
      """;

  private final Random random = new Random(SEED);

  private record Type(String declaration, Supplier<Object> values) {}

  @ParameterizedTest
  @EnumSource
  void everyTypeComesBackWhole(Language language, @TempDir Path folder) {
    Scripts scripts = new Scripts(folder, language);
    List<Type> columns = new ArrayList<>(SCALARS.stream().map(this::scalar).toList());
    Stream.generate(() -> nested(3)).limit(NESTED_COLUMNS).forEach(columns::add);
    StringBuilder source = new StringBuilder(scripts.pick(PYTHON_REBUILD, JAVASCRIPT_REBUILD));
    List<String> fields = new ArrayList<>();
    List<String> calls = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      String type = columns.get(i).declaration();
      fields.add("c" + i + ":" + type);
      source.append(scripts.function("same" + i + "(v)", "s" + i + ":" + type, "v"));
      source.append(scripts.function("built" + i + "(v)", "b" + i + ":" + type, "rebuild(v)"));
      calls.add("f.same%1$d(c%1$d), f.built%1$d(c%1$d)".formatted(i));
    }
    List<Tuple> given = Stream.generate(() -> row(columns)).limit(ROWS).toList();

    List<Tuple> returned =
        scripts
            .with(source.toString())
            .pig("b = FOREACH a GENERATE " + String.join(", ", calls) + ";")
            .input("a", String.join(", ", fields), given)
            .rows("b");

    assertThat(returned).hasSize(ROWS);
    for (int row = 0; row < ROWS; row++) {
      for (int i = 0; i < 2 * columns.size(); i++) {
        assertThat(exactly(returned.get(row).getAll().get(i)))
            .as("result %d, of %s", i, fields.get(i / 2))
            .isEqualTo(exactly(given.get(row).getAll().get(i / 2)));
      }
    }
  }

  /** Tells apart what equals() or toString() would not: classes, scales, offsets and bytes. */
  private static Object exactly(Object value) {
    if (value instanceof Tuple tuple) {
      return List.of("tuple", tuple.getAll().stream().map(RoundTripTest::exactly).toList());
    }
    if (value instanceof DataBag bag) {
      List<Object> rows = new ArrayList<>();
      bag.forEach(row -> rows.add(exactly(row)));
      return List.of("bag", rows);
    }
    if (value instanceof Map<?, ?> map) {
      Map<Object, Object> entries = new HashMap<>();
      map.forEach((key, each) -> entries.put(key, exactly(each)));
      return entries;
    }
    if (value instanceof DataByteArray bytes) {
      return Arrays.toString(bytes.get());
    }
    return value == null ? "null" : value.getClass().getSimpleName() + " " + value;
  }

  private Type any(int depth) {
    return depth == 0 || random.nextBoolean() ? scalar(oneOf(SCALARS)) : nested(depth);
  }

  private Type nested(int depth) {
    return switch (random.nextInt(5)) {
      case 0 -> tupleType(depth);
      case 1, 2 -> {
        Type row = tupleType(depth);
        yield new Type("{" + row.declaration() + "}", () -> bagOf(row.values()));
      }
      case 3 -> {
        Type values = any(depth - 1);
        yield new Type("map[" + values.declaration() + "]", () -> mapOf(() -> orNull(values)));
      }
      default -> new Type("map[]", () -> mapOf(() -> untyped(depth)));
    };
  }

  private Type tupleType(int depth) {
    List<Type> fields = Stream.generate(() -> any(depth - 1)).limit(1 + random.nextInt(3)).toList();
    boolean named = random.nextBoolean();
    return new Type(
        IntStream.range(0, fields.size())
            .mapToObj(i -> (named ? "f" + i + ":" : "") + fields.get(i).declaration())
            .collect(joining(", ", "(", ")")),
        () -> row(fields));
  }

  private Object untyped(int depth) {
    Supplier<Object> row = () -> Values.tupleOf(some(() -> untyped(depth - 1)));
    return switch (depth == 0 ? 0 : random.nextInt(6)) {
      case 1 -> row.get();
      case 2 -> bagOf(row);
      case 3 -> mapOf(() -> untyped(depth - 1));
      default -> orNull(scalar(oneOf(SELF_DESCRIBING)));
    };
  }

  private Type scalar(String type) {
    return new Type(
        type,
        () ->
            switch (type) {
              case "boolean" -> random.nextBoolean();
              case "int" -> random.nextInt() >> random.nextInt(32);
              case "long" ->
                  oneOf(
                      List.of(
                          random.nextLong() >> random.nextInt(64),
                          (1L << 53) - 1 + random.nextInt(3),
                          Long.MIN_VALUE));
              case "float" ->
                  oneOf(List.of(Float.intBitsToFloat(random.nextInt()), -0f, 2f, Float.NaN));
              case "double" ->
                  oneOf(
                      List.of(
                          Double.longBitsToDouble(random.nextLong()),
                          -0d,
                          2d,
                          Double.NEGATIVE_INFINITY));
              case "biginteger" -> whole();
              case "bigdecimal" -> new BigDecimal(whole(), random.nextInt(60) - 10);
              case "datetime" ->
                  new DateTime(
                      random.nextLong(-62_000_000_000_000L, 253_000_000_000_000L),
                      DateTimeZone.forOffsetMillis(900_000 * random.nextInt(-48, 57)));
              case "chararray" -> text();
              default -> bytes();
            });
  }

  private BigInteger whole() {
    BigInteger size = new BigInteger(random.nextInt(200), random);
    return random.nextBoolean() ? size : size.negate();
  }

  private String text() {
    return String.join("", some(() -> oneOf(PIECES)));
  }

  private DataByteArray bytes() {
    byte[] noise = new byte[random.nextInt(6)];
    random.nextBytes(noise);
    return new DataByteArray(random.nextBoolean() ? noise : text().getBytes(UTF_8));
  }

  private Tuple row(List<Type> fields) {
    return Values.tupleOf(new ArrayList<>(fields.stream().map(this::orNull).toList()));
  }

  private DataBag bagOf(Supplier<Object> rows) {
    return Values.bagOf(some(() -> (Tuple) rows.get()));
  }

  private Map<String, Object> mapOf(Supplier<Object> values) {
    Map<String, Object> map = new HashMap<>();
    some(this::text).forEach(key -> map.put(key, values.get()));
    return map;
  }

  private Object orNull(Type type) {
    return random.nextInt(8) == 0 ? null : type.values().get();
  }

  private <T> List<T> some(Supplier<T> each) {
    return new ArrayList<>(Stream.generate(each).limit(random.nextInt(4)).toList());
  }

  private <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
