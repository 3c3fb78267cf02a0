package dev.pigsmith.test;

import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.udf.EvalFunc;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows take the place of any relation, and a function that of any DEFINE. */
class StandInsTest {
  private static final String LOAD = "raw = LOAD '/nowhere' AS (shop:chararray, cents:long);\n";

  record Total(int sum, String shop) {}

  public static final class Suffix extends EvalFunc {
    private final String suffix;

    public Suffix(String suffix) {
      this.suffix = suffix;
    }

    public String eval(String text) {
      return text + suffix;
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "total = FOREACH raw GENERATE shop, cents AS sum;",
        "total = FOREACH (GROUP raw BY shop) {\n n = LIMIT raw 1;\n GENERATE group AS shop, COUNT(n) AS sum;\n}",
        "r = FOREACH raw GENERATE shop, cents AS sum; SPLIT r INTO few IF sum < 5, total OTHERWISE;",
        "DEFINE m(r) RETURNS x, y { $x = LIMIT $r 1; $y = FOREACH $r GENERATE shop, cents AS sum; }; one, total = m(raw);",
        "r = FOREACH raw GENERATE cents AS sum; s = FOREACH raw GENERATE shop; total = CROSS s, r;"
      })
  void rowsTakeThePlaceOfARelationAndKeepItsColumns(String middle) {
    PigScript script =
        PigScript.of(
            LOAD + middle + "\nb = FOREACH total GENERATE shop, sum + 1; STORE b INTO 'out';");
    script.input("total", List.of(new Total(7, "north"))).run().stored("b").are(tuple("north", 8L));
    script.input("total", List.of(tuple("south", "2"))).assertRows("b").are(tuple("south", 3L));
  }

  @Test
  void aScriptThatReadsAnAliasBeforeItDefinesItReadsTheRows() {
    PigScript.of("a = FILTER a BY n > 1;")
        .input("a", "n:int", tuple(1), tuple(2))
        .assertRows("a")
        .are(2);
  }

  @Test
  void aValueThatDoesNotFitItsColumnFailsTheTest() {
    assertThatThrownBy(
            () ->
                PigScript.of(LOAD + "b = LIMIT raw 5;")
                    .input("b", List.of(tuple("x", 1.5)))
                    .rows("b"))
        .hasMessageContaining("The rows given for b do not fit");
  }

  @Test
  void aFunctionTakesThePlaceOfADefineWhoseClassIsAbsent() {
    PigScript.of(
            "DEFINE geo com.acme.Geocode('https://x;y');\n"
                + LOAD
                + "b = FOREACH raw GENERATE geo(shop);")
        .replacing("geo", Suffix.class, "!")
        .input("raw", List.of(tuple("north", 1L)))
        .assertRows("b")
        .are("north!");
  }

  @Test
  void whatTheScriptNeverUsesFailsTheTest() {
    String text = "DEFINE geo com.acme.Geocode(); " + LOAD;
    assertThatThrownBy(() -> PigScript.of(text).replacing("geo", Suffix.class, "!").describe("raw"))
        .hasMessage("The test replaces geo, but the script never calls it.");
    assertThatThrownBy(
            () -> PigScript.of(LOAD).input("rwa", List.of(tuple("x", 1L))).describe("raw"))
        .hasMessageContaining("gives rows for rwa");
  }

  @Test
  void rowsForALocationLeaveARelationOfThatNameAlone() {
    PigScript.of("users = DISTINCT raw; old = LOAD 'users' AS (s:chararray); b = UNION users, old;")
        .input("raw", "s:chararray", tuple("new"))
        .input("users", List.of(tuple("old")))
        .assertRows("b")
        .are("new", "old");
  }

  @Test
  void eachDefinitionIsReplacedButOneThatReadsTheRows() {
    PigScript.of(
            LOAD
                + "m = DISTINCT raw; m = LIMIT raw 1; m = FILTER m BY cents > 1; b = FOREACH m GENERATE shop;")
        .input("m", List.of(tuple("a", 1L), tuple("b", 2L)))
        .assertRows("b")
        .are("b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cents", "inner_one", "nested"})
  void neitherAColumnNorAnInnerAliasUsesRows(String name) {
    String text =
        "DEFINE m(r) RETURNS x { inner_one = DISTINCT $r; $x = LIMIT inner_one 1; };"
            + LOAD
            + "b = FOREACH raw GENERATE shop, cents; c = m(b);"
            + "d = FOREACH (GROUP b ALL) { nested = DISTINCT b; GENERATE SUM(nested.cents); }";
    assertThatThrownBy(() -> PigScript.of(text).input(name, "n:int", tuple(1)).describe("c"))
        .hasMessageContaining("gives rows for " + name);
  }

  record Shop(String shop) {}

  @Test
  void recordsOfSeveralClassesAreRefused() {
    assertThatThrownBy(
            () -> PigScript.of(LOAD).input("raw", List.of(new Total(1, "a"), new Shop("b"))))
        .hasMessageContaining("records of several classes");
  }

  @Test
  void aClassThatTryWouldStillRunIsRefused() {
    PigScript script =
        PigScript.of(
            LOAD + "DEFINE t Try('UPPER'); b = FOREACH raw GENERATE UPPER(shop), t(shop);");
    assertThatThrownBy(() -> script.replacing("UPPER", Suffix.class, "!").describe("b"))
        .hasMessageContaining("Replace the name that DEFINE gives to Try");
    script
        .replacing("t", Suffix.class, "?")
        .input("raw", List.of(tuple("n", 1L)))
        .assertRows("b")
        .are(tuple("n!", "n?"));
  }

  @Test
  void aFunctionTakesThePlaceOfAClassThatIsCalledByItsName() {
    PigScript.of(LOAD + "b = FOREACH raw GENERATE com.acme.Geocode(shop);")
        .replacing("com.acme.Geocode", Suffix.class, "!")
        .input("raw", List.of(tuple("north", 1L)))
        .assertRows("b")
        .are("north!");
  }

  @Test
  void aRelationInParenthesesUsesRows() {
    PigScript.of("c = JOIN a BY k, (DISTINCT b) BY k;")
        .input("a", "k:int", tuple(1))
        .input("b", "k:int", tuple(1), tuple(1))
        .assertRows("c")
        .are(tuple(1, 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "b = FILTER raw BY n > 0; c = DISTINCT b; STORE c INTO 'out';",
        "unused = DISTINCT raw; c = DISTINCT b; STORE c INTO 'out';",
        "c = FOREACH b GENERATE n AS raw; STORE c INTO 'out';"
      })
  void rowsThatReachNoStoreFailTheTest(String statements) {
    assertThatThrownBy(
            () ->
                PigScript.of(statements)
                    .input("raw", "n:int", tuple(1))
                    .input("b", "n:int", tuple(2))
                    .run())
        .hasMessageContaining("gives rows for raw, but the script does not use them");
  }

  @Test
  void anEmptyInputKeepsALoadThatIsCutOffFromMakingItsLoader() {
    PigScript.of(
            "raw = LOAD 'x' USING com.acme.Logs() AS (n:int); b = DISTINCT raw; STORE b INTO 'out';")
        .input("raw", List.of())
        .input("b", "n:int", tuple(2))
        .run()
        .stored("out")
        .are(2);
  }

  @Test
  void rowsCountAsUsedInAScalarADumpOrAnotherRelation() {
    PigScript.of("c = FOREACH a GENERATE n + one.n; DUMP shown; other = DISTINCT spare;")
        .input("a", "n:int", tuple(1))
        .input("one", "n:int", tuple(2))
        .input("shown", "n:int", tuple(3))
        .input("spare", "n:int", tuple(4))
        .assertRows("c")
        .are(3);
  }

  @Test
  void rowsAreGivenOnceForEachRun() {
    PigScript script = PigScript.of("b = DISTINCT a;").input("a", "n:int", tuple(1));
    assertThatThrownBy(() -> script.input("a", "n:int", tuple(2))).hasMessageContaining("twice");
    script.assertRows("b").are(1);
    script.input("a", "n:int", tuple(2)).assertRows("b").are(2);
  }

  @Test
  void aListInATupleIsABag() {
    PigScript.of("b = FOREACH a GENERATE SUM(numbers);")
        .input("a", "numbers:{(n:int)}", tuple(List.of(1, 2)))
        .assertRows("b")
        .are(3L);
  }

  static Stream<Arguments> valuesThatALoadWouldChange() {
    return Stream.of(
        Arguments.of("n:int", 5_000_000_000L),
        Arguments.of("n:long", 19.99),
        Arguments.of("b:boolean", 7),
        Arguments.of("t:datetime", 2024),
        Arguments.of("m:map[int]", Map.of("k", "oops")),
        Arguments.of("t:(n:int)", tuple(1, 2)),
        Arguments.of("b:{(n:int)}", List.of(1.5)));
  }

  @ParameterizedTest
  @MethodSource("valuesThatALoadWouldChange")
  void aLoadChangesNoValueThatItIsGiven(String column, Object value) {
    PigScript script =
        PigScript.of("a = LOAD 'in' AS (" + column + ");").input("a", List.of(tuple(value)));
    assertThatThrownBy(() -> script.rows("a")).hasMessageContaining("does not fit its column");
  }

  @Test
  void anAliasThatLoadsWhatTheScriptStoredDoesNotGetItsRowsAgain() {
    PigScript.of(
            """
            a = LOAD 'in' AS (n:int); b = FILTER a BY n > 1; STORE b INTO 'kept';
            exec;
            a = LOAD 'kept/' AS (n:int); STORE a INTO 'out';
            """)
        .input("a", List.of(tuple(1), tuple(2L)))
        .run()
        .stored("out")
        .are(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UPPER", "org.apache.pig.builtin.UPPER"})
  void aClassIsReplacedUnderEitherOfItsNames(String name) {
    PigScript.of("b = FOREACH a GENERATE UPPER(s), org.apache.pig.builtin.UPPER(s);")
        .stock()
        .input("a", "s:chararray", tuple("x"))
        .replacing(name, Suffix.class, "!")
        .assertRows("b")
        .are(tuple("x!", "x!"));
  }

  @Test
  void aStoredValueIsLoadedIntoANarrowerColumnAsFromAFile() {
    PigScript.of(
            "STORE a INTO 't';\nexec;\nb = LOAD 't' AS (n:int, x:int, s:int, u, f:double, t:datetime); STORE b INTO 'out';")
        .input(
            "a",
            "n:long, x:double, s:chararray, u:int, f:float, t:long",
            tuple(5_000_000_000L, 1.5, "x", 7, 0.1f, 1704412800000L))
        .run()
        .stored("out")
        .are(tuple(null, 1, null, Rows.untyped("7"), 0.1, null));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "b = LOAD './days/2/'",
        "b = LOAD 'days/2/part*'",
        "mv days kept\nb = LOAD 'kept/2'",
        "fs -mv days/2 kept\nb = LOAD 'kept/*'"
      })
  void whatWasStoredLoadsUnderItsOtherNames(String load) {
    PigScript.of("STORE a INTO 'days/2';\nexec;\n" + load + " AS (n:int);")
        .input("a", "n:int", tuple(1))
        .assertRows("b")
        .are(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"days", "days/*", "days/[12]", "other,days/2", "days/2/part-m-00000"})
  void aLoadThatWouldMissWhatWasStoredIsRefused(String location) {
    PigScript script =
        PigScript.of("STORE a INTO 'days/2';\nexec;\nb = LOAD '" + location + "';")
            .input("a", "n:int", tuple(1));
    assertThatThrownBy(() -> script.rows("b")).hasMessageContaining("use writingFiles()");
  }

  @Test
  void twoStoresIntoOneLocationAreBothKept() {
    Outputs outputs =
        PigScript.of("b = FILTER a BY n > 1; STORE a INTO 'out'; STORE b INTO 'out';")
            .input("a", "n:int", tuple(1), tuple(2))
            .run();
    outputs.stored("a").are(1, 2);
    assertThatThrownBy(() -> outputs.stored("out")).hasMessageContaining("has 2 STOREs");
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(strings = "g:{(k:int)}")
  void aNestedFieldWithoutATypeSortsAsText(String schema) {
    PigScript.of("a = LOAD 'in' AS (g:{(k)}); b = ORDER (FOREACH a GENERATE FLATTEN(g) AS k) BY k;")
        .input("a", schema, tuple(List.of(9, 10)))
        .assertRows("b")
        .areInOrder(Rows.untyped("10"), Rows.untyped("9"));
  }

  @Test
  void whatTheScriptHasRemovedDoesNotLoad() {
    PigScript script =
        PigScript.of("STORE a INTO 'gone/1';\nrmf gone\nb = LOAD 'gone/1';")
            .input("a", "n:int", tuple(1));
    assertThatThrownBy(() -> script.rows("b")).hasMessageContaining("does not exist");
  }

  @Test
  void twoLoadsOfOneNameNeedTheirRowsByLocation() {
    PigScript script =
        PigScript.of(
                "a = LOAD 'other' AS (n:int); c = DISTINCT a; a = LOAD 'in' AS (n:int); b = UNION a, c;")
            .input("a", List.of(tuple(1)));
    assertThatThrownBy(() -> script.rows("b")).hasMessageContaining("are both named a");
    script.input("other", List.of(tuple(2))).assertRows("b").are(1, 2);
  }

  @Test
  void aMacrosOwnAliasLeavesTheRowsToTheScripts() {
    PigScript.of(
            """
            DEFINE distinctIn(path) RETURNS rows { a = LOAD '$path' AS (n:int); $rows = DISTINCT a; };
            c = distinctIn('in'); a = FOREACH c GENERATE n * 10 AS n; b = DISTINCT a;
            """)
        .input("a", List.of(tuple(7)))
        .assertRows("b")
        .are(7);
  }

  @Test
  void aDefinitionThatIsNamedLikeAClassReplacesNoOtherCallOfIt() {
    PigScript.of(
            "DEFINE UPPER com.acme.Geocode(); b = FOREACH a GENERATE UPPER(s), org.apache.pig.builtin.UPPER(s);")
        .stock()
        .input("a", "s:chararray", tuple("x"))
        .replacing("UPPER", Suffix.class, "!")
        .assertRows("b")
        .are(tuple("x!", "X"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"c = LOAD 't' AS (n:int); m = DISTINCT c;", "m = LOAD 't' AS (n:int);"})
  void theNextScriptOfAChainWorksOnWhatTheFirstHasStored(String next, @TempDir Path folder)
      throws IOException {
    Files.writeString(
        folder.resolve("first.pig"),
        "a = LOAD 'in' AS (n:int); m = DISTINCT a; b = FOREACH m GENERATE n * 10; STORE b INTO 't';\n");
    Files.writeString(folder.resolve("next.pig"), next + " STORE m INTO 'out';\n");
    PigScript.file(
            Files.writeString(folder.resolve("chain.pig"), "exec first.pig\nexec next.pig\n"))
        .input("m", List.of(tuple(1)))
        .run()
        .stored("out")
        .are(10);
  }

  @Test
  void aMoveIntoAFolderDoesNotReplaceItsRows() {
    String moved = "STORE a INTO 'old'; STORE a INTO 'new';\nmv new old\n";
    PigScript.of(moved + "b = LOAD 'old/new';")
        .input("a", "n:int", tuple(1))
        .assertRows("b")
        .are(1);
    assertThatThrownBy(
            () -> PigScript.of(moved + "b = LOAD 'old';").input("a", "n:int", tuple(1)).rows("b"))
        .hasMessageContaining("use writingFiles()");
  }
}
