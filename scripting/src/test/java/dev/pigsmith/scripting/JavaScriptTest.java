package dev.pigsmith.scripting;

import static dev.pigsmith.udf.Values.bag;
import static dev.pigsmith.udf.Values.tuple;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.scripting.internal.Language;
import dev.pigsmith.test.Rows;
import dev.pigsmith.test.Udf;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.joda.time.DateTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavaScriptTest {
  private Scripts scripts;

  @BeforeEach
  void folder(@TempDir Path folder) {
    scripts = new Scripts(folder, Language.JAVASCRIPT);
  }

  /** A function of x, in a new folder because a plan reads a file only once. */
  private Udf function(String schema, String expression) {
    Scripts own =
        new Scripts(scripts.folder().resolve(UUID.randomUUID().toString()), Language.JAVASCRIPT);
    return own.with(own.function("g(x)", schema, expression)).udf("g");
  }

  @Test
  void aLongIsANumberUntilThatWouldLoseDigits() {
    Udf type = function("r:chararray", "typeof x");
    type.assertCall(9007199254740991L).returns("number");
    type.assertCall(-9007199254740992L).returns("bigint");
    function("r:long", "x * x").assertCall(94906267L).failsWith("beyond 2^53", "BigInt");
    function("r:long", "BigInt(x) ** 2n").assertCall(94906267L).returns(94906267L * 94906267L);
  }

  @Test
  void aNumberFromJavaKeepsItsDigitsUnderPlus() {
    function(
            "r:chararray",
            "[x + new java.lang.Long('9007199254740993'), x + new java.math.BigInteger('123456789012345678901234567890'), new java.lang.Long(2) + 1, x + new java.lang.Float('0.1')].join()")
        .assertCall("n")
        .returns("n9007199254740993,n123456789012345678901234567890,3,n0.1");
    function("r:chararray", "x + new java.math.BigDecimal('12345678901234567890.12')")
        .assertCall("n")
        .failsWith("a number cannot hold", "String(d)");
  }

  @Test
  void aBigIntReachesJavaAsAWholeLong() {
    function(
            "r:chararray",
            """
        [java.lang.Long.toHexString(x), java.lang.Long['toString(long)'](x + 1n), new java.util.UUID(x, x),
         java.nio.ByteBuffer.allocate(8).putLong(x).get(7), new java.math.BigDecimal(x),
         java.math.BigInteger.ONE.add(x), new java.lang.StringBuilder().append(x), java.lang.String.valueOf(x)].join(' ')""")
        .assertCall(1234567890123456789L)
        .returns(
            "112210f47de98115 1234567890123456790 112210f4-7de9-8115-1122-10f47de98115 21 1234567890123456789 1234567890123456790 1234567890123456789 1234567890123456789");
  }

  @Test
  void aBigIntReachesASetterOrAnArrayAsAWholeLong() {
    function(
            "r:long",
            "(a => (a[0] = x, a[0]))(java.lang.reflect.Array.newInstance(java.lang.Long.TYPE, 1))")
        .assertCall(1234567890123456789L)
        .returns(1234567890123456789L);
    function(
            "r:chararray",
            "(date => (date.time = x, date.toInstant().getNano()))(new java.util.Date())")
        .assertCall(1234567890123456789L)
        .returns("789000000");
  }

  @Test
  void theMembersOfAnArrayReachJavasArraysAsOtherArgumentsDo() {
    function(
            "r:chararray",
            "java.util.Arrays['toString(long[])']([x]) + new java.util.concurrent.atomic.AtomicLongArray([x])")
        .assertCall(9007199254740993L)
        .returns("[9007199254740993][9007199254740993]");
    function(
            "r:chararray",
            "new java.util.HashSet([x]).containsAll(java.util.Arrays.asList([x])) + java.text.MessageFormat.format(' {0}', [x])")
        .assertCall(DateTime.parse("2021-03-01T00:00:00Z"))
        .returns("true 2021-03-01T00:00:00.000Z");
  }

  @Test
  void anArrayTakesTheOverloadForAnArrayAsOnPigsOwnEngine() {
    function("r:chararray", "org.apache.commons.lang.StringUtils.join([x, 2, undefined], ',')")
        .assertCall(7)
        .returns("7.0,2.0,undefined");
    function(
            "r:chararray",
            "org.apache.commons.lang.StringUtils['join(java.util.Collection,char)']([x, 2], ',')")
        .assertCall(7)
        .returns("7,2");
  }

  @Test
  void aConstructorThatIsChosenByItsSignatureGetsALongOrADatetime() {
    function("r:chararray", "new java.math.BigDecimal['(long)'](x).toString()")
        .assertCall(1234567890123456789L)
        .returns("1234567890123456789");
    function("r:chararray", "new org.joda.time.DateTime['(java.lang.Object)'](x).toString()")
        .assertCall(DateTime.parse("2021-03-01T00:00:00+05:00"))
        .returns("2021-03-01T00:00:00.000+05:00");
  }

  @Test
  void anOverloadIsChosenWhateverWasCalledBefore() {
    function(
            "r:chararray",
            """
        ((Long, Duration) => [Long.valueOf(x), Long.valueOf(Long.parseLong(String(x))),
          new Duration(x), new Duration(Long.parseLong('5')).getMillis()].join()
        )(java.lang.Long, org.joda.time.Duration)""")
        .assertCall(9007199254740993L)
        .returns("9007199254740993,9007199254740993,PT9007199254740.993S,5");
  }

  @Test
  void aDatetimeReachesJavaAsJodasOrAsADate() {
    function(
            "r:chararray",
            """
        [new org.joda.time.DateTime(x), org.joda.time.Days.daysBetween(x, x.plusDays(3)).getDays(), x.isBefore(x),
         org.joda.time.format.ISODateTimeFormat.dateTime().print(x), new java.text.SimpleDateFormat('yyyy').format(x)].join(' ')""")
        .assertCall(DateTime.parse("2021-03-01T00:00:00+05:00"))
        .returns("2021-03-01T00:00:00.000+05:00 3 false 2021-03-01T00:00:00.000+05:00 2021");
  }

  @Test
  void aDatetimeIsJodasInJavasCollections() {
    function(
            "r:chararray",
            """
        ((list, set, map) => [list.add(x), list.contains(x.plusDays(0)), list[0].getMillis(), (list[1] = x, list.lastIndexOf(x)), set.add(x), set.add(x.plusDays(0)),
          map.put(x, 1), map.keySet().contains(x), java.lang.String.valueOf(x)].join()
        )(new java.util.ArrayList(), new java.util.HashSet(), new java.util.HashMap())""")
        .assertCall(DateTime.parse("1970-01-01T00:00:00.007Z"))
        .returns("true,true,7,1,true,false,,true,1970-01-01T00:00:00.007Z");
  }

  @Test
  void aJodaInstantComparesWithADateAnInstantAndText() {
    function(
            "r:chararray",
            "[x < x.plusDays(1), x > x.plusDays(1), x >= new org.joda.time.DateTime(0), x.plusDays(1) < x.plusDays(2), x.plusDays(1) > '2021-03-01', x.plusSeconds(1) - x].join()")
        .assertCall(DateTime.parse("2021-03-01T00:00:00Z"))
        .returns("true,false,true,true,true,1000");
  }

  @Test
  void anUntypedFieldServesAsAString() {
    function(
            "r:chararray",
            "[x.toUpperCase(), x.length, x[1], x + 1, x == 'aé', x.size(), x.split('')].join('|')")
        .assertCall(Rows.untyped("aé"))
        .returns("AÉ|2|é|aé1|true|3|a,é");
    function("r:int", "x * 2").assertCall(Rows.untyped("21")).returns(42);
  }

  @Test
  void aDateTimeIsADateAndStillJodas() {
    DateTime time = DateTime.parse("2020-01-02T03:04:05+07:00");
    function(
            "r:chararray",
            "[x.toISOString(), x.getMonthOfYear(), x.dayOfMonth().get(), x, x.plusDays(1), JSON.stringify(x)].join('|')")
        .assertCall(time)
        .returns(
            "2020-01-01T20:04:05.000Z|1|2|"
                + time
                + "|"
                + time.plusDays(1)
                + "|\"2020-01-01T20:04:05.000Z\"");
    function("r:(datetime, int)", "x.setUTCFullYear(2021), [x, x.getYear()]")
        .assertCall(time)
        .returns(tuple(time.plusYears(1), 2021));
    function("r:datetime", "new Date('soon')").assertCall(time).failsWith("invalid Date");
  }

  @Test
  void aComparatorMayGiveABooleanAsOnPigsOwnEngine() {
    function(
            "r:chararray",
            "[(a, b) => a > b, (a, b) => a < b ? 1 : 0, (a, b) => a - b, undefined].map(by => [10, x, 9].sort(by)).join(' ') + ' ' + Object.keys(Array.prototype).length")
        .assertCall(2)
        .returns("2,9,10 10,9,2 2,9,10 10,2,9 0");
  }

  @Test
  void localTimeIsInPigsZone() {
    scripts.with(scripts.function("g()", "t:datetime", "new Date(2020, 0, 2)"));
    assertThat(scripts.pig("").set("pig.datetime.default.tz", "+05:30").evaluate("f.g()"))
        .isEqualTo("2020-01-02T00:00:00.000+05:30");
  }

  @Test
  void aDecimalZeroIsFalseAndOtherwiseLikeAnyDecimal() {
    Udf facts =
        function(
            "r:(chararray, bigdecimal)",
            "[[!x, x == 0, x == null, typeof x, x + 1, `${x}`, x.add(x).scale(), JSON.stringify([x])].join(' '), x]");
    facts
        .assertCall(new BigDecimal("0.00"))
        .returns(tuple("true true false object 1 0.00 2 [0]", new BigDecimal("0.00")));
    facts
        .assertCall(new BigDecimal("1.50"))
        .returns(tuple("false false false object 2.5 1.50 2 [1.5]", new BigDecimal("1.50")));
  }

  @Test
  void equalDecimalsAreOneKey() {
    function("r:int", "new Set(x.map(row => Object.values(row)[0])).size")
        .assertCall(Stream.of("0.00", "0.00", "1.50", "1.50").map(BigDecimal::new).toList())
        .returns(2);
  }

  @Test
  void aDecimalServesAsANumberOnlyIfOneHoldsIt() {
    Udf plusOne = function("r:bigdecimal", "x + 1");
    plusOne.assertCall(new BigDecimal("1.50")).returns(new BigDecimal("2.5"));
    function("r:int", "parseInt(x, 10)").assertCall(new BigDecimal("2.5E7")).returns(25_000_000);
    BigDecimal long20 = new BigDecimal("0.12345678901234567891");
    plusOne.assertCall(long20).failsWith("line 3", "a number cannot hold " + long20);
    function("r:bigdecimal", "x.add(x)").assertCall(long20).returns(long20.add(long20));
    function("r:chararray", "`${x}`").assertCall(long20).returns(long20.toString());
  }

  @Test
  void aTupleIsAnObjectIfItsFieldsHaveNames() {
    Udf json = function("r:chararray", "JSON.stringify(x)");
    json.withInput("x:{(a:int, m:map[])}")
        .assertCall(bag(tuple(1, Rows.map("0", "é"))))
        .returns("[{\"a\":1,\"m\":{\"0\":\"é\"}}]");
    json.withInput("x:tuple()").assertCall(tuple(1, null)).returns("[1,null]");
  }

  @Test
  void anObjectGivesATuplesFieldsByName() {
    String schema = "r:(word:chararray, n:int)";
    function(schema, "{n: 1, extra: 0, word: 'w'}").assertCall(0).returns(tuple("w", 1));
    function(schema, "{n: 1}").assertCall(0).returns(tuple(null, 1));
    function(schema, "{n: 1, wrod: 'w'}").assertCall(0).failsWith("('n','wrod')", "('word','n')");
    function(schema, "x")
        .withInput("x:(a:chararray, b:int)")
        .assertCall(tuple("w", 1))
        .returns(tuple("w", 1));
  }

  @Test
  void aResultMayBeWrappedInAnObjectUnderItsAlias() {
    function("r:int", "{r: 1}").assertCall(0).returns(1);
    function("r:map[]", "{r: {k: 1}}").assertCall(0).returns(Rows.map("k", 1));
    function("r:map[]", "{r: 1}").assertCall(0).returns(Rows.map("r", 1));
    Map<String, Object> nested = Rows.map("r", Rows.map("k", 1));
    function("r:map[]", "x").assertCall(nested).returns(nested);
  }

  @Test
  void aConstBelongsToItsBlock() {
    scripts.with(
        """
        // const in a comment
        const seen = ['const x', /const y/.source, {const: 1}.const];
        const g = () => {
          for (const [n] of [[1], [2]]) {
            const twice = 2 * n, {length} = 'const'.slice(n);
            seen.push(twice, length, `const ${(() => { const seen = n; return seen; })()}`);
          }
          return seen.join();
        };
        """);
    scripts.udf("g").assertCall().returns("const x,const y,1,2,4,const 1,4,3,const 2");
  }

  @Test
  void aLetWithoutAValueIsUndefinedOnEachTurn() {
    scripts.with(
        """
        function g() {
          let seen = [], i
          for (i of [1, 2]) switch (i) {
            default: { let a /* 😀 */, b = i, c
              if (i == 1) a = c = 5; seen.push(a, b, c); }
          }
          return seen.join();
        }
        """);
    scripts.udf("g").assertCall().returns("5,1,5,,2,");
  }

  @Test
  void eachTurnOfALoopHasItsOwnVariable() {
    scripts.with(
        """
        function g() {
          const all = [];
          for (let i = 0; i < 2; i++) all.push(() => i)
          for (let i = 0, j = 9; i < 6; i++) { all.push(function () { return i * j; }); if (i++ == 2) continue; j--; }
          outer: for (const a of 'ab') for (let n in [0, 0]) if (a == 'b' && n == 1) break outer; else all.push(() => `${a}${n}`);
          for (const [k, {length: n}] of [['x', 'é'], ['y', '']]) {
            const copy = k;
            all.push({get: () => k + n + copy}.get);
          }
          for (var v = 0; v < 2; v++) all.push(() => v);
          return all.map(each => each()).join();
        }
        function* turns() { for (let i = 0; i < 3; i++) yield () => i; }
        function h() { return Array.from(turns()).map(each => each()).join(); }
        """);
    scripts.udf("g").assertCall().returns("0,1,8,24,35,a0,a1,b0,x1x,y0y,2,2");
    scripts.udf("h").assertCall().returns("0,1,2");
  }

  @Test
  void javaAndTheArgumentsObjectAreAtHand() {
    scripts.with(
        """
        importPackage(java.net);
        const g = function () { return URLDecoder.decode(arguments[1], 'UTF-8'); };
        let h = s => /^\\p{L}+$/u.test(s);
        """);
    scripts.udf("g").assertCall(0, "%C3%A9").returns("é");
    scripts.udf("h").assertCall("电").returns(true);
  }

  @Test
  void aFileThatIsNotUtf8IsRefused() throws IOException {
    Files.writeString(scripts.folder().resolve("u.js"), "function g() { return 'é'; }", ISO_8859_1);
    scripts.udf("g").assertCall().failsWith("u.js: the file is not UTF-8");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{get n() { return 1; }}",
        "Object.assign(new Map(), {n: 1})",
        "Object.defineProperty({}, 'n', {value: 1})"
      })
  void aStateThatWouldLoseAPartIsRefused(String held, @TempDir Path folder) {
    Scripts own = new Scripts(folder, Language.JAVASCRIPT);
    own.with(
        "const A = {start() { this.held = %s; }, add(x) {}, merge(other) {}, result() { return 1; }};"
            .formatted(held));
    assertThatThrownBy(() -> own.registered("A").checkLaws(Rows.column(1, 2)))
        .hasMessageContaining("cannot cross the shuffle");
  }
}
