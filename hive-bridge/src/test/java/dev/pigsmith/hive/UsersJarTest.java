package dev.pigsmith.hive;

import static dev.pigsmith.hive.Scripts.lines;
import static dev.pigsmith.hive.Scripts.script;
import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.test.PigScript;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds a jar of Hive functions that is on no class path, and REGISTERs it. */
class UsersJarTest {
  @TempDir static Path folder;

  @BeforeAll
  static void buildJar() throws Exception {
    Path classes = Files.createDirectory(folder.resolve("classes"));
    List<String> javac =
        new ArrayList<>(List.of("-nowarn", "-proc:none", "-d", classes.toString()));
    try (Stream<Path> sources =
        Files.list(Path.of(UsersJarTest.class.getResource("/acme").toURI()))) {
      sources.forEach(source -> javac.add(source.toString()));
    }
    assertThat(run("javac", javac.toArray(String[]::new))).isZero();
    assertThat(
            run("jar", "cf", folder.resolve("acme.jar").toString(), "-C", classes.toString(), "."))
        .isZero();
  }

  private static int run(String tool, String... arguments) {
    return ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments);
  }

  private static PigScript with(String f, String statements, String schema, Tuple... rows) {
    return script(
            "REGISTER '" + folder.resolve("acme.jar") + "'; DEFINE f " + f + "; " + statements)
        .input("a", schema, rows);
  }

  @Test
  void aLegacyUdf() {
    assertThat(
            lines(
                with(
                    "HiveUDF('acme.Upper')",
                    "b = FOREACH a GENERATE f(s);",
                    "s:chararray",
                    tuple("né"),
                    tuple((Object) null))))
        .containsExactly("(NÉ)", "()");
  }

  @Test
  void aLegacyUdfNeverGetsANullForALargeDecimal() {
    String half = "b = FOREACH a GENERATE f(x); b = LIMIT b 9;";
    assertThat(
            lines(with("HiveUDF('acme.Half')", half, "x:bigdecimal", tuple(new BigDecimal("3")))))
        .containsExactly("(1.5)");
    PigScript large =
        with("HiveUDF('acme.Half')", half, "x:bigdecimal", tuple(new BigDecimal("1e25")));
    assertThatThrownBy(() -> large.rows("b"))
        .hasMessageContaining("too many digits for Hive's decimal(38,18)");
  }

  @Test
  void aGenericUdfGetsItsSettingsCountersAndConstants() {
    PigScript script =
        with(
                "HiveUDF('acme.Greet')",
                "b = FOREACH a GENERATE f(s, e);",
                "s:chararray, e:chararray",
                tuple("Al", "!"),
                tuple("Bo", "?"))
            .set("acme.greeting", "Hi");
    assertThat(lines(script)).containsExactly("(1 Hi Al!)", "(2 Hi Bo?)");
  }

  @Test
  void aConstantResultIsTakenFromItsType() {
    assertThat(
            lines(
                with("HiveUDF('acme.Version')", "b = FOREACH a GENERATE f();", "n:int", tuple(1))))
        .containsExactly("(1.2)");
  }

  @Test
  void anOptionThatChangesTheResultsTypeMustBeInDefine() {
    String call = "b = FOREACH a GENERATE f(n, '-array');";
    assertThatThrownBy(() -> with("HiveUDF('acme.Echo')", call, "n:int", tuple(1)).rows("b"))
        .hasMessageContaining("its constants change the type of its result")
        .hasMessageContaining("DEFINE f HiveUDF('acme.Echo', '(null,\"constant\")')");
    assertThat(lines(with("HiveUDF('acme.Echo', '(null,\"-array\")')", call, "n:int", tuple(1))))
        .containsExactly("({(1)})");
    assertThat(
            lines(
                with("HiveUDF('acme.Echo')", call.replace("-array", "-plain"), "n:int", tuple(1))))
        .containsExactly("(1)");
  }

  @Test
  void aTableFunctionGivesTwoRowsOfTwoColumns() {
    PigScript script =
        with(
            "HiveUDTF('acme.Pairs')",
            "b = FOREACH a GENERATE FLATTEN(f(s));",
            "s:chararray",
            tuple("1:0.1;2:0.2"));
    assertThat(script.describe("b")).contains("id: chararray", "weight: chararray");
    assertThat(script.rows("b")).containsExactly(tuple("1", "0.1"), tuple("2", "0.2"));
  }

  @Test
  void anEmptyCloseAddsNoRow() {
    assertThat(
            lines(
                with(
                    "HiveUDTF('acme.Pairs')",
                    "b = FOREACH a GENERATE s, f(s);",
                    "s:chararray",
                    tuple("1:a"))))
        .containsExactly("(1:a,{(1,a)})");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "b = FOREACH a GENERATE FLATTEN(f(n));",
        "b = FOREACH a GENERATE FLATTEN(f((n is null ? 0 : n)));",
        "b = FOREACH a GENERATE FLATTEN(f(n, 'literal')); b = LIMIT b 9;",
        "s = FOREACH (GROUP a ALL) GENERATE FLATTEN(a); s = ORDER s BY n; b = FOREACH s GENERATE FLATTEN(f(n));"
      })
  void rowsFromCloseArrive(String statements) {
    assertThat(lines(with("HiveUDTF('acme.Totals')", statements, "n:int", tuple(1), tuple(2))))
        .containsExactlyInAnyOrder("(so far,1)", "(so far,3)", "(in all,3)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "b = FOREACH a GENERATE n, f(n);",
        "s = FOREACH a GENERATE FLATTEN(f(n)); b = FOREACH s GENERATE FLATTEN(f((int) $1));",
        "s = STREAM a THROUGH `cat` AS (n:int); b = FOREACH s GENERATE FLATTEN(f(n));"
      })
  void rowsFromCloseAreNeverLostInSilence(String statements) {
    PigScript script = with("HiveUDTF('acme.Totals')", statements, "n:int", tuple(1), tuple(2));
    assertThatThrownBy(() -> script.rows("b"))
        .hasMessageContaining("it forwarded rows from close()");
  }

  @Test
  void aResolver() {
    assertThat(
            lines(
                with(
                    "HiveUDAF('acme.Longest')",
                    "b = FOREACH (GROUP a ALL) GENERATE f(a.s);",
                    "s:chararray",
                    tuple("a"),
                    tuple("ccc"),
                    tuple("bb"))))
        .containsExactly("(ccc)");
  }

  @Test
  void theLastStepResetsItsBuffer() {
    String all = "b = FOREACH (GROUP a ALL) GENERATE f(a.n);";
    assertThat(lines(with("HiveUDAF('acme.Largest')", all, "n:int", tuple(-7), tuple(-3))))
        .containsExactly("(-3)");
  }

  /** Two inputs give two tasks. Without a combiner, all their rows meet in the reducer. */
  @ParameterizedTest
  @CsvSource({
    "pigsmith.operators, true, 2",
    "pigsmith.operators, false, 2",
    "pig.exec.nocombiner, true, 1"
  })
  void anAggregateHasOneBufferForAGroupInATask(String setting, String value, int partials) {
    Tuple[] rows = IntStream.range(0, 20_000).mapToObj(n -> tuple(n % 2)).toArray(Tuple[]::new);
    PigScript script =
        with(
                "HiveUDAF('acme.Steps')",
                "u = UNION a, c; b = FOREACH (GROUP u ALL) GENERATE f(u.n, 'sum');",
                "n:int",
                rows)
            .input("c", "n:int", tuple(5), tuple(7))
            .set(setting, value);
    assertThat(lines(script)).containsExactly("(sum 10012 in " + partials + ")");
  }

  @Test
  void aRequiredFileIsFoundByItsBareName() throws IOException {
    Path words = Files.writeString(folder.resolve(UUID.randomUUID() + ".txt"), "pig");
    assertThat(
            lines(
                with(
                    "HiveUDF('acme.Listed')",
                    "b = FOREACH a GENERATE f('" + words + "');",
                    "n:int",
                    tuple(1))))
        .containsExactly("(pig)");
  }

  @Test
  void aMapKeepsItsKeysTypeAcrossAShuffle() {
    String keys =
        "DEFINE keys HiveUDF('map_keys'); m = FOREACH a GENERATE f(n, 'x') AS m; g = GROUP m ALL; r = FOREACH g GENERATE FLATTEN(m); b = FOREACH r GENERATE FLATTEN(keys($0));";
    assertThat(with("HiveUDF('map')", keys, "n:int", tuple(7)).rows("b")).containsExactly(tuple(7));
  }

  @Test
  void eachMapHasItsOwnTypeOfKeys() {
    String maps =
        """
        DEFINE keys HiveUDF('map_keys');
        m = FOREACH a GENERATE f(n, 'x') AS ints, f(n + 1L, 'y') AS longs, zips;
        b = FOREACH m GENERATE FLATTEN(keys(ints)) AS i, FLATTEN(keys(longs)) AS l, FLATTEN(keys(zips)) AS z, ints#'7' AS x, longs#'8' AS y;
        """;
    assertThat(
            with("HiveUDF('map')", maps, "n:int, zips:map[chararray]", tuple(7, Map.of("007", "z")))
                .rows("b"))
        .containsExactly(tuple(7, 8L, "007", "x", "y"));
  }

  @Test
  void hivesOwnAggregatesKeepTheOrderOfOneTaskAndSkipANull() {
    String all = "b = FOREACH (GROUP a ALL) GENERATE f(a.x);";
    assertThat(lines(with("HiveUDAF('collect_list')", all, "x:int", tuple(1), tuple(2), tuple(3))))
        .containsExactly("({(1),(2),(3)})");
    assertThat(
            with(
                    "HiveUDAF('sum')",
                    all,
                    "x:bigdecimal",
                    tuple((Object) null),
                    tuple(BigDecimal.ONE),
                    tuple(BigDecimal.TEN))
                .rows("b"))
        .containsExactly(tuple(new BigDecimal("11")));
  }

  @Test
  void aWindowGivesALibrarysAggregateEachFrameInOneBuffer() {
    String over =
        "DEFINE w OVER('ORDER BY n', 'f(n) AS r'); c = FOREACH (GROUP a ALL) GENERATE FLATTEN(w(a)); b = FOREACH (FILTER c BY n == 3) GENERATE r;";
    String group = "b = FOREACH (GROUP a ALL) GENERATE f(a.n);";
    assertThat(lines(with("HiveUDAF('acme.Steps')", over, "n:int", tuple(1), tuple(2), tuple(3))))
        .isEqualTo(
            lines(with("HiveUDAF('acme.Steps')", group, "n:int", tuple(1), tuple(2), tuple(3))));
  }

  @Test
  void foldedConstantsKeepTheTypesOfWhatTheyHold() {
    String calls =
        "DEFINE values HiveUDF('map_values'); DEFINE arr HiveUDF('array');"
            + "b = FOREACH a GENERATE f(values(TOMAP('a', 9, 'b', 10))), f((n IS NULL ? null : arr(10, n)));";
    assertThat(lines(with("HiveUDF('sort_array')", calls, "n:int", tuple(2))))
        .containsExactly("({(9),(10)},{(2),(10)})");
  }

  @Test
  void anArrayOfStructsWithOneFieldStaysOne() {
    String calls =
        "DEFINE one HiveUDF('named_struct', '(\"x\",null)'); DEFINE arr HiveUDF('array'); b = FOREACH a GENERATE f(arr(one(10), one(n)), 'x');";
    assertThat(lines(with("HiveUDF('sort_array_by')", calls, "n:int", tuple(2))))
        .containsExactly("({(2),(10)})");
  }

  @Test
  void aLoadedKeyThatMeetsNumberKeysIsNotRewritten() {
    String calls =
        "DEFINE pairs HiveUDF('map'); b = FOREACH a GENERATE f((zips IS NULL ? pairs(n, 'none') : zips));";
    assertThatThrownBy(
            () ->
                with(
                        "HiveUDF('map_keys')",
                        calls,
                        "n:int, zips:map[chararray]",
                        tuple(7, Map.of("007", "z")))
                    .rows("b"))
        .hasMessageContaining("has met another map");
  }
}
