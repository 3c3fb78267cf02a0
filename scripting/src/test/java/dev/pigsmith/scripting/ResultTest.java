package dev.pigsmith.scripting;

import static dev.pigsmith.udf.Values.bag;
import static dev.pigsmith.udf.Values.tuple;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.scripting.internal.Language;
import dev.pigsmith.test.CallAssert;
import dev.pigsmith.test.Rows;
import dev.pigsmith.udf.host.HostedFunction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A result is converted to its declared type or fails, by the same rules in each language. */
class ResultTest {
  /** The schema, the Python, the JavaScript where it differs, and the result with its classes. */
  private static final String CASES =
      """
      r:int | 4.0 | | 4
      r:int | 3.5 | | fails: the result 3.5 does not fit the declared type int
      r:int | 2 ** 31 | | fails: 2147483648 does not fit
      r:int | '12' | | 12
      r:int | '12.5' | | fails: '12.5' does not fit
      r:int | '12 monkeys' | | fails: '12 monkeys' does not fit
      r:int | 1 < 2 | | 1
      r:int | None | undefined | null
      r:long | 7 | | 7L
      r:long | 2 ** 63 | 2n ** 63n | fails: 9223372036854775808 does not fit
      r:double | 7 | | 7.0
      r:double | 2.0 ** 70 | | 1.1805916207174113E21
      r:float | 1e300 | | fails: does not fit the declared type float
      r:boolean | 0 | | false
      r:boolean | 2 | | fails: 2 does not fit the declared type boolean
      r:boolean | 'TRUE' | | true
      r:chararray | 1 + 2 | 1.5 * 2 | '3'
      r:chararray | '电影' | | '电影'
      r:chararray | b'\\xff' | new Uint8Array([255]) | fails: is not UTF-8
      r:chararray | [1] | | fails: does not fit the declared type chararray
      r:bytearray | 'é' | | [-61, -87]
      r:bytearray | b'\\xff' | new Uint8Array([1, 255]).subarray(1) | [-1]
      r:datetime | '2020-01-02T03:04+07:00' | | 2020-01-02T03:04:00.000+07:00
      r:datetime | 'soon' | | fails: 'soon' does not fit the declared type datetime
      r:datetime | datetime(2020, 1, 2, 3, 4, 5, 678900) | new Date(2020, 0, 2, 3, 4, 5, 678) | 2020-01-02T03:04:05.678Z
      r:datetime | date(2020, 1, 2) | new Date('2020-01-02') | 2020-01-02T00:00:00.000Z
      r:(a:int, b:int) | __import__('collections').namedtuple('P', 'b a')(2, 1) | ({b: 2, a: 1}) | (1,2)
      r:(a:int, b:int) | {'B': 2, 'a': 1} | ({B: 2, a: 1}) | (1,2)
      r:(a:int, b:int) | {'c': 2, 'a': 1} | ({c: 2, a: 1}) | fails: the declared ones are
      r:(a:long, b) | [1, 'x'] | | (1L,'x')
      r:(a:long, b) | iter([1, 'x']) | [1, 'x'].values() | (1L,'x')
      r:(a:long, b) | (1, 2, 3) | [1, 2, 3] | fails: (1,2,3) does not fit
      a:long, b:chararray | (1, 2) | {b: 2, a: 1} | (1L,'2')
      r:{(n:long)} | [1, None] | [1, null] | {(1L),(null)}
      r:{(n:long)} | (n for n in [1]) | (function* () { yield 1; })() | {(1L)}
      r:{(n:long)} | {1} | new Set([1]) | {(1L)}
      r:{(a:int, b:int)} | [[1, 2]] | | {(1,2)}
      r:{(m:map[int])} | [{'k': 1}] | | {([k#1])}
      r:{(n:int)} | 'abc' | | fails: 'abc' does not fit the declared type {(int)}
      r:map[long] | {1: 2} | new Map([[1, 2]]) | [1#2L]
      r:map[] | {1: 2, '1': 3} | new Map([[1, 2], ['1', 3]]) | fails: the map key '1' twice
      r:map[] | {'k': ['é', 2.5]} | | [k#{('é'),(2.5)}]
      | 'é' | | 'é'
      | 2 ** 40 | | 1099511627776L
      | len | Math.abs | fails: has no Pig type
      """;

  @ParameterizedTest
  @EnumSource
  void fitsTheDeclaredTypeOrFails(Language language, @TempDir Path folder) throws IOException {
    Scripts scripts = new Scripts(folder, language);
    List<String[]> cases = CASES.lines().map(line -> line.split(" ?\\| ?", -1)).toList();
    StringBuilder source = new StringBuilder(scripts.pick("from datetime import *\n", ""));
    for (int i = 0; i < cases.size(); i++) {
      String[] given = cases.get(i);
      String expression = given[2].isEmpty() ? given[1] : scripts.pick(given[1], given[2]);
      source.append(scripts.function("g" + i + "()", given[0], expression));
    }
    scripts.with(source + scripts.function("held()", "", "0"));

    // While one call is unfinished, the others share its interpreter and need not start their own.
    HostedFunction held = scripts.started("held");
    try {
      for (int i = 0; i < cases.size(); i++) {
        CallAssert call = scripts.udf("g" + i).assertCall();
        String expected = cases.get(i)[3];
        if (expected.startsWith("fails: ")) {
          call.failsWith(scripts.fileName(), expected.substring("fails: ".length()));
        } else {
          assertThat(show(call.value())).as(String.join(" | ", cases.get(i))).isEqualTo(expected);
        }
      }
    } finally {
      held.function().finish();
    }
  }

  private static String show(Object value) {
    if (value instanceof Tuple tuple) {
      return tuple.getAll().stream().map(ResultTest::show).collect(joining(",", "(", ")"));
    }
    if (value instanceof DataBag bag) {
      return Rows.list(bag).stream().map(ResultTest::show).collect(joining(",", "{", "}"));
    }
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(entry -> (String) entry.getKey() + "#" + show(entry.getValue()))
          .collect(joining(",", "[", "]"));
    }
    if (value instanceof DataByteArray bytes) {
      return Arrays.toString(bytes.get());
    }
    return value instanceof String ? "'" + value + "'" : value + (value instanceof Long ? "L" : "");
  }
}
