package dev.pigsmith.hive;

import static dev.pigsmith.hive.Scripts.foreach;
import static dev.pigsmith.hive.Scripts.lines;
import static dev.pigsmith.hive.Scripts.scalar;
import static dev.pigsmith.hive.Scripts.script;
import static dev.pigsmith.test.Rows.column;
import static dev.pigsmith.test.Rows.map;
import static dev.pigsmith.test.Rows.untyped;
import static dev.pigsmith.udf.Values.bag;
import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.test.PigScript;
import dev.pigsmith.test.Udf;
import dev.pigsmith.udf.Schemas;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.pig.data.DataByteArray;
import org.joda.time.DateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypeMappingTest {
  private static final DateTime NOON = new DateTime("2020-01-31T12:00:00.123Z");

  static Stream<Object[]> values() {
    return Stream.of(
        new Object[] {"boolean", true},
        new Object[] {"int", Integer.MIN_VALUE},
        new Object[] {"long", Long.MAX_VALUE},
        new Object[] {"float", 0.1f},
        new Object[] {"double", Double.NaN},
        new Object[] {"chararray", "né😀"},
        new Object[] {"bigdecimal", new BigDecimal("-1.50")},
        new Object[] {"bigdecimal", new BigDecimal("9".repeat(38))},
        new Object[] {"bigdecimal", new BigDecimal("0." + "9".repeat(38))},
        new Object[] {"datetime", NOON},
        new Object[] {"datetime", new DateTime("1000-02-28T01:02:03Z")},
        new Object[] {"(a:int, b:(c:chararray))", tuple(null, tuple("x"))},
        new Object[] {"{(a:int)}", column(1, null, 1)},
        new Object[] {"{(a:int, b:{(c:datetime)})}", bag(tuple(1, column(NOON)), tuple(2, null))},
        new Object[] {"map[{(a:long, b:map[double])}]", map("k", bag(tuple(1L, map("z", 2.5))))},
        new Object[] {"map[int]", map("k", null)});
  }

  @ParameterizedTest
  @MethodSource("values")
  void aValueComesBackAsItWent(String type, Object value) {
    Udf identity = scalar("coalesce").withInput("x:" + type);
    identity
        .assertCall(value)
        .returns(value)
        .hasType(Schemas.typeName(Schemas.parse("x:" + type).getFields().get(0)));
    identity.assertCall((Object) null).returns(null);
  }

  @Property(seed = "4", tries = 60)
  void anyDecimalOfUpTo38DigitsIsExact(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 126) int bits,
      @ForAll @IntRange(max = 38) int scale) {
    BigDecimal value = new BigDecimal(new BigInteger(bits, new Random(seed)), scale);
    Object absolute = scalar("abs").assertCall(value.negate()).value();
    assertThat((BigDecimal) absolute).isEqualByComparingTo(value);
  }

  @Test
  void decimalsKeepTheirOwnScaleFromRowToRow() {
    assertThat(
            lines(
                foreach(
                    "HiveUDF('*')",
                    "f(x, x)",
                    "x:bigdecimal",
                    tuple(new BigDecimal("0.00000000011")),
                    tuple(new BigDecimal("1e18")),
                    tuple(new BigDecimal("1.5")))))
        .containsExactly("(1.21E-20)", "(1" + "0".repeat(36) + ")", "(2.25)");
    scalar("array_contains")
        .assertCall(column(new BigDecimal("10.25"), new BigDecimal("1.5")), new BigDecimal("1.5"))
        .returns(true);
    scalar("abs")
        .assertCall(new BigInteger("-" + "9".repeat(38)))
        .returns(new BigDecimal("9".repeat(38)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1234567890123456789012345678901234567890",
        "1e-39",
        "1e999999999",
        "1e-999999999"
      })
  void aDecimalThatHiveCannotHoldFails(String digits) {
    scalar("abs").assertCall(new BigDecimal(digits)).failsWith("too many digits");
    scalar("size").assertCall(column(new BigDecimal(digits))).failsWith("too many digits");
  }

  @Test
  void aDecimalResultThatOverflowsFails() {
    BigDecimal large = new BigDecimal("9".repeat(38));
    scalar("+").assertCall(large, large).failsWith("too many digits");
    scalar("/").assertCall(large, BigDecimal.ZERO).returns(null);
  }

  @Test
  void aYearThatHiveCannotHoldFails() {
    scalar("year").assertCall(NOON.withYear(10_000)).failsWith("outside the years");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          date_add | f('2020-01-31', 1) | 2020-02-01T00:00:00.000-08:00
          hour | f(ToDate('2020-07-01T05:00:00Z')) | 22
          date_format | f(ToDate('2020-07-01T05:00:00'), 'yyyy-MM-dd HH') | 2020-07-01 05
          coalesce | f(ToDate('2020-07-01T05:00:00+02:00')) | 2020-06-30T20:00:00.000-07:00
          timestamp | f('2020-03-08 02:30:00') | 2020-03-08T03:30:00.000-07:00
          timestamp | f('2020-11-01 01:30:00') | 2020-11-01T01:30:00.000-07:00
          """)
  void timesAreThoseOfPigsZone(String function, String call, String expected) {
    assertThat(
            script("DEFINE f HiveUDF('" + function + "');")
                .set("pig.datetime.default.tz", "America/Los_Angeles")
                .evaluate(call))
        .isEqualTo(expected);
  }

  @Test
  void hive4sEpochFunctionsUsePigsZoneAndHive3sUseUtc() {
    String expected = System.getProperty("expected.hive").startsWith("3") ? "00" : "09";
    assertThat(
            script("DEFINE f HiveUDF('from_unixtime');")
                .set("pig.datetime.default.tz", "Asia/Tokyo")
                .evaluate("f(0L, 'HH')"))
        .isEqualTo(expected);
  }

  @Test
  void anUntypedFieldIsTextUnlessTheFunctionWantsSomethingElse() {
    scalar("length").assertCall(untyped("né")).returns(2);
    scalar("base64").assertCall(untyped("né")).returns("bsOp");
    scalar("sha2")
        .assertCall(untyped("a"), untyped("224"))
        .returns(scalar("sha2").assertCall("a", 224).value());
    scalar("substr").assertCall(untyped("abcd"), untyped("2"), untyped("2")).returns("bc");
    scalar("size").assertCall(untyped("{(a),(b)}")).returns(2);
    scalar("size").assertCall(untyped("[a#9]")).failsWith("Cast it to its own type");
    scalar("map_values").withInput("m:map[]").assertCall(map("k", "1")).returns(column("1"));
    scalar("map_keys").withInput("m:map[]").assertCall(map("k", 1.5)).returns(column("k"));
  }

  @Test
  void bytesThatAreNotTextStayBytes() {
    assertThat(
            lines(
                foreach(
                    "HiveUDF('hex')",
                    "f(x)",
                    "x:bytearray",
                    tuple(new DataByteArray(new byte[] {-1, 1})),
                    tuple(untyped("é")))))
        .containsExactly("(FF01)", "(C3A9)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          HiveUDF('coalesce') | f(x, x)
          HiveUDF('array') | f(x)
          HiveUDF('concat') | f(x, x)
          HiveUDF('in') | f(x, x)
          HiveUDF('map') | f(x, 1)
          HiveUDF('array_contains') | f(g, x)
          HiveUDF('sort_array') | f(g)
          HiveUDF('map_values') | f(TOMAP('k', x))
          HiveUDAF('max') | f(g)
          HiveUDAF('collect_set') | f(g)
          """)
  void bytesThatWouldComeBackAsOtherTextAreRefused(String definition, String call) {
    assertThatThrownBy(() -> lines(onBytesThatAreNotText(definition, call)))
        .hasMessageContaining("is not UTF-8");
  }

  @Test
  void bytesThatAreNotTextAreCounted() {
    assertThat(lines(onBytesThatAreNotText("HiveUDAF('count')", "f(g)"))).containsExactly("(1)");
    assertThat(lines(onBytesThatAreNotText("HiveUDF('size')", "f(g)"))).containsExactly("(1)");
  }

  private static PigScript onBytesThatAreNotText(String definition, String call) {
    DataByteArray bytes = new DataByteArray(new byte[] {-1, 1});
    return foreach(
        definition, call, "x:bytearray, g:{(y:bytearray)}", tuple(bytes, bag(tuple(bytes))));
  }

  @Test
  void aLongServesAsAnIntWhenItFits() {
    scalar("space").assertCall(2L).returns("  ");
    scalar("space").assertCall(1L << 32).failsWith("4294967296 does not fit");
  }

  @Test
  void undeclaredTuplesAndBagsAreArraysOfText() {
    scalar("concat_ws")
        .withInput("s:chararray, t:()")
        .assertCall("+", tuple("a", "b"))
        .returns("a+b");
    scalar("sort_array").withInput("b:{}").assertCall(column("b", "1")).returns(column("1", "b"));
    scalar("sort_array")
        .withInput("b:{}")
        .assertCall(bag(tuple("a", "b")))
        .failsWith("Declare them");
  }

  @Test
  void aCallWithoutASchemaTakesEachRowAsItComes() {
    assertThat(
            lines(foreach("HiveUDF('concat')", "f(*)", null, tuple("a", "b"), tuple("a", "b", 1))))
        .containsExactly("(ab)", "(ab1)");
  }

  @Test
  void typesThatPigLacksBecomeTheNearest() {
    scalar("tinyint").assertCall(7).returns(7).hasType("int");
    scalar("map").assertCall(1, "a").returns(map("1", "a"));
    scalar("map").assertCall(null, "a").failsWith("null key");
    scalar("interval_year_month").assertCall("1-2").returns("1-2");
    scalar("create_union").assertCall(1, 5, "x").returns(tuple(1, "x"));
  }

  @Test
  void resultsShareNothingWithObjectsThatHiveReuses() {
    assertThat(
            lines(
                foreach("HiveUDF('split')", "f(s, ',')", "s:chararray", tuple("a,b"), tuple("c"))))
        .containsExactly("({(a),(b)})", "({(c)})");
  }
}
