package dev.pigsmith.scripting;

import static dev.pigsmith.udf.Values.bag;
import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.scripting.internal.Language;
import dev.pigsmith.scripting.internal.interpreter.ScriptLog;
import dev.pigsmith.test.PigScript;
import dev.pigsmith.test.Rows;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.WriterAppender;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigMapReduce;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds for scripts in all three languages. */
@ParameterizedClass
@EnumSource(Language.class)
class EveryLanguageTest {
  @Parameter Language language;
  private Scripts scripts;

  @BeforeEach
  void folder(@TempDir Path folder) {
    scripts = new Scripts(folder, language);
  }

  /** Each call of count gives the next number, and seen gives the last. */
  private String counter() {
    return scripts.pick("calls = []\n", "const calls = [];\n")
        + scripts.function(
            "count(x)", "n:int", scripts.pick("calls.append(x) or len(calls)", "calls.push(x)"))
        + scripts.function("seen(x)", "m:int", scripts.pick("len(calls)", "calls.length"));
  }

  private String failing() {
    return scripts.function("g(n)", "r:int", scripts.pick("10 // n", "n ? 10 / n : null.x"));
  }

  @Test
  void scriptsSeeNulls() {
    scripts.with(scripts.function("g(x)", "r:boolean", scripts.pick("x is None", "x === null")));
    scripts.udf("g").withInput("x:int").assertCall((Object) null).returns(true).hasType("boolean");
  }

  @Test
  void aBooleanFunctionServesInFilter() {
    scripts.with(
        scripts.function(
            "odd(n)",
            "r:boolean",
            scripts.pick("None if n is None else n % 2 == 1", "n === null ? null : n % 2 === 1")));
    Tuple[] rows = {tuple(1), tuple(2), tuple(3), tuple((Object) null), tuple(4)};
    PigScript script =
        scripts
            .pig("b = FILTER a BY f.odd(n); c = FILTER a BY NOT f.odd(n) AND n > 2;")
            .input("a", "n:int", rows);
    assertThat(script.rows("b")).containsExactly(tuple(1), tuple(3));
    assertThat(script.rows("c")).containsExactly(tuple(4));
  }

  @Test
  void aFunctionMayDecideASplitWithOtherwise() {
    scripts.with(scripts.function("odd(n)", "r:boolean", "n % 2 == 1"));
    PigScript script =
        scripts
            .pig("SPLIT a INTO odd IF f.odd(n), b OTHERWISE;")
            .input("a", "n:int", tuple(1), tuple(2));
    assertThat(script.rows("b")).containsExactly(tuple(2));
  }

  @Test
  void argumentsArriveByPositionWithoutASchema() {
    scripts.with(scripts.function("g(a, b, c)", "r:chararray", "c + b + a"));
    assertThat(
            scripts
                .pig("b = FOREACH a GENERATE f.g(*); b = LIMIT b 9;")
                .input("a", null, tuple("x", "y", "z"))
                .rows("b"))
        .containsExactly(tuple("zyx"));
  }

  @Test
  void aFileSavedOnWindowsGivesTheSameResultAndLine() {
    String source = failing() + scripts.function("h()", "r:chararray", "'é'");
    scripts.with("\uFEFF" + source.replace("\n", "\r\n"));
    scripts.udf("h").assertCall().returns("é");
    scripts.udf("g").assertCall(0).failsWith(", line 3: ");
  }

  @Test
  void anErrorGivesFileLineCauseAndArguments() {
    scripts
        .with(failing())
        .udf("g")
        .assertCall(0)
        .failsWith(
            "g(0) failed: "
                + scripts.fileName()
                + ", line 3: "
                + scripts.pick("ZeroDivisionError: ", "TypeError: "));
  }

  @Test
  void anErrorKeepsItsText() {
    scripts.with(
        scripts.pick(
            "def g(s):\n    raise ValueError('né ' + s)\n",
            "function g(s) {\n  throw new Error('né ' + s); }"));
    scripts.udf("g").assertCall("电").failsWith("line 2: ", "Error: né 电");
  }

  @Test
  void aResultThatContainsItselfFails() {
    scripts.with(
        scripts.pick(
            "def g():\n    a = []; a.append(a); return a\n",
            "function g() { const a = []; a.push(a); return a; }"));
    scripts
        .udf("g")
        .assertCall()
        .failsWith(language == Language.STREAMING_PYTHON ? "recursion" : "overflowed the stack");
  }

  @Test
  void tryGivesNullAndTheFunctionGoesOn() {
    PigScript script =
        scripts
            .with(failing())
            .pig(
                "DEFINE t Try('Script', " + scripts.naming("g") + "); b = FOREACH a GENERATE t(n);")
            .input("a", "n:int", tuple(5), tuple(0), tuple(2));
    assertThat(script.rows("b")).containsExactly(tuple(2), tuple((Object) null), tuple(5));
    assertThat(script.warnings()).singleElement().asString().contains("line 3");
  }

  @Test
  void aSyntaxErrorIsFoundAtPlanTime() {
    scripts.with(scripts.function("g(n)", "r:int", "n +* 2"));
    assertRefused("f.g(n)", scripts.fileName() + ", line 3: SyntaxError: ");
  }

  @Test
  void aWrongCallIsFoundAtPlanTime() {
    scripts.with(
        scripts.function("twice(a, b=2)", "r:int", "a * b")
            + scripts.function("odd(a)", "r:itn", "a")
            + scripts.function(scripts.pick("many(a, *rest)", "many(a, ...rest)"), "r:int", "a"));
    assertRefused(
        "f.twice(n, n, n)",
        "twice(n:int, n:int, n:int) is a wrong call. twice takes 1 to 2 arguments.");
    assertRefused("f.many()", "many takes at least 1 argument.");
    assertRefused(
        "f.odd(n)", "odd in " + scripts.fileName() + " is wrong: 'r:itn' is not a Pig schema");
    scripts.udf("twcie").assertCall(1).failsWith("has no function twcie. Did you mean twice?");
    scripts.udf("twice").assertCall(4).returns(8);
    scripts.udf("many").assertCall(4, 5, 6, 7).returns(4);
  }

  private void assertRefused(String call, String message) {
    PigScript script = scripts.pig("b = FOREACH a GENERATE " + call + ";").input("a", "n:int");
    assertThatThrownBy(() -> script.explain("b")).hasMessageContaining(message);
  }

  @Test
  void aSchemaFunctionDerivesTheResult() {
    scripts.with(
        scripts.pick(
            """
            @outputSchemaFunction('same')
            def g(x): return x
            @schemaFunction('same')
            def same(schema): return schema
            """,
            "g.outputSchemaFunction = 'same'; function g(x) { return x; } function same(s) { return s; }"));
    PigScript script =
        scripts
            .pig("b = FOREACH (JOIN a BY n, z BY k) GENERATE f.g(a::n), f.g(rows), f.g(n + 0.5);")
            .input("a", "n:long, rows:{(m:map[int], t:(int, x), any:{})}", tuple(1L, bag()))
            .input("z", "k:long", tuple(1L));
    assertThat(script.describe("b"))
        .contains("n: long", "m: map[int],t: (", "x: bytearray),any: {()})}", "double");
    assertThat(script.rows("b")).containsExactly(tuple(1L, bag(), 1.5));
  }

  @Test
  void theFunctionsOfAFileShareItsScopeAndOtherFilesDoNot() {
    Scripts other = new Scripts(scripts.folder().resolve("other"), language).with(counter());
    PigScript script =
        scripts
            .with(counter())
            .pig(
                "DEFINE apart Script("
                    + other.naming("seen")
                    + ");"
                    + "b = FOREACH a GENERATE f.count(x), f.seen(x), apart(x) AS o; b = LIMIT b 9;")
            .input("a", "x:int", tuple(7), tuple(7));
    assertThat(script.rows("b")).containsExactly(tuple(1, 1, 0), tuple(2, 2, 0));
  }

  @Test
  void eachTaskStartsAfresh() {
    scripts.write("in/1", "a\nb\n");
    scripts.write("in/2", "c\nd\n");
    PigScript script =
        scripts
            .with(counter())
            .pig(
                "b = FOREACH (LOAD '" + scripts.folder().resolve("in") + "') GENERATE f.count($0);")
            .set("pig.splitCombination", "false");
    assertThat(script.rows("b")).containsExactly(tuple(1), tuple(2), tuple(1), tuple(2));
  }

  @Test
  void aTaskThatPigNeverFinishedLeavesNothingToTheNextOnItsThread() throws IOException {
    scripts.with(counter());
    try {
      PigMapReduce.sJobConfInternal.set(new Configuration(false));
      scripts.started("count", 1);
      scripts.udf("seen").assertCall(1).returns(1);
      PigMapReduce.sJobConfInternal.set(new Configuration(false));
      scripts.udf("seen").assertCall(1).returns(0);
    } finally {
      PigMapReduce.sJobConfInternal.remove();
    }
  }

  @Test
  void anEditedFileIsReadAgain() {
    assertThat(scripts.with(scripts.function("g()", "r:int", "1")).pig("").evaluate("f.g()"))
        .isEqualTo("1");
    assertThat(scripts.with(scripts.function("g()", "r:double", "2")).pig("").evaluate("f.g()"))
        .isEqualTo("2.0");
  }

  @Test
  void whatAScriptPrintsGoesToTheLog() {
    scripts.with(
        scripts.pick(
            "import sys\nprint('né')\ndef g(s):\n    print(s); sys.stderr.write('no end'); return 1\n",
            "println('né'); function g(s) { console.log('%s', s); print('no end'); return 1; }"));
    StringWriter log = new StringWriter();
    Logger logger = Logger.getLogger(ScriptLog.class);
    logger.setLevel(Level.INFO);
    logger.addAppender(new WriterAppender(new PatternLayout("%m;"), log));
    try {
      scripts.udf("g").assertCall("电").returns(1);
    } finally {
      logger.removeAllAppenders();
      logger.setLevel(null);
    }
    assertThat(log.toString())
        .endsWith("%1$s: né;%1$s: 电;%1$s: no end;".formatted(scripts.fileName()));
  }

  @Test
  void theBagOfAGeneratorGoesToDiskAtAnyDepth() throws IOException {
    scripts.with(
        scripts.function(
            "g(n)",
            "r:(first:int, rows:{(n:long, text:chararray)}, more:{(n:int)})",
            scripts.pick(
                "(7, ((i, 'x' * 10000) for i in range(n)), iter([8]))",
                "[7, (function* () { for (let i = 0; i < n; i++) yield [i, 'x'.repeat(10000)]; })(), new Set([8])]")));
    Tuple result = (Tuple) scripts.udf("g").call(2000);
    DataBag rows = (DataBag) result.get(1);
    assertThat(rows.getMemorySize()).isLessThan(1 << 20);
    assertThat(Rows.list(rows).stream().map(row -> row.getAll().get(0)))
        .containsExactlyElementsOf(LongStream.range(0, 2000).boxed().toList());
    assertThat(Rows.list((DataBag) result.get(2))).containsExactly(tuple(8));
  }

  @Test
  void aGeneratorThatFailsLateGivesItsLine() {
    scripts.with(
        scripts.pick(
            "def g():\n    for i in range(50000): yield i\n    raise ValueError('late')\n",
            "function* g() {\n  for (let i = 0; i < 50000; i++) yield i;\n  throw new Error('late'); }"));
    scripts.udf("g").assertCall().failsWith("g() failed: ", "line 3: ", "Error: late");
  }

  @Test
  void aNullRowDoesNotEndABag() {
    DataBag rows = Values.growingBag();
    Stream.of(tuple(1), null, tuple(2)).forEach(rows::add);
    scripts.with(scripts.function("g(b)", "r:int", scripts.pick("len(b)", "b.length")));
    scripts.udf("g").withInput("b:{(int)}").assertCall(rows).returns(3);
  }
}
