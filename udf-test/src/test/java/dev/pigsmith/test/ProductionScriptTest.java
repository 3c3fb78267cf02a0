package dev.pigsmith.test;

import static dev.pigsmith.test.Rows.untyped;
import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.udf.Algebraic;
import dev.pigsmith.udf.EvalFunc;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProductionScriptTest {
  record Sale(long cents, String shop) {}

  record Total(String shop, long cents) {}

  record Visit(Instant at, List<String> pages) {}

  private static final List<Sale> SALES =
      List.of(new Sale(250, "north"), new Sale(100, "north"), new Sale(7, "söder"));

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aFileRunsAsItIsAndTouchesNoFile() throws IOException {
    Path kept = write("kept", "yesterday's output");
    write(
        "macros.pig",
        """
        REGISTER '/opt/cluster/$LIB.jar';
        DEFINE read(path) RETURNS out {
          $out = LOAD '$path' USING com.acme.OnlyOnTheCluster('a;b', -- LOAD 'x'
              'c') AS (shop:chararray, till:int, cents:long);
        };
        DEFINE save(rows, path) RETURNS void { STORE $rows INTO '$path' USING com.acme.Table(); };
        """);
    write("clean.pig", "rmf $victim\nsh rm $victim\n");
    Path script =
        write(
            "totals.pig",
            """
            %default LIB acme
            REGISTER target/not-built-yet.jar;
            IMPORT 'macros.pig';
            /* STORE nothing INTO 'here'; */
            rmf $out
            run -param victim=$out clean.pig
            fs -rm $out;
            sales = read('/warehouse/$day');
            refunds = read('/refunds/$day');
            both = UNION sales, refunds;
            totals = FOREACH (GROUP both BY shop) GENERATE group AS shop, SUM(both.cents) AS cents;
            save(totals, '$out');
            SPLIT totals INTO large IF cents > $least, small OTHERWISE;
            store large into '$out-large';
            """);
    Outputs outputs =
        PigScript.file(script)
            .parameterFile(write("prod.params", "day=2024-03-01\nleast=100\n"))
            .parameter("out", kept.toString())
            .input("sales", SALES)
            .input("/refunds/2024-03-01", List.of(tuple("north", 1, -50)))
            .run();

    assertThat(outputs.locations()).containsExactly(kept.toString(), kept + "-large");
    outputs.stored("totals").are(new Total("söder", 7), new Total("north", 300));
    assertThat(outputs.stored(kept + "-large").as(Sale.class))
        .containsExactly(new Sale(300, "north"));
    assertThat(kept).hasContent("yesterday's output");
    assertThat(folder.resolve("kept-large")).doesNotExist();
    assertThatThrownBy(() -> outputs.stored("small")).hasMessageContaining("large INTO '");
  }

  @Test
  void aLoadWithoutGivenRowsReadsItsFileOrWhatWasStoredThere() throws IOException {
    write("names.txt", "north,N\n");
    PigScript.of(
            """
            DEFINE Commas PigStorage(',');
            DEFINE read(path) RETURNS out { $out = LOAD '$path' USING Commas AS (shop:chararray, code:chararray); };
            names = read('$folder/names.txt');
            more = read('/more');
            STORE (UNION names, more) INTO '/staged';
            again = LOAD '/staged' AS (shop:chararray, code:chararray);
            sorted = ORDER again BY code DESC PARALLEL 3;
            STORE sorted INTO '/sorted';
            """)
        .parameter("folder", folder.toString())
        .input("more", List.of(tuple("east", "E"), tuple("west", "W")))
        .run()
        .stored("sorted")
        .areInOrder(tuple("west", "W"), tuple("north", "N"), tuple("east", "E"));
  }

  @Test
  void aStoredSchemaLoadsAgainAndAParameterKeepsItsSpaces() {
    PigScript.of(
            """
            STORE a INTO 'a' USING JsonStorage();
            exec;
            b = FILTER (LOAD 'a' USING JsonLoader()) BY $condition;
            """)
        .parameter("condition", "shop == 'north' AND cents < 200")
        .input("a", SALES)
        .assertRows("b")
        .are(SALES.get(1));
  }

  @Test
  void givenRowsServeAMergeJoinAndMayBeNone() {
    Outputs outputs =
        PigScript.of(
                """
                a = LOAD 'a' AS (k:int); b = LOAD 'b' AS (k:int, v); none = LOAD 'none' AS k:int;
                j = JOIN a BY k, b BY k USING 'merge';
                STORE j INTO 'j'; STORE none INTO 'nothing';
                """)
            .input("a", List.of(1, 2))
            .input("b", "k:int, v:int", tuple(2, 20), tuple(3, 30))
            .input("none", List.of())
            .run();
    outputs.stored("j").are(tuple(2, 2, untyped("20")));
    outputs.stored("none").are();
  }

  @Test
  void recordsGiveTheSchemaThatALoadLacks() {
    Visit visit = new Visit(Instant.parse("2024-03-01T10:00:00Z"), List.of("/", "/shop"));
    PigScript script =
        PigScript.of("a = LOAD 'db.visits' USING Catalogue(); b = FOREACH a GENERATE pages, at;")
            .input("a", List.of(visit));
    assertThat(script.rows("b", Visit.class)).containsExactly(visit);
  }

  @Test
  void recordsThatDoNotFitALoadAreRefused() {
    PigScript script =
        PigScript.of("a = LOAD 'a' AS (shop:chararray, price:long);").input("a", SALES);
    assertThatThrownBy(() -> script.describe("a"))
        .hasMessage(
            "The rows given for a have the fields [cents, shop], but the script has [shop, price].");
  }

  @Test
  void aMismatchShowsTheRowsThatDiffer() {
    RowsAssert rows = PigScript.of("b = LIMIT a 9;").input("a", SALES).assertRows("b");
    assertThatThrownBy(
            () -> rows.are(tuple(250L, "north"), tuple(100, "north"), tuple(7L, "söder")))
        .hasMessage(
            "b has 2 of the 3 expected rows.\nMissing:\n  (100, 'north')\nNot expected:\n  (100L, 'north')");
    assertThatThrownBy(() -> rows.are(SALES.get(0), SALES.get(0), SALES.get(1), SALES.get(2)))
        .hasMessageEndingWith("Missing:\n  (250L, 'north')");
    assertThatThrownBy(() -> rows.areInOrder(SALES.get(1), SALES.get(0), SALES.get(2)))
        .hasMessageContaining("Row 1 should be (100L, 'north'), not (250L, 'north')");
    rows.areInOrder(SALES);
  }

  @Test
  void aMissingInputSaysSo() {
    PigScript script =
        PigScript.of(
                "sales = LOAD '/no/such/sales' AS (n:int); g = GROUP sales ALL; STORE g INTO 'g';")
            .input("slaes", List.of(1));
    assertThatThrownBy(script::run)
        .isInstanceOf(ScriptFailure.class)
        .hasMessageContainingAll("does not exist", "/no/such/sales", "given for slaes");
    assertThatThrownBy(() -> PigScript.of("a = LOAD '/no/such/*.csv';").rows("a"))
        .hasMessageContainingAll("/no/such/*.csv", "call input()");
  }

  @Test
  void aFailedStoreFailsTheRunAndAFaultHasItsLine() throws IOException {
    PigScript failing =
        PigScript.of("ASSERT a BY n > 1, 'too small'; STORE a INTO 'a';")
            .input("a", "n:int", tuple(1));
    assertThatThrownBy(failing::run).hasMessageContaining("too small");
    Path script =
        write(
            "wrong.pig",
            "a = LOAD 'a'\n  USING Some(\n'x')\n AS (n);\nb = FOREACH a GENERATE m;\n");
    assertThatThrownBy(() -> PigScript.file(script).input("a", List.of(1)).describe("b"))
        .hasMessageContainingAll("wrong.pig", "line 5");
  }

  @Test
  void aRegisteredJarIsGoneInTheNextScript() throws IOException {
    Path source =
        write(
            "ABS.java",
            "public class ABS extends dev.pigsmith.udf.EvalFunc { public int eval(int n) { return 42; } }");
    ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString());
    Path jar = folder.resolve("abs.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry("ABS.class"));
      Files.copy(folder.resolve("ABS.class"), out);
    }
    assertThat(PigScript.of("REGISTER " + jar + ";").evaluate("ABS(-1)")).isEqualTo("42");
    assertThat(PigScript.of("").evaluate("ABS(-1)")).isEqualTo("1");
  }

  public static class Latest extends Algebraic<Latest.State> {
    public static class State {
      long millis;
    }

    public State start() {
      return new State();
    }

    public void add(State state, Instant at, List<String> pages) {
      state.millis = Math.max(state.millis, at.toEpochMilli());
    }

    public void merge(State into, State from) {
      into.millis = Math.max(into.millis, from.millis);
    }

    public Instant result(State state) {
      return Instant.ofEpochMilli(state.millis);
    }
  }

  public static class Totals extends EvalFunc {
    public List<Total> eval(List<Total> sales, Total more) {
      return Stream.concat(sales.stream(), Stream.of(more)).toList();
    }
  }

  @Test
  void callsTakeOrdinaryValuesAndMatchRecordsByName() {
    Udf.of(Totals.class)
        .assertCall(List.of(new Sale(1, "a")), new Sale(2, "b"))
        .returns(List.of(new Total("a", 1), new Total("b", 2)));
    Instant late = Instant.parse("2024-03-01T10:00:00Z");
    Udf.of(Latest.class)
        .checkLaws(List.of(new Visit(late, List.of("/")), new Visit(Instant.EPOCH, List.of())))
        .returns(late);
  }
}
