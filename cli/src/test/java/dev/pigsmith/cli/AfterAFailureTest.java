package dev.pigsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the launcher runs, and leaves out, once a STORE has failed. */
class AfterAFailureTest {
  @TempDir Path folder;

  private Outcome run(String rest) throws Exception {
    Files.writeString(folder.resolve("in"), "1\n");
    Files.writeString(Files.createDirectories(folder.resolve("good")).resolve("part"), "old\n");
    Files.writeString(folder.resolve("publish.pig"), "rmf $d/good\n");
    String script =
        "a = LOAD '$d/in' AS (n:int); b = FOREACH a GENERATE n; ASSERT b BY n > 1, 'too small';\nSTORE b INTO '$d/new';\n"
            + rest;
    return InThisJvm.run(
        "run",
        "-p",
        "d=" + folder,
        Files.writeString(folder.resolve("daily.pig"), script).toString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rmf $d/good",
        "exec;\nrm $d/good",
        "mv $d/good $d/other",
        "fs -rm -r $d/good",
        "fs -mv $d/good $d/other",
        "fs -cp -p -f $d/in $d/good/part",
        "cp $d/in $d/good/part",
        "sh rm -r $d/good",
        "sh echo > $d/good/part",
        "run $d/publish.pig",
        "exec;\nexec $d/publish.pig"
      })
  void nothingIsRemovedOrMoved(String command) throws Exception {
    assertThat(run(command + "\n").failure()).contains("too small", "Left out after the failure: ");
    assertThat(folder.resolve("good/part")).hasContent("old");
  }

  @ParameterizedTest
  @ValueSource(strings = {"PigStorage(',', '-overwrite true')", "CsvStorage('existing=replace')"})
  void nothingIsOverwritten(String storer) throws Exception {
    Outcome outcome = run("exec;\nSTORE a INTO '$d/good' USING " + storer + ";");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("too small", "the rest of the script, since line 4");
    assertThat(folder.resolve("good/part")).hasContent("old");
  }

  @ParameterizedTest
  @ValueSource(strings = {"in", "good"})
  void theOldRowsOfATableWhoseStoreFailedGoNowhere(String source) throws Exception {
    String later =
        """
        STORE b INTO '$d/good' USING CsvStorage('existing=replace');
        exec;
        s = LOAD '$d/%s'; STORE s INTO '$d/copy';
        """;
    assertThat(run(later.formatted(source)).status()).isNotZero();
    assertThat(Files.exists(folder.resolve("copy"))).isEqualTo(source.equals("in"));
  }

  @Test
  void aTableThatLacksAFailedDayGoesNowhere() throws Exception {
    String later =
        """
        STORE a INTO '$d/t/day=1'; exec;
        STORE b INTO '$d/t/day=2'; exec;
        t = LOAD '$d/t' USING CsvStorage() AS (n:int, day:int);
        STORE t INTO '$d/copy';
        """;
    assertThat(run("exec;\n" + later).err()).contains("loads a table that a failed STORE");
    assertThat(folder.resolve("copy")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"-- nothing, 3", "STORE b INTO '$d/again';, 2"})
  void aDumpMakesAFailurePartialOnlyAtTheEndAsOnStock(String last, int status) throws Exception {
    assertThat(run("exec;\nc = DISTINCT a; DUMP c;\n" + last).status()).isEqualTo(status);
  }

  @Test
  void theRestOfTheScriptRunsAndEachCommandThatDoesNotIsNamed() throws Exception {
    Outcome outcome =
        run(
            "mkdir $d/made\nrmf $d/good\ncp $d/in $d/good\ncat $d/in\nc = LOAD '$d/in'; STORE c INTO '$d/copy';\n");
    assertThat(outcome.status()).isEqualTo(3);
    assertThat(outcome.out()).isEqualTo("1\n");
    assertThat(outcome.err())
        .contains("Wrote 1 row to " + folder + "/copy")
        .contains(
            "daily.pig, line 4: rmf " + folder + "/good\n", "daily.pig, line 5: cp " + folder);
    assertThat(folder.resolve("made")).exists();
    assertThat(folder.resolve("good").toFile().list()).containsExactly("part");
  }

  @Test
  void anOptionWithTwoDashesMeansWhatItDoesInPig() throws Exception {
    Path kept = Files.writeString(folder.resolve("kept"), "1\n");
    String script = Files.writeString(folder.resolve("remove.pig"), "rmf $file\n").toString();
    assertThat(InThisJvm.run("run", "--dryrun", "--param", "file=" + kept, script).lines())
        .isEmpty();
    assertThat(kept).exists();
    assertThat(InThisJvm.run("run", "--param", "file=" + kept, "--file", script).lines()).isEmpty();
    assertThat(kept).doesNotExist();
  }
}
