package dev.pigsmith.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Project;
import dev.pigsmith.support.Slow;
import dev.pigsmith.support.SteppingFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The daily job of the manual, and new days in what each release has stored. */
@Slow
class DailyJobIT {
  @TempDir Path folder;

  private Outcome run(String... arguments) throws Exception {
    return Outcome.ofLauncher(
        folder, Stream.concat(Stream.of("run"), Stream.of(arguments)).toArray(String[]::new));
  }

  @Test
  void theManualsJobRunsForThreeDaysAndIsBackfilled() throws Exception {
    String manual = Files.readString(Project.root().resolve("docs/tables.md"));
    Files.writeString(folder.resolve("daily.pig"), manual.split("```(pig)?\n", -1)[1]);
    Path logs = Files.createDirectory(folder.resolve("logs"));
    for (int day = 1; day <= 3; day++) {
      Files.writeString(
          logs.resolve("2026-05-0" + day + ".csv"), "day,page\n2026-05-0%d,/home\n".formatted(day));
      assertThat(run("-p", "day=2026-05-0" + day, "daily.pig").err())
          .isEqualTo(
              "Wrote 1 row to %s/visits\nAdded day=2026-05-0%d in %1$s/visits\n"
                  .formatted(folder, day));
    }
    Files.writeString(
        logs.resolve("2026-05-02.csv"), "2026-05-02,/home\n", StandardOpenOption.APPEND);
    assertThat(run("-p", "day=2026-05-0[23]", "daily.pig").err())
        .contains("Replaced day=2026-05-02, day=2026-05-03 in ");
    assertThat(run("-e", "a = LOAD 'visits' USING ParquetLoader(); DUMP a;").lines())
        .containsExactly("(/home,1,2026-05-01)", "(/home,2,2026-05-02)", "(/home,1,2026-05-03)");
  }

  @Test
  void theReportHasALineForEachBatchThatStoresIntoOneTable() throws Exception {
    Files.writeString(folder.resolve("in"), "a\t1\n");
    String store = "STORE a INTO 't' USING CsvStorage('partition=day', 'existing=add'); exec;";
    assertThat(
            run(
                    "-e",
                    "a = LOAD 'in' AS (day, n); "
                        + store
                        + "a = LOAD 'in' AS (day, n); ASSERT a BY n > 1; "
                        + store.replace("add", "replace"))
                .err())
        .contains("Wrote 1 row to " + folder + "/t", "Did not write to " + folder + "/t");
  }

  @ParameterizedTest
  @CsvSource({
    "ad93a63/csv, CsvStorage, CsvStorage", "ad93a63/json, JsonStorage, JsonLoader",
        "ad93a63/parquet, ParquetStorer, ParquetLoader",
    "80456e6/csv, CsvStorage, CsvStorage", "80456e6/json, JsonStorage, JsonLoader",
        "80456e6/parquet, ParquetStorer, ParquetLoader",
    "e284cac/csv, CsvStorage, CsvStorage", "e284cac/json, JsonStorage, JsonLoader"
  })
  void whatAReleaseStoredTakesANewPartition(String sample, String storer, String loader)
      throws Exception {
    // Only the latest release wrote partitions. With the others, a script named each folder itself.
    Path place = folder.resolve(sample.startsWith("ad93a63") ? "t" : "t/year=2024/shop=Bath");
    Files.createDirectories(place.getParent());
    SteppingFiles.copy(Path.of("src/test/resources/released", sample), place);
    Files.writeString(folder.resolve("in"), "777\t2024\tYork\n");
    String dump =
        "t = LOAD 't' USING %s() AS (id:long, year:int, shop:chararray); DUMP t;".formatted(loader);
    List<String> before = run("-e", dump).lines();
    String add =
        "a = LOAD 'in' AS (id:long, year:int, shop:chararray); STORE a INTO 't' USING %s('partition=year,shop', 'existing=add'); exec;"
            .formatted(storer);
    assertThat(before).isNotEmpty();
    assertThat(run("-e", add + dump).lines())
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(before.stream(), Stream.of("(777,2024,York)")).toList());
  }
}
