package dev.pigsmith.oracles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pigsmith.support.Project;
import dev.pigsmith.support.Slow;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.host.HostedFunction;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.newplan.logical.Util;
import org.apache.pig.newplan.logical.relational.LogicalSchema.LogicalFieldSchema;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs each built-in beside its stock twin on seeded values, comparing result and schema. */
@Slow
class DifferentialTest {
  private static final int CALLS = 400;

  private static final String CASES =
      """
      ACOS ASIN ATAN CBRT CEIL COS COSH EXP FLOOR LOG LOG10 SIN SINH SQRT TAN TANH = x:double; x:float; x:int; x:long; number
      ABS = x:double; x:float; x:int; x:long; x:biginteger; x:bigdecimal; number
      ROUND = x:double; x:float; x:int; x:long; number
      ROUND_TO = x:double, small:int; x:float, small:int; x:double, column:int, small:int; x:int, small:int; number, small:int
      RANDOM('42') =
      UPPER LOWER UCFIRST LCFIRST TRIM LTRIM RTRIM TOKENIZE STRSPLIT STRSPLITTOBAG = s:chararray; s
      STARTSWITH ENDSWITH EqualsIgnoreCase INDEXOF LAST_INDEX_OF TOKENIZE CONCAT = s:chararray, short:chararray; s, short
      EqualsIgnoreCase = short:chararray, s:chararray
      CONCAT = s:chararray, t, u:chararray; s, t, u; s:chararray, n:int
      INDEXOF = s:chararray, short:chararray, small:int
      SUBSTRING = s:chararray, column:int, small:int; s:chararray, small:int, n:int; s, column:int, small:int
      STRSPLIT STRSPLITTOBAG = s:chararray, regex:chararray; s:chararray, regex:chararray, small:int
      REGEX_EXTRACT REGEX_EXTRACT('true') = s:chararray, regex:chararray, small:int; s:chararray, regex:chararray, column:int
      REGEX_EXTRACT_ALL REGEX_EXTRACT_ALL('false') REGEX_SEARCH = s:chararray, regex:chararray
      REPLACE = s:chararray, regex:chararray, replacement:chararray
      SPRINTF = format:chararray, n:int, s:chararray; format:chararray, x:double, n:long; format:chararray, s:chararray, t:datetime; format:chararray, n:long, x:float
      GetYear GetMonth GetDay GetHour GetMinute GetSecond GetMilliSecond GetWeek GetWeekYear ToMilliSeconds ToUnixTime ToString = t:datetime; iso
      YearsBetween MonthsBetween WeeksBetween DaysBetween HoursBetween MinutesBetween SecondsBetween MilliSecondsBetween = x:datetime, y:datetime
      AddDuration SubtractDuration = t:datetime, duration:chararray
      ToString = t:datetime, pattern:chararray
      ToDate = millis:long; n:int; iso:chararray; dated:chararray, pattern:chararray; dated:chararray, pattern:chararray, zone:chararray
      COUNT COUNT_STAR SIZE IsEmpty BagToString BagToTuple Distinct = b:{(s:chararray, n:int)}; b:{(short)}; b:{(x:bigdecimal)}
      SUM AVG MIN MAX = b:{(x:int)}; b:{(x:long)}; b:{(x:float)}; b:{(x:double)}; b:{(x:biginteger)}; b:{(x:bigdecimal)}; b:{(number)}
      MIN MAX = b:{(s:chararray)}; b:{(t:datetime)}
      COR COV COV('x','y') = four:{(tame:double)}, b:{(tame:double)}; four:{(tame:double)}, b:{(small:int)}
      TOP TOP('ASC') = small:int, column:int, b:{r:(n:int)}; small:int, column:int, b:{(s:chararray)}; small:int, column:int, b:{(x:double)}
      DIFF SUBTRACT = a:{(n:int)}, b:{(n:int)}; a:{(n:int, short:chararray)}, b:{(n:int, short:chararray)}; a:{(n:int)}, b:{(n:long)}
      DIFF = a:int, b:int; a:(small:int), b:(small:int)
      SIZE = s:chararray; s; n:int; x:double; t:(a:int, b:int); m:map[int]; flag:boolean
      BagToString = b:{(s:chararray, m:map[int], t:(n:int))}, short:chararray
      TOBAG TOTUPLE PluckTuple('a') PluckTuple('a.','false') = a:int, ab:int; a:int, b:long; a:(n:int), b:(n:int); a:{(n:int)}; a, s:chararray
      TOMAP = short:chararray, n:int; short:chararray, n:int, s:chararray, x:double; b:{(short:chararray, n:int)}; s, t
      KEYSET VALUESET VALUELIST INVERSEMAP IsEmpty = m:map[int]; m:map[chararray]; m:map[]
      """;

  /** These cannot run outside a job on stock; other tests set them beside stock inside one. */
  private static final List<String> ELSEWHERE =
      List.of("UniqueID", "CurrentTime", "BuildBloom", "Bloom");

  /** Stock declares less about these results than is known. */
  private static final String BETTER_SCHEMAS = "STRSPLITTOBAG|DIFF|SUBTRACT|Distinct|COR|COV";

  private static final Map<String, Class<?>> OURS =
      Scripts.builtIns().stream()
          .filter(Scripts::stockHas)
          .collect(Collectors.toMap(Class::getSimpleName, function -> function));

  @BeforeAll
  static void quiet() {
    org.apache.log4j.Logger.getRootLogger().setLevel(org.apache.log4j.Level.OFF);
  }

  /** The tests that follow in this JVM read a script's warnings from the log. */
  @AfterAll
  static void warnAgain() {
    org.apache.log4j.Logger.getRootLogger().setLevel(org.apache.log4j.Level.WARN);
  }

  @Test
  void everyBuiltInIsCompared() {
    Stream<String> compared =
        Table.read(CASES).keySet().stream().map(spec -> new FuncSpec(spec).getClassName());
    assertThat(Stream.concat(compared, ELSEWHERE.stream()).distinct())
        .containsExactlyInAnyOrderElementsOf(OURS.keySet());
  }

  @Test
  void everyKindOfDifferenceIsDocumented() throws IOException {
    List<String> lines = Files.readAllLines(Project.root().resolve("docs/differences.md"));
    assertThat(Difference.values())
        .allSatisfy(kind -> assertThat(lines).contains("## " + kind.heading));
  }

  @TestFactory
  Stream<DynamicTest> onlyTheDocumentedKindsOfDifferenceOccur() {
    return Table.read(CASES).entrySet().stream()
        .map(each -> dynamicTest(each.getKey(), () -> compare(each.getKey(), each.getValue())));
  }

  private static void compare(String spec, List<String> inputs) {
    String name = new FuncSpec(spec).getClassName();
    int sameValues = 0;
    List<String> unexplained = new ArrayList<>();
    for (String text : inputs) {
      Schema input = text.isEmpty() ? new Schema() : Schemas.parse(text);
      HostedFunction ours =
          HostedFunction.of(
              new FuncSpec(OURS.get(name).getPackageName() + "." + spec), input, null);
      Callable<Object> planStock =
          () -> HostedFunction.of(new FuncSpec("org.apache.pig.builtin." + spec), input, null);
      Object stock = attempt(planStock);
      if (stock instanceof HostedFunction planned) {
        compareSchemas(name, text, planned.result(), ours.result());
      }
      Generator generator = new Generator(spec.hashCode() + text.hashCode());
      for (int i = 0; i < CALLS; i++) {
        Tuple arguments = generator.arguments(input);
        Object expected =
            stock instanceof HostedFunction planned
                ? attempt(() -> planned.exec(arguments))
                : stock;
        if (expected instanceof DataByteArray bytes && bytes.get() == null) {
          expected = new DataByteArray(new byte[0]); // Stock's CONCAT of empty fields.
        } else if (expected instanceof Exception && stock instanceof HostedFunction) {
          stock = attempt(planStock); // A failure would have ended its task.
        }
        Comparison call =
            new Comparison(
                name,
                input,
                arguments,
                expected,
                attempt(() -> ours.exec(arguments)),
                others -> attempt(() -> stockOn(spec, others)));
        if (call.agrees()) {
          sameValues += expected == null || call.stockFails() ? 0 : 1;
        } else if (Stream.of(Difference.values()).noneMatch(kind -> kind.explains.test(call))) {
          unexplained.add(call.toString());
        } else {
          Object documented = attempt(() -> Documented.value(call));
          if (call.oursFails() ? !(documented instanceof Exception) : !call.oursIs(documented)) {
            unexplained.add(call + ", the documented value is " + documented);
          }
        }
      }
    }
    assertThat(unexplained.stream().limit(3)).as("%d unexplained", unexplained.size()).isEmpty();
    assertThat(sameValues).as("calls of %s in which both gave one value", spec).isGreaterThan(10);
  }

  /** Plans stock anew, for the types that the values have. Only bags of doubles need it. */
  private static Object stockOn(String spec, Tuple arguments) throws IOException {
    Schema types = Schemas.ofValues(arguments);
    types
        .getFields()
        .replaceAll(
            field ->
                field.type == DataType.BAG
                    ? Schemas.parse("{(double)}").getFields().get(0)
                    : field);
    return HostedFunction.of(new FuncSpec("org.apache.pig.builtin." + spec), types, null)
        .exec(arguments);
  }

  private static void compareSchemas(
      String name, String input, FieldSchema stock, FieldSchema ours) {
    String call = name + "(" + input + ")";
    // Stock describes ABS of a big number under an alias that no script can use.
    if (name.matches(BETTER_SCHEMAS) || call.startsWith("ABS(x:big")) {
      assertThat(ours.type).as(call).isEqualTo(stock.type);
    } else if (!(name.startsWith("ROUND") && input.matches("x:(int|long).*|number, .*"))) {
      assertThat(printed(ours)).as(call).isEqualTo(printed(stock));
    }
  }

  /** As DESCRIBE would print it. Of a generated alias, only the presence counts. */
  private static String printed(FieldSchema field) {
    LogicalFieldSchema normal = Util.translateFieldSchema(field);
    normal.normalize();
    return normal.toString(false).replaceFirst("^(?!bag_0)[\\w.]+_\\d+:", "generated:");
  }

  private static Object attempt(Callable<Object> call) {
    PrintStream err = System.err;
    // Stock prints stack traces.
    System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    try {
      return call.call();
    } catch (Exception e) {
      return e;
    } finally {
      System.setErr(err);
    }
  }
}
