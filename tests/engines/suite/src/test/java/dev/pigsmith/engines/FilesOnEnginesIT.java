package dev.pigsmith.engines;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Loaders and storers get their columns in each kind of task, and a skipped row counts once. */
class FilesOnEnginesIT {
  private static final String LOADS =
      """
      l = LOAD 'l.csv' USING CsvStorage() AS (id:int);
      r = LOAD 'r.json' USING JsonLoader('junk:chararray, id:int, name:chararray', 'bad-rows=skip');
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeInputs() throws Exception {
    Files.writeString(folder.resolve("l.csv"), "junk,id\nx,1\nx,30\n");
    Files.writeString(
        folder.resolve("r.json"),
        IntStream.range(0, 60)
            .mapToObj(i -> "{\"name\":\"n%d\",\"junk\":\"x\",\"id\":%d}\n".formatted(i, i))
            .collect(joining("", "first\n", "last\n")));
  }

  private static String store(String name, String relation) {
    return "x = FOREACH (%s) GENERATE name; STORE x INTO '%s' USING CsvStorage(); exec;\n"
        .formatted(relation, name);
  }

  private List<String> names(String output) throws Exception {
    List<String> names = new ArrayList<>();
    for (String part : Project.files(folder.resolve(output))) {
      if (part.startsWith("part")) {
        List<String> lines = Files.readAllLines(folder.resolve(output).resolve(part));
        assertThat(lines).startsWith("\"name\"");
        names.addAll(lines.subList(1, lines.size()));
      }
    }
    return names;
  }

  @ParameterizedTest
  @ValueSource(strings = {"local", "tez_local"})
  void underJoinsAndSamplesOfSeveralSplits(String engine) throws Exception {
    List<String> joins = List.of("merge", "replicated", "skewed");
    String script =
        "SET mapreduce.input.fileinputformat.split.maxsize 700; SET pig.noSplitCombination true;\n"
            + LOADS
            + store("merge", "JOIN l BY id, r BY id USING 'merge'")
            + store("replicated", "JOIN l BY id, r BY id USING 'replicated'")
            + store("skewed", "JOIN r BY id, l BY id USING 'skewed' PARALLEL 2")
            + store("sorted", "ORDER r BY id PARALLEL 2")
            + store("filtered", "ORDER (FILTER r BY id < 2) BY id");
    Outcome outcome = Outcome.ofLauncher(folder, "run", "-x", engine, "-e", script);
    assertThat(outcome.err()).contains("BAD_ROW_SKIPPED, 10 times");
    for (String join : joins) {
      assertThat(names(join)).as(join).containsExactlyInAnyOrder("n1", "n30");
    }
    assertThat(names("sorted")).hasSize(60).startsWith("n0").endsWith("n59");
    assertThat(names("filtered")).containsExactly("n0", "n1");
  }

  @Test
  void onSparkWithFourSlots() throws Exception {
    String script =
        "REGISTER '%s';\n".formatted(Project.bundle())
            + LOADS
            + store("hash", "JOIN l BY id, r BY id PARALLEL 4")
            + store("merge", "JOIN l BY id, r BY id USING 'merge'");
    ProcessBuilder pig =
        Project.stockPig(folder, ClassPaths.of("spark"), "-x", "spark", "-e", script);
    Outcome outcome = Outcome.of(ClassPaths.onFourSparkSlots(pig));
    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(names("hash")).containsExactlyInAnyOrder("n1", "n30");
    assertThat(names("merge")).containsExactly("n1", "n30");
  }
}
