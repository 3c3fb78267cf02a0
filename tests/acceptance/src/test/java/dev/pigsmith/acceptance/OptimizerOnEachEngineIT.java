package dev.pigsmith.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is gained inside a task is gained on Tez too. */
class OptimizerOnEachEngineIT {
  @TempDir Path folder;

  /** Returns all that the launcher says of job.pig. */
  private String run(String engine) throws Exception {
    Outcome outcome =
        Outcome.of(
            Project.command(
                folder,
                Project.launcher(),
                "run",
                "--verbose",
                "--explain",
                "-x",
                engine,
                "job.pig"));
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome.out() + outcome.err();
  }

  private List<String> lines(String output) throws Exception {
    String part =
        Project.files(folder.resolve(output)).stream()
            .filter(name -> name.startsWith("part-"))
            .findAny()
            .orElseThrow();
    return Files.readAllLines(folder.resolve(output).resolve(part));
  }

  @ParameterizedTest
  @ValueSource(strings = {"local", "tez_local"})
  void linesAreTestedEarlyAndCountedAndRowsArePacked(String engine) throws Exception {
    Files.write(
        folder.resolve("in"),
        IntStream.range(0, 6000).mapToObj(n -> n + "\t" + n % 2 + "\tunread").toList());
    Files.writeString(
        folder.resolve("job.pig"),
        """
        a = LOAD 'in' AS (n:int, k:int, text:chararray);
        kept = FILTER a BY n >= 1000;
        groups = GROUP kept BY k;
        b = FOREACH groups { r = ORDER kept BY n DESC; GENERATE group, FIRST(r.n), MEDIAN(kept.n); };
        STORE b INTO 'out';
        """);
    assertThat(run(engine))
        .contains(
            "the loader tests each line before it makes a row",
            "text that the GROUP does not read is left out",
            "rows are read in batches",
            "a key's rows cross the shuffle together",
            "lines are written in blocks",
            "Successfully read 6000 records");
    assertThat(lines("out")).containsExactly("0\t(5998)\t3499.0", "1\t(5999)\t3500.0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"local", "tez_local"})
  void blocksOfLinesKeepEmptyLinesAndBagsInPlaceAndEachRowIsCounted(String engine)
      throws Exception {
    Files.write(folder.resolve("in"), IntStream.range(0, 20_000).mapToObj(n -> "" + n).toList());
    Files.writeString(
        folder.resolve("job.pig"),
        """
        a = LOAD 'in' AS (n:int);
        mixed = FOREACH a GENERATE n, (n % 999 == 0 ? org.apache.pig.builtin.TOBAG(n) : null), TOMAP('é', TOBAG(n)), CONCAT('é', (chararray) n);
        STORE mixed INTO 'mixed';
        exec;
        a = LOAD 'in' AS (n:int);
        sparse = FOREACH a GENERATE (n % 300 == 1 ? SPRINTF('%40000d', n) : null);
        STORE sparse INTO 'sparse';
        """);
    assertThat(run(engine))
        .contains(
            "line 3, mixed: lines are written in blocks",
            "line 7, sparse: lines are written in blocks")
        .containsPattern("stored 20000 records .*mixed")
        .containsPattern("stored 20000 records .*sparse");
    assertThat(lines("mixed"))
        .isEqualTo(
            IntStream.range(0, 20_000)
                .mapToObj(
                    n ->
                        (n % 999 == 0 ? "N\t{(N)}\t[é#{(N)}]\téN" : "N\t\t[é#{(N)}]\téN")
                            .replace("N", "" + n))
                .toList());
    assertThat(lines("sparse"))
        .isEqualTo(
            IntStream.range(0, 20_000)
                .mapToObj(n -> n % 300 == 1 ? "%40000d".formatted(n) : "")
                .toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"local", "tez_local"})
  void twoStoresOfAJobGetEachLineOnceAndManyKeysAreLookedUpAhead(String engine) throws Exception {
    Files.write(
        folder.resolve("in"),
        IntStream.range(0, 20_000).mapToObj(n -> n + "\t" + n % 5000).toList());
    Files.writeString(
        folder.resolve("job.pig"),
        """
        a = LOAD 'in' AS (n:int, k:chararray);
        sums = FOREACH (GROUP a BY k) GENERATE group, SUM(a.n) AS total;
        SPLIT sums INTO low IF total < 40000, high OTHERWISE;
        STORE low INTO 'low';
        STORE high INTO 'high';
        """);
    assertThat(run(engine))
        .contains("keys are looked up ahead", "each line is written in one piece");
    List<String> sums =
        IntStream.range(0, 5000).mapToObj(k -> k + "\t" + (4 * k + 30_000)).toList();
    assertThat(lines("low").stream().sorted())
        .isEqualTo(sums.subList(0, 2500).stream().sorted().toList());
    assertThat(lines("high").stream().sorted())
        .isEqualTo(sums.subList(2500, 5000).stream().sorted().toList());
  }

  @Test
  void localTezGetsTheFileSystemThatStartsNoPrograms() throws Exception {
    Files.writeString(folder.resolve("in"), "1\n");
    Files.writeString(
        folder.resolve("files.js"),
        """
        kind.outputSchema = "name:chararray";
        function kind(n) {
          return org.apache.hadoop.fs.FileContext.getLocalFSFileContext().getDefaultFileSystem().getClass().getSimpleName();
        }
        """);
    Files.writeString(
        folder.resolve("job.pig"),
        """
        REGISTER 'files.js' USING javascript AS f;
        b = FOREACH (LOAD 'in') GENERATE f.kind($0);
        STORE b INTO 'out';
        """);
    run("tez_local");
    assertThat(lines("out")).containsExactly("NioFs");
  }

  @Test
  void besideAReplicatedTableTezCountsEachLineAndPlansStocksReducers() throws Exception {
    Files.write(folder.resolve("in"), IntStream.range(0, 1000).mapToObj(n -> "" + n).toList());
    Files.writeString(folder.resolve("few"), "950\n");
    Files.writeString(
        folder.resolve("job.pig"),
        """
        a = FILTER (LOAD 'in' AS (n:int)) BY n > 900;
        j = JOIN a BY n, (LOAD 'few' AS (m:int)) BY m USING 'replicated';
        b = FOREACH (GROUP j BY n) GENERATE group, COUNT(j);
        STORE b INTO 'out';
        """);
    // Stock has a task for each LOAD, and 1 * 0.7 * 10 * 0.7 reducers, rounded up.
    assertThat(run("tez_local"))
        .contains(
            "rows are read in batches",
            "a table aggregates",
            "Successfully read 1000 records",
            "Total estimated parallelism is 7");
  }
}
