package dev.pigsmith.hive;

import static dev.pigsmith.test.Rows.column;
import static dev.pigsmith.test.Rows.map;
import static dev.pigsmith.udf.Values.bag;
import static dev.pigsmith.udf.Values.tuple;

import dev.pigsmith.hive.internal.inpig.HiveFunction;
import dev.pigsmith.hive.internal.inpig.Kind;
import java.math.BigDecimal;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.joda.time.DateTime;

/** Argument lists, among which each of Hive's functions finds some that it takes. */
final class SampleCalls {
  private static final DateTime TIME = new DateTime("2020-01-31T12:34:56.789Z");
  private static final BigDecimal DECIMAL = new BigDecimal("-12.345");
  private static final String DAY = "2020-01-31";
  private static final String XML = "<a><b>1</b><b>2</b></a>";
  private static final String URL = "https://example.org/a?k=v";
  private static final String KEY = "0123456789abcdef";
  private static final DataBag NUMBERS = column(3, 1, 2, 2);
  private static final DataBag PAIRS = bag(tuple(3.0, 1.0), tuple(1.0, 2.5), tuple(2.0, 7.0));
  private static final DataBag SENTENCES =
      bag(tuple(column("a", "b", "a", "b")), tuple(column("a", "c")));
  private static final DataByteArray BYTES = new DataByteArray(new byte[] {-1, 2, 3});

  private static final List<String> SHAPES =
      List.of(
          "point zm (1 2 3 4)",
          "linestring z (0 0 1, 3 4 2, 3 0 3, 0 0 1)",
          "polygon ((0 0, 4 0, 4 4, 0 4, 0 0), (1 1, 1 2, 2 2, 1 1))",
          "multipoint ((1 2), (3 4))",
          "multilinestring ((0 0, 1 1), (2 2, 3 3))",
          "multipolygon (((0 0, 1 0, 1 1, 0 0)))");

  private SampleCalls() {}

  static List<List<Object>> of(HiveFunction function) {
    List<List<Object>> calls = particular(function.name());
    if (!calls.isEmpty()) {
      return calls;
    }
    return function.kind() == Kind.AGGREGATE ? forGroups() : forRows();
  }

  private static List<List<Object>> forRows() {
    return List.of(
        call("Né two Words 42"),
        call(0.5),
        call(7),
        call(DECIMAL),
        call(TIME),
        call(true),
        call(BYTES),
        call(NUMBERS),
        call(PAIRS),
        call(map("k", 1)),
        call(DAY),
        call("1-2"),
        call("1 2:3:4"),
        call("61626364"),
        call(7, 2),
        call(2.345, 2),
        call(DECIMAL, 1),
        call(true, false),
        call(TIME, 1),
        call(TIME, DAY),
        call("Né two Words 42", "o"),
        call("Né two Words 42", 3),
        call("abc", 256),
        call(NUMBERS, 2),
        call(NUMBERS, column(2, 5)),
        call(column("a", "b"), "-"),
        call(PAIRS, "col2"),
        call(map("k", 1), "k"),
        call(TIME, "yyyy"),
        call(DAY, "MM"),
        call(DAY, "Tue"),
        call(TIME, "Asia/Tokyo"),
        call(DAY, "yyyy-MM-dd"),
        call("{\"a\": [1]}", "$.a"),
        call(URL, "HOST"),
        call("né", "UTF-8"),
        call(BYTES, "ISO-8859-1"),
        call("abc", KEY),
        call(1, "a", "b"),
        call(true, "a", "b"),
        call("a,b,c", ",", 2),
        call("abc", "b", "x"),
        call("abc", 5, "-"),
        call("ff", 16, 10),
        call(NUMBERS, 1, 2),
        call(false, 2, 1, 3),
        call(5, 0, 10, 4),
        call());
  }

  private static List<List<Object>> forGroups() {
    return List.of(
        call(NUMBERS),
        call(column("b", "a", "b")),
        call(column(DECIMAL, new BigDecimal("10.001"))),
        call(column(TIME, TIME.plusDays(1))),
        call(column(1.5f, 2.5f)),
        call(column(1.5, 2.5)),
        call(PAIRS),
        call(NUMBERS, 0.5),
        call(NUMBERS, 2),
        call(SENTENCES, 2, 3));
  }

  private static List<List<Object>> particular(String name) {
    if (name.startsWith("st_")) {
      return forShapes(name);
    }
    if (name.startsWith("ds_")
        && (!name.endsWith("_sketch") || name.endsWith("quantiles_sketch"))) {
      return forSketches(name);
    }
    if (name.startsWith("xpath")) {
      return List.of(call(XML, "a/b/text()"));
    }
    return switch (name) {
      case "rand" -> List.of(call(7));
      case "unix_timestamp" -> List.of(call(TIME), call(DAY, "yyyy-MM-dd"));
      case "reflect", "java_method" -> List.of(call("java.lang.String", "valueOf", 2));
      case "replicate_rows" -> List.of(call(2L, "a"));
      case "ds_freq_sketch" -> List.of(call(column("b", "a", "b"), 8));
      case "reflect2" -> List.of(call("abc", "substring", 1));
      case "in_file" -> List.of(call("</project>", "pom.xml"));
      case "aes_decrypt" -> List.of(call(direct("aes_encrypt", "abc", KEY), KEY));

      case "json_read" -> List.of(call("{\"a\": [1]}", "struct<a:array<int>>"));
      case "deserialize" -> List.of(call("plain", "json-0.2"));

      case "compute_stats" -> List.of(call(NUMBERS, "hll"));
      case "context_ngrams" -> List.of(call(SENTENCES, column("a", null), 2));
      case "ndv_compute_bit_vector" -> List.of(call(direct("compute_bit_vector_hll", NUMBERS)));
      default -> List.of();
    };
  }

  private static List<List<Object>> forShapes(String name) {
    List<List<Object>> calls = new ArrayList<>();
    Object square = direct("st_geomfromtext", SHAPES.get(2));
    for (String text : SHAPES) {
      Object shape = direct("st_geomfromtext", text);
      if (name.startsWith("st_aggr")) {
        calls.add(call(column(shape, square)));
      } else if (name.contains("from")) {
        String format = name.replaceFirst(".*from", "");
        calls.add(call(direct(format.equals("wkb") ? "st_asbinary" : "st_as" + format, shape)));
      } else {
        calls.addAll(
            List.of(
                call(shape),
                call(shape, square),
                call(shape, 1),
                call(1.0, shape),
                call(shape, square, "T********"),
                call(text)));
        calls.add(call(direct("st_setsrid", shape, 4326)));
      }
    }
    if (!name.contains("from") && !name.startsWith("st_aggr")) {
      calls.addAll(List.of(call(1.0, 2.0), call(1.0, 2.0, 3.0), call(1.0, 5L)));
    }
    return calls;
  }

  private static List<List<Object>> forSketches(String name) {
    String family = name.replaceFirst("(ds_(quantile_|tuple_)?[a-z]+)_.*", "$1");
    DataBag rows =
        switch (family) {
          case "ds_kll" -> column(1.5f, 2.5f);
          case "ds_quantile_doubles" -> column(1.5, 2.5);
          case "ds_tuple_arrayofdouble", "ds_tuple_doublesummary" -> PAIRS;
          default -> column("b", "a", "b");
        };
    Object sketch =
        switch (family) {
          case "ds_tuple_arrayofdouble" -> direct(family + "_sketch", rows, 16, 1f);
          case "ds_freq" -> direct(family + "_sketch", rows, 8);
          default -> direct(family + "_sketch", rows);
        };
    return List.of(
        call(sketch),
        call(sketch, sketch),
        call(sketch, 2),
        call(sketch, 0.5),
        call(sketch, 2f),
        call(sketch, "b"),
        call(column(sketch, sketch)),
        call(column(sketch, sketch), 8));
  }

  private static Object direct(String function, Object... arguments) {
    try {
      return DirectHive.evaluate(function, List.of(arguments));
    } catch (Exception e) {
      throw new AssertionError(function, e);
    }
  }

  private static List<Object> call(Object... arguments) {
    return List.of(arguments);
  }
}
