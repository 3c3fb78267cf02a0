package dev.pigsmith.storage;

import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.support.Slow;
import dev.pigsmith.support.SteppingFiles;
import dev.pigsmith.test.PigScript;
import dev.pigsmith.test.RowsAssert;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.data.Tuple;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A STORE with {@code existing=} adds to a table, replaces a part of it, or changes nothing. */
@Slow
class GrowingTablesTest {
  private static final String COLUMNS = "year:int, day:chararray, n:int";

  @TempDir Path folder;

  private PigScript script(String text) {
    return PigScript.of(text.replace("'@", "'" + folder + "/"))
        .importing(CsvStorage.class)
        .writingFiles();
  }

  private void store(String into, String using, Tuple... rows) {
    script("STORE a INTO '@%s' USING %s;".formatted(into, using)).input("a", COLUMNS, rows).run();
  }

  private static String using(TableFormat format, String partition, String existing) {
    return "%s('partition=%s', 'existing=%s')"
        .formatted(format.storer.getSimpleName(), partition, existing);
  }

  private RowsAssert rows(TableFormat format) {
    return script(
            "t = LOAD '@t' USING %s() AS (%s);".formatted(format.loader.getSimpleName(), COLUMNS))
        .assertRows("t");
  }

  private void assertRefused(ThrowingCallable store, String... words) throws IOException {
    List<String> before = SteppingFiles.state(folder);
    assertThatThrownBy(store).hasMessageContainingAll(words);
    assertThat(SteppingFiles.state(folder)).isEqualTo(before);
  }

  @ParameterizedTest
  @EnumSource(TableFormat.class)
  void daysAreAddedAndReplaced(TableFormat format) throws IOException {
    store("t", using(format, "year,day", "add"), tuple(1, "a:b", 1), tuple(1, "c", 2));
    store("t", using(format, "year,day", "add"), tuple(1, null, 3), tuple(2, "c", 4));
    store("t", using(format, "year,day", "replace"), tuple(1, "a:b", 5), tuple(3, "c", 6));
    store("t", using(format, "year,day", "replace"));
    assertRefused(
        () -> store("t", using(format, "year,day", "add"), tuple(4, "c", 7), tuple(2, "c", 8)),
        "year=2/day=c",
        "existing=replace");

    rows(format)
        .are(
            tuple(1, "a:b", 5),
            tuple(1, "c", 2),
            tuple(1, null, 3),
            tuple(2, "c", 4),
            tuple(3, "c", 6));
    assertThat(folder.toFile().list()).containsExactly("t");
    assertThat(folder.resolve("t/_SUCCESS")).exists();
  }

  @Test
  void aStoreIntoOneFolderOfATableLeavesTheOthers() {
    store("t/year=1", using(TableFormat.CSV, "day", "add"), tuple(1, "a", 1), tuple(1, "b", 2));
    store("t/year=2", using(TableFormat.CSV, "day", "add"), tuple(2, "a", 3));
    store("t/year=1/day=a", "CsvStorage('existing=replace')", tuple(1, "a", 4));
    rows(TableFormat.CSV).are(tuple(1, "a", 4), tuple(1, "b", 2), tuple(2, "a", 3));
    assertThat(folder.toFile().list()).containsExactly("t");
  }

  @Test
  void aLinkedTableIsChangedWhereItIs() throws IOException {
    store("disk/real", "CsvStorage()", tuple(1, "a", 1));
    Files.createSymbolicLink(folder.resolve("t"), Path.of("disk/real"));
    store("t", "CsvStorage('existing=replace')", tuple(1, "a", 2));
    assertThat(folder.resolve("t")).isSymbolicLink();
    rows(TableFormat.CSV).are(tuple(1, "a", 2));
  }

  @ParameterizedTest
  @EnumSource(TableFormat.class)
  void aScriptReplacesWhatItReadsUnlessItFails(TableFormat format) throws IOException {
    String storer = format.storer.getSimpleName();
    store("t", storer + "()", tuple(1, "a", 1), tuple(1, "a", 3), tuple(1, "a", 2));
    String text =
        "a = LOAD '@t' USING %s() AS (%s); b = ORDER (FILTER a BY n > 1) BY n DESC; ASSERT b BY n < $most, 'too large';"
                .formatted(format.loader.getSimpleName(), COLUMNS)
            + "STORE b INTO '@t' USING %s('existing=replace');".formatted(storer);
    assertRefused(script(text).parameter("most", "3")::run, "too large");
    script(text).parameter("most", "4").run();
    rows(format).are(tuple(1, "a", 3), tuple(1, "a", 2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      t                  | CsvStorage('partition=year,day')                      | existing=add
      t                  | CsvStorage('existing=replace')                        | holds year=1, which does not fit a STORE without partition=
      t                  | CsvStorage('existing=add')                            | needs partition=
      t                  | CsvStorage('partition=day,year', 'existing=add')      | holds year=1, which does not fit partition=day,year
      t                  | CsvStorage('partition=year', 'existing=replace')      | holds year=1/day=a
      t                  | CsvStorage('partition=year,day,n', 'existing=add')    | leaves no column
      t                  | JsonStorage('partition=year,day', 'existing=add')     | in CSV, and the STORE writes JSON
      t                  | ParquetStorer('partition=year,day', 'existing=add')   | in CSV, and the STORE writes Parquet
      t/year=2           | CsvStorage('partition=year')                          | inside year=2
      t/year=1/day=a     | ParquetStorer('existing=replace')                     | in CSV, and the STORE writes Parquet
      t/year=2/day=b     | JsonStorage('existing=replace')                       | in CSV, and the STORE writes JSON
          t/day=b            | CsvStorage('existing=replace')                        | holds year=1
          t/_SUCCESS         | CsvStorage('existing=replace')                        | is a file
      """)
  void aStoreThatWouldSpoilTheTableIsRefused(String into, String using, String words)
      throws IOException {
    store("t", "CsvStorage('partition=year,day')", tuple(1, "a", 1));
    assertRefused(() -> store(into, using, tuple(2, "b", 2)), words);
  }

  @Test
  void aFolderThatAnotherProgramSpeltOtherwiseIsTheSamePartition() throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("t/year=01/day=a%20b")).resolve("a.csv"), "n\n1\n");
    assertRefused(
        () -> store("t", using(TableFormat.CSV, "year,day", "add"), tuple(1, "a b", 2)),
        "already has year=01/day=a%20b");
    store("t", using(TableFormat.CSV, "year,day", "replace"), tuple(1, "a b", 2));
    rows(TableFormat.CSV).are(tuple(1, "a b", 2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a::day, a::n, b::year", "a::day, a::n + 1"})
  void csvWhoseColumnsHaveNoPlainAliasesTakesASecondDay(String columns) {
    String text =
        "b = FOREACH a GENERATE year; j = FOREACH (JOIN a BY year, b BY year) GENERATE %s; STORE j INTO '@t' USING CsvStorage('partition=day', 'existing=add');";
    script(text.formatted(columns)).input("a", COLUMNS, tuple(1, "a", 1)).run();
    script(text.formatted(columns)).input("a", COLUMNS, tuple(1, "b", 1)).run();
    assertThat(folder.resolve("t").toFile().list()).contains("day=a", "day=b");
  }

  @ParameterizedTest
  @EnumSource(TableFormat.class)
  void aDayFromAJoinLoadsWithTheOthers(TableFormat format) {
    String joined =
        "%1$s = FOREACH a GENERATE *; b = FOREACH a GENERATE year AS y; j = FOREACH (JOIN %1$s BY year, b BY y) GENERATE year, day, n; STORE j INTO '@t' USING "
            + using(format, "day", "add")
            + ";";
    script(joined.formatted("first")).input("a", COLUMNS, tuple(1, "a", 1)).run();
    store("t", using(format, "day", "add"), tuple(1, "b", 2));
    script(joined.formatted("second")).input("a", COLUMNS, tuple(1, "c", 3)).run();
    rows(format).are(tuple(1, "a", 1), tuple(1, "b", 2), tuple(1, "c", 3));
    script(
            "t = FOREACH (LOAD '@t' USING %s()) GENERATE (int) n;"
                .formatted(format.loader.getSimpleName()))
        .assertRows("t")
        .are(tuple(1), tuple(2), tuple(3));
  }

  @ParameterizedTest
  @EnumSource(names = {"PARQUET", "JSON"})
  void aJoinThatWouldRenameAColumnIsRefused(TableFormat format) throws IOException {
    String joined =
        "b = FOREACH a GENERATE year, n + 1 AS n; j = FOREACH (JOIN a BY year, b BY year) GENERATE day, %s; STORE j INTO '@t' USING "
            + using(format, "day", "add")
            + ";";
    script(joined.formatted("a::n")).input("a", COLUMNS, tuple(1, "a", 1)).run();
    assertRefused(
        script(joined.formatted("a::n, b::n")).input("a", COLUMNS, tuple(1, "b", 5))::run,
        "has the column n, and the STORE has a::n");
    script(joined.formatted("a::n AS n, b::n AS m")).input("a", COLUMNS, tuple(1, "b", 5)).run();
    script("t = LOAD '@t' USING %s() AS (n:int, m:int);".formatted(format.loader.getSimpleName()))
        .assertRows("t")
        .are(tuple(1, null), tuple(5, 6));

    String other = joined.replace("@t", "@u");
    script(other.formatted("a::n, b::n")).input("a", COLUMNS, tuple(1, "a", 1)).run();
    assertRefused(
        script(other.formatted("b::n")).input("a", COLUMNS, tuple(1, "b", 5))::run,
        "has the column a::n, and the STORE has n");
    script(other.formatted("b::n AS b_n")).input("a", COLUMNS, tuple(1, "b", 5)).run();
    script("u = LOAD '@u' USING %s();".formatted(format.loader.getSimpleName()))
        .assertRows("u")
        .are(tuple(1, 2, "a"), tuple(null, 6, "b"));
  }

  @Test
  void anAsThatRenamedInOrderIsRefusedOnceADayHasAddedAColumn() {
    String store = "STORE a INTO '@t' USING JsonStorage('partition=day', 'existing=add');";
    String load = "t = LOAD '@t' USING JsonLoader() AS (id:int, total:int);";
    script(store).input("a", "day:int, id:int, n:int", tuple(1, 2, 3)).run();
    script(load).assertRows("t").are(tuple(2, 3));
    script(store).input("a", "day:int, id:int, n:int, m:int", tuple(2, 2, 3, 4)).run();
    assertThatThrownBy(() -> script(load).rows("t")).hasMessageContaining("has no column total");
  }

  private void storeDays(String day, String... texts) {
    script(
            "b = FOREACH a GENERATE %s AS day, 1 AS n; STORE b INTO '@t' USING %s;"
                .formatted(day, using(TableFormat.CSV, "day", "replace")))
        .input("a", "s:chararray", Stream.of(texts).map(text -> tuple(text)).toArray(Tuple[]::new))
        .run();
  }

  @Test
  void aDayThatWasADatetimeIsNotDoubledByItsText() throws IOException {
    storeDays("ToDate(s)", "2026-05-03");
    assertRefused(() -> storeDays("s", "2026-05-03"), "the same time as day=2026-05-03");
  }

  @Test
  void aWholeNumberReplacesTheFolderOfItsDouble() {
    storeDays("(double) s", "3");
    storeDays("(int) s", "3");
    assertThat(folder.resolve("t").toFile().list()).contains("day=3.0").doesNotContain("day=3");
  }

  @ParameterizedTest
  @CsvSource({"1.10, (double) s", "1E5, (int) (double) s", "2026-05, ToDate(s)"})
  void textThatOnlyReadsAsTheValueIsNotReplaced(String text, String day) throws IOException {
    storeDays("s", text);
    assertRefused(() -> storeDays(day, text), "day=" + text + ", which may or may not mean");
  }

  @Test
  void aNumberThatOnlyRoundsToTheValueIsNotReplaced() {
    storeDays("(int) s", "16777217");
    storeDays("(float) s", "16777216");
    assertThat(folder.resolve("t").toFile().list()).contains("day=16777217", "day=1.6777216E7");
  }

  @Test
  void oneValueInTwoSpellingsIsRefused() throws IOException {
    assertRefused(() -> storeDays("(bigdecimal) s", "1.0", "1.00"), "would get both day=1.0");
    storeDays("(bigdecimal) s", "1");
    assertRefused(() -> storeDays("(bigdecimal) s", "1.0", "1.00"), "would get both day=1.0");
  }

  @Test
  void equalDecimalsAreOnePartition() throws IOException {
    String store = "STORE a INTO '@t' USING CsvStorage('partition=k', 'existing=add');";
    script(store).input("a", "k:bigdecimal, n:int", tuple(new BigDecimal("1.50"), 1)).run();
    assertRefused(
        script(store).input("a", "k:bigdecimal, n:int", tuple(new BigDecimal("1.5"), 1))::run,
        "already has k=1.50");
  }

  @Test
  void csvWithoutAHeaderTakesNeitherAHeaderNorANewColumn() throws IOException {
    String store =
        "STORE a INTO '@t' USING CsvStorage('partition=day', 'existing=add', 'header=%s');";
    script(store.formatted(false)).input("a", "day:int, n:int", tuple(1, 1)).run();
    script(store.formatted(false)).input("a", "day:int, n:int", tuple(2, 1)).run();
    assertRefused(
        script(store.formatted(true)).input("a", "day:int, n:int", tuple(3, 1))::run,
        "does not fit the header");
    assertRefused(
        script(store.formatted(false)).input("a", "day:int, n:int, m:int", tuple(3, 1, 1))::run,
        "same columns");
  }

  @Test
  void aUnionThatGoesStraightIntoAStreamKeepsEachRow() {
    List<Tuple> many = IntStream.range(0, 3000).mapToObj(n -> tuple(1, "a", n)).toList();
    store("t", "CsvStorage()", many.toArray(Tuple[]::new));
    store("none", "CsvStorage()");
    String load = "%s = LOAD '@%s' USING CsvStorage() AS (" + COLUMNS + ");";
    assertThat(
            script(
                    load.formatted("a", "t")
                        + load.formatted("b", "none")
                        + "u = UNION a, b; s = STREAM u THROUGH `cat` AS ("
                        + COLUMNS
                        + ");")
                .rows("s"))
        .containsExactlyInAnyOrderElementsOf(many);
  }

  @Test
  void theStoredSchemaGainsALaterDaysColumns() throws IOException {
    String store = "STORE a INTO '@t' USING JsonStorage('partition=day', 'existing=add');";
    script(store).input("a", "day:int, n:int", tuple(1, 1)).run();
    script(store).input("a", "s:chararray, day:int, n:long", tuple("007", 2, 1L << 40)).run();
    assertRefused(
        script(store).input("a", "day:int, s:int", tuple(3, 3))::run, "column s as chararray");
    script("t = LOAD '@t' USING JsonLoader();")
        .assertRows("t")
        .are(tuple(1L, null, "1"), tuple(1L << 40, "007", "2"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "old = LOAD '@t' USING CsvStorage(); STORE old INTO '@backup'; #",
        "# old = LOAD '@t/day=*' USING CsvStorage(); STORE old INTO '@backup';",
        "# later = LOAD '@t' USING CsvStorage(); STORE later INTO '@copy';",
        "a = LOAD '@t' USING CsvStorage() AS (n:int, day:chararray); STORE a INTO '@backup'; #",
        "# STORE a INTO '@t/day=z' USING CsvStorage();"
      })
  void anotherUseOfTheTableInTheSameBatchIsRefused(String text) throws IOException {
    String change = "STORE a INTO '@t' USING CsvStorage('partition=day', 'existing=replace');";
    store("t", using(TableFormat.CSV, "day", "add"), tuple(1, "a", 1));
    store("in", "PigStorage()", tuple(1, "a", 2));
    assertRefused(
        script("a = LOAD '@in' AS (" + COLUMNS + ");" + text.replace("#", change))::run, "exec;");
  }

  @Test
  void aJsonDayWhoseTupleHasOtherNamesIsRefused() throws IOException {
    String store = "STORE a INTO '@t' USING JsonStorage('partition=day', 'existing=add');";
    script(store).input("a", "day:int, p:(x:int, y:int)", tuple(1, tuple(1, 2))).run();
    assertRefused(
        script(store).input("a", "day:int, p:(u:int, v:int)", tuple(2, tuple(3, 4)))::run,
        "column p as (x:int, y:int)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"STORE a INTO '@u';", "keep(a);"})
  void aStoreIsNeverRepeatedInPlaceOfAnother(String second) {
    String text =
        """
        DEFINE keep(r) RETURNS void { STORE $r INTO '@u'; };
        a = LOAD '@in' AS (%s);
        STORE a INTO '@t' USING CsvStorage('existing=replace');
        exec;
        %s
        b = LOAD '@t' USING CsvStorage();
        STORE b INTO '@v';
        """;
    store("in", "PigStorage()", tuple(1, "a", 2));
    assertThatThrownBy(script(text.formatted(COLUMNS, second))::run)
        .hasMessageContaining("again, and leave out that of line");
    assertThat(folder.resolve("v")).doesNotExist();

    script(text.formatted(COLUMNS, second + " exec;")).run();
    assertThat(folder.toFile().list()).contains("t", "u", "v");
  }

  @Test
  void aColumnThatWouldTakeTheFoldersNameIsRefused() throws IOException {
    String text =
        """
        b = FOREACH a GENERATE year, 'other' AS day;
        j = FOREACH (JOIN a BY year, b BY year) GENERATE n, a::day AS day, b::day;
        STORE j INTO '@t' USING ParquetStorer('partition=day');
        """;
    assertRefused(
        script(text).input("a", COLUMNS, tuple(1, "a", 1))::run, "b::day would be loaded as day");
  }

  @Test
  void aColumnThatALoaderWouldTakeForTheFoldersIsRefused() throws IOException {
    assertRefused(
        script(
                    "b = FOREACH a GENERATE day, n AS Day; STORE b INTO '@t' USING ParquetStorer('partition=day');")
                .input("a", COLUMNS, tuple(1, "a", 1))
            ::run,
        "the column Day would be loaded as day");
  }

  @Test
  void aDayMayUseAScalarFromTheOldRows() {
    store("t", using(TableFormat.CSV, "day", "add"), tuple(1, "a", 7));
    script(
            """
            old = LOAD '@t/*' USING CsvStorage() AS (%s);
            top = FOREACH (GROUP old ALL) GENERATE MAX(old.n) AS n;
            b = FOREACH a GENERATE year, day, n + top.n AS n;
            STORE b INTO '@t' USING %s;
            """
                .formatted(COLUMNS, using(TableFormat.CSV, "day", "add")))
        .input("a", COLUMNS, tuple(1, "b", 1))
        .run();
    rows(TableFormat.CSV).are(tuple(1, "a", 7), tuple(1, "b", 8));
  }

  @ParameterizedTest
  @EnumSource(names = {"PARQUET", "JSON"})
  void aNewColumnThatALoaderWouldTakeForAnOldOneIsRefused(TableFormat format) throws IOException {
    String store = "STORE a INTO '@t' USING " + using(format, "day", "add") + ";";
    script(store).input("a", "day:int, userId:int", tuple(1, 1)).run();
    assertRefused(
        script(store).input("a", "day:int, userId:int, user_id:int", tuple(2, 2, 3))::run,
        "differs only in case or underscores");
  }

  @Test
  void aStoreIntoOneFolderCannotGoPastTheTablesSchema() throws IOException {
    script("STORE a INTO '@t' USING JsonStorage('partition=day', 'existing=add');")
        .input("a", "day:int, n:float", tuple(1, 1f))
        .run();
    assertRefused(
        script("STORE a INTO '@t/day=2' USING JsonStorage('existing=replace');")
                .input("a", "n:double", tuple(1234567.891))
            ::run,
        "keeps one schema for all its partitions");
    script("STORE a INTO '@t/day=2' USING JsonStorage('existing=replace');")
        .input("a", "n:float, day:int", tuple(2f, 2))
        .run();
    script("t = LOAD '@t' USING JsonLoader();").assertRows("t").are(tuple(1f, "1"), tuple(2f, "2"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"t", "t/day=1", "t/*", "t/day=1/part-*"})
  void aPartOfAJsonTableLoadsWithItsStoredSchema(String location) {
    BigDecimal exact = new BigDecimal("1.123456789012345678");
    script("STORE a INTO '@t' USING JsonStorage('partition=day', 'existing=add');")
        .input("a", "day:int, n:bigdecimal", tuple(1, exact))
        .run();
    script("t = FOREACH (LOAD '@" + location + "' USING JsonLoader()) GENERATE n;")
        .assertRows("t")
        .are(tuple(exact));
  }

  @ParameterizedTest
  @EnumSource(TableFormat.class)
  void aColumnWhoseNumberedNameHasChangedIsRefused(TableFormat format) throws IOException {
    String store =
        "b = FOREACH a GENERATE %s; STORE b INTO '@t' USING " + using(format, "day", "add") + ";";
    script(store.formatted("day, n, n + 1")).input("a", COLUMNS, tuple(1, "a", 1)).run();
    assertRefused(
        script(store.formatted("day, n, year, n + 1")).input("a", COLUMNS, tuple(1, "b", 1))::run,
        "may or may not be the same one");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CSV     | n + 1          | n + 2, n + 1
          JSON    | n + 1          | n + 1, n + 2
          JSON    | n              | n, n + 1
          PARQUET | n + 2, n + 1   | n + 1
          PARQUET | (n, n + 1) AS t | (n + 2, n, n + 1) AS t
          """)
  void aDayWithOtherUnnamedColumnsIsRefused(TableFormat format, String first, String second)
      throws IOException {
    String store =
        "b = FOREACH a GENERATE day, %s; STORE b INTO '@t' USING "
            + using(format, "day", "replace")
            + ";";
    script(store.formatted(first)).input("a", COLUMNS, tuple(1, "a", 1)).run();
    script(store.formatted(first)).input("a", COLUMNS, tuple(1, "b", 1)).run();
    assertRefused(
        script(store.formatted(second)).input("a", COLUMNS, tuple(1, "c", 1))::run,
        "columns without a name");
  }

  @Test
  void filesWhoseColumnsDifferInOrderAreNotRenamedInOrder() throws IOException {
    String store = "STORE a INTO '@t' USING ParquetStorer('partition=day', 'existing=add');";
    PigScript renaming = script("t = LOAD '@t' USING ParquetLoader() AS (x:int, y:int, day:int);");
    script(store).input("a", "day:int, n:int, m:int", tuple(2, 1, 2)).run();
    script("t = LOAD '@t' USING ParquetLoader() AS (x:int, y:int, day:int);")
        .assertRows("t")
        .are(tuple(1, 2, 2));
    script(store).input("a", "day:int, m:int, n:int", tuple(1, 2, 1)).run();
    assertRefused(() -> renaming.rows("t"), "in different orders");
  }

  @Test
  void aRespeltJsonColumnStaysOneAndARenamingAsIsNeverTakenForOtherColumns() {
    String store = "STORE a INTO '@t' USING JsonStorage('partition=day', 'existing=add');";
    script(store).input("a", "day:int, k:int, userId:int", tuple(1, 0, 10)).run();
    script(store).input("a", "day:int, k:int, user_id:int", tuple(2, 0, 20)).run();
    script("t = LOAD '@t' USING JsonLoader();")
        .assertRows("t")
        .are(tuple(0, 10, "1"), tuple(0, 20, "2"));
    for (String columns : List.of("k, who, day", "page, who, at")) {
      assertThatThrownBy(
              () -> script("t = LOAD '@t' USING JsonLoader() AS (" + columns + ");").rows("t"))
          .hasMessageContaining("must use their names");
    }
  }

  @Test
  void aLaterLoadOfTheSameLocationSeesTheChange() {
    store("old", "CsvStorage()", tuple(1, "a", 1));
    script(
            "STORE a INTO '@old' USING CsvStorage('existing=replace'); exec;\nb = LOAD '@old' USING CsvStorage() AS (%s); STORE b INTO '@t' USING CsvStorage();"
                .formatted(COLUMNS))
        .input("a", COLUMNS, tuple(1, "a", 2))
        .run();
    rows(TableFormat.CSV).are(tuple(1, "a", 2));
  }

  @Test
  void theTestKitRunsNoCommandAfterAFailedStore() throws IOException {
    store("t", "CsvStorage()", tuple(1, "a", 1));
    assertRefused(
        script(
                    "ASSERT a BY n > 1, 'too small'; STORE a INTO '@new' USING CsvStorage();\nrmf %1$s/t\nmv %1$s/new %1$s/t\n"
                        .formatted(folder))
                .input("a", COLUMNS, tuple(1, "a", 1))
            ::run,
        "too small",
        "Left out rmf " + folder);
  }
}
