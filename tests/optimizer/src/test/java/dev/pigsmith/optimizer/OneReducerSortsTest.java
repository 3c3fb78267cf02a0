package dev.pigsmith.optimizer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Slow;
import dev.pigsmith.test.PigScript;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.WriterAppender;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Slow
class OneReducerSortsTest {
  private static final String ONE_REDUCER = "one reducer sorts, so no job samples its keys";

  @TempDir Path folder;

  private Supplier<PigScript> script(String statements) throws IOException {
    Random random = new Random(1);
    List<String> lines =
        IntStream.range(0, 300)
            .mapToObj(
                i ->
                    i
                        + "\t"
                        + (i % 9 == 0 ? "" : random.nextInt(20) - 10)
                        + "\t"
                        + "bac".charAt(i % 3))
            .toList();
    Path file = Files.write(folder.resolve("in"), lines);
    return () ->
        PigScript.of(
            "a = LOAD '%s' AS (n:int, k:int, s:chararray);\n%s"
                .formatted(file, statements.replace("$in", file.toString())));
  }

  /** Counts the jobs as Hadoop's submitter logs them. */
  private static int jobsOf(Runnable script) {
    StringWriter text = new StringWriter();
    WriterAppender listener = new WriterAppender(new PatternLayout("%m%n"), text);
    Logger log = Logger.getLogger("org.apache.hadoop.mapreduce.JobSubmitter");
    log.setLevel(Level.INFO);
    log.addAppender(listener);
    try {
      script.run();
    } finally {
      log.removeAppender(listener);
    }
    return (int)
        text.toString().lines().filter(line -> line.startsWith("number of splits")).count();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          1 | b = ORDER a BY k DESC, n;
          1 | b = ORDER (LOAD '$in') BY *;
          1 | b = FOREACH (LIMIT (ORDER (FILTER a BY n > 5) BY s, n DESC PARALLEL 3) 7) GENERATE s, n + 1;
          1 | b = LIMIT (FILTER (ORDER a BY n DESC) BY k > 0) 7;
          1 | b = ORDER (UNION a, (FOREACH (LOAD '$in') GENERATE -1 - (int) $0, (int) $1, (chararray) $2)) BY $0;
          2 | b = ORDER (FOREACH (GROUP a BY k) GENERATE group, COUNT_STAR(a)) BY $1, $0;
          2 | c = LOAD '$in' AS (m:int, k:int); b = LIMIT (ORDER (JOIN a BY k FULL, c BY k) BY n, m) 40;
          2 | c = LOAD '$in' AS (m:int); b = ORDER (JOIN a BY k, c BY m USING 'replicated') BY n;
          2 | c = LIMIT (ORDER a BY n) 9; b = FOREACH (GROUP c BY s) GENERATE group, SUM(c.n);
          2 | b = ORDER (LIMIT (ORDER a BY n) 9) BY s, n;
          """)
  void theRowsAreThoseOfPigsJobs(int jobs, String statements) throws IOException {
    BothWays run = BothWays.inOrder(script(statements));
    assertThat(run.explanation()).contains(ONE_REDUCER);
    assertThat(run.rows()).isNotEmpty();
    PigScript counted = script(statements).get();
    assertThat(jobsOf(() -> counted.rows("b"))).isEqualTo(jobs);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "b = RANK (LIMIT (ORDER a BY n DESC) 5);",
        "c = RANK a BY k; b = ORDER c BY n;",
        "c = LOAD '$in' AS (m:int); few = FOREACH (GROUP c ALL) GENERATE COUNT(c) / 50 AS n; b = LIMIT (ORDER (FILTER a BY n > few.n) BY n) 5;",
        "c = LIMIT (ORDER a BY n) 30; b = ORDER (UNION (FILTER c BY k > 0), (FILTER c BY k < -5)) BY n;",
        "c = FOREACH (GROUP a ALL) GENERATE COUNT(a) / 100 AS n; b = LIMIT (ORDER a BY n DESC) c.n;",
        "b = STREAM (LIMIT (ORDER a BY n) 3) THROUGH `cat`;",
        "b = ORDER (FILTER a BY n < 0) BY n;"
      })
  void soAreTheyBesideRanksScalarsAndSplits(String statements) throws IOException {
    assertThat(BothWays.inOrder(script(statements)).explanation()).contains(ONE_REDUCER);
  }

  /** Orders rows from the greatest down. */
  @SuppressWarnings({"deprecation", "unchecked"}) // ORDER ... USING takes no other class.
  public static final class Backwards extends org.apache.pig.ComparisonFunc {
    @Override
    public int compare(Tuple a, Tuple b) {
      return b.compareTo(a);
    }
  }

  @Test
  void aSortWithAComparatorKeepsItsJobs() throws IOException {
    String comparator = Backwards.class.getName().replace("$", "\\$");
    BothWays run = BothWays.inOrder(script("b = LIMIT (ORDER a BY * USING " + comparator + ") 2;"));
    assertThat(run.explanation()).contains("keys first, because it has a comparator of its own");
  }

  @Test
  void aSortWithAComparatorTakesAStorerWithArguments() throws IOException {
    String comparator = Backwards.class.getName().replace("$", "\\$");
    script(
            "b = LIMIT a 3; c = FOREACH (CROSS a, b) GENERATE $0; STORE (ORDER c BY * USING %s) INTO '%s/out' USING PigStorage(',');"
                .formatted(comparator, folder))
        .get()
        .writingFiles()
        .run();
    assertThat(folder.resolve("out/_SUCCESS")).exists();
  }

  @Test
  void anotherOutputIsLoadedBeforeTheSortOverwritesIt() throws IOException {
    Files.createDirectory(folder.resolve("old"));
    Files.writeString(folder.resolve("old/part-0"), "kept\n");
    script(
            """
            STORE (ORDER a BY n) INTO '$in/../old' USING PigStorage(',', '-overwrite true');
            STORE (LOAD '$in/../old/part*') INTO '$in/../copy';
            """
                .replace("$in/..", folder.toString()))
        .get()
        .writingFiles()
        .run();
    assertThat(folder.resolve("copy/part-m-00000")).hasContent("kept");
    assertThat(Files.readAllLines(folder.resolve("old/part-r-00000"))).hasSize(300);
  }

  @ParameterizedTest
  @ValueSource(strings = {"PigStorage()", "PigStorage(',', '-overwrite true')"})
  void aStoreIntoANewFolderIsOneJob(String storer) throws IOException {
    String store =
        "STORE (ORDER a BY n) INTO '%s' USING %s;".formatted(folder.resolve("out"), storer);
    assertThat(jobsOf(script(store).get().writingFiles()::run)).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "b = ORDER a BY n PARALLEL 2;",
        "SET default_parallel 2; b = ORDER a BY n;",
        "SET pig.exec.reducers.bytes.per.reducer 2000; b = ORDER a BY n;"
      })
  void aSortThatMayHaveSeveralReducersKeepsItsSample(String statements) throws IOException {
    assertThat(BothWays.inOrder(script(statements)).explanation())
        .contains("a job samples its keys first");
  }
}
