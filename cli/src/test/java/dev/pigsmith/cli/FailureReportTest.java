package dev.pigsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Outcome;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.pig.Algebraic;
import org.apache.pig.EvalFunc;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the launcher says of plain Pig functions, of several failures, and beside secrets. */
public class FailureReportTest {
  @TempDir Path folder;

  /** Fails in the stage that its argument names. */
  public static class Brittle extends EvalFunc<Long> implements Algebraic {
    public Brittle() {}

    public Brittle(String stage) {}

    @Override
    public Long exec(Tuple in) {
      throw new IllegalStateException("no whole bags: " + in);
    }

    @Override
    public String getInitial() {
      return First.class.getName();
    }

    @Override
    public String getIntermed() {
      return First.class.getName();
    }

    @Override
    public String getFinal() {
      return Last.class.getName();
    }

    public static class First extends EvalFunc<Tuple> {
      private final boolean fails;

      public First() {
        this("");
      }

      public First(String stage) {
        fails = stage.equals("first");
      }

      @Override
      public Tuple exec(Tuple in) {
        if (fails) {
          throw new IllegalStateException("no first stage");
        }
        return Values.tuple(1);
      }
    }

    public static class Last extends EvalFunc<Long> {
      public Last() {}

      public Last(String stage) {}

      @Override
      public Long exec(Tuple in) throws IOException {
        throw new IOException("no last stage");
      }
    }
  }

  public static class Database extends PigStorage {
    public Database(String password, String port) {
      throw new IllegalArgumentException("wrong password " + password);
    }
  }

  private Outcome run(String lines, String... options) throws Exception {
    Path in = Files.writeString(folder.resolve("in"), "hunter2\t1\n");
    String text =
        "a = LOAD '"
            + in
            + "' AS (key:chararray, n:int);\n"
            + lines
                .replace(" / ", "\n")
                .replace("$dir", folder.toString())
                .replace("$this", getClass().getName());
    List<String> arguments = new ArrayList<>(List.of("run"));
    Collections.addAll(arguments, options);
    // Pig takes a dollar in a script's file for a parameter.
    arguments.add(
        Files.writeString(folder.resolve("s.pig"), text.replace("$", "\\$") + "\n").toString());
    return InThisJvm.run(arguments.toArray(String[]::new));
  }

  @ParameterizedTest
  @CsvSource({
    "first, true, no first stage",
    "first, false, no first stage",
    "last, true, no last stage"
  })
  void aPlainAggregatesFailureHasItsNameAndLine(String stage, String operators, String cause)
      throws Exception {
    String lines =
        "DEFINE f $this$Brittle('"
            + stage
            + "'); / b = FOREACH (GROUP a ALL) GENERATE COUNT(a), f(a.n); DUMP b;";
    assertThat(run(lines, "-Dpigsmith.operators=" + operators).failure())
        .contains("s.pig, line 3: " + Brittle.class.getName() + " failed: ", cause);
  }

  @Test
  void eachFailedStoreIsReported() throws Exception {
    String failure =
        run("""
        b = FOREACH (LOAD '$dir/in') GENERATE ToDate((chararray) $0); STORE b INTO '$dir/dates';
        c = FOREACH (LOAD '$dir/nothing') GENERATE $0; STORE c INTO '$dir/copy';
        d = DISTINCT (FOREACH (GROUP (LOAD '$dir/nothing') ALL) GENERATE $0); STORE d INTO '$dir/later';
        STORE a INTO '$dir/fine';
        """)
            .failure();
    assertThat(failure.replace(folder + "/", ""))
        .contains(
            "Wrote",
            "to fine\n",
            "Did not write to dates\n",
            "Did not write to copy\n",
            "Did not write to later\n",
            "line 2: ToDate('hunter2') failed",
            "Input path does not exist")
        .doesNotContain("write to fine");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      / STORE a INTO '$dir/out' USING $this$Database('hunter2', '1');                | line 3: the constructor of
      b = FOREACH a GENERATE HMAC_SHA256((chararray) $this$Brittle(key), 'x'); DUMP b;    | Brittle(***) failed with IllegalStateException
      b = FOREACH a GENERATE HMAC_SHA256(key, 'x') AS h, n; ASSERT b BY n < 0; DUMP b;    | in a row of
      b = FOREACH a GENERATE HMAC_SHA256(key, 'x'), (int) STRSPLIT(key, ',').$0; DUMP b;  | cannot cast *** to int
      b = FOREACH a GENERATE HMAC_SHA256(key, 'x'), (int) key, ABS(n - 2147483647 - 2); DUMP b; | ABS(-2147483648) failed
      """)
  void noMessageShowsASecret(String lines, String said) throws Exception {
    assertThat(run(" " + lines).failure()).contains(said).doesNotContain("hunter2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--verbose", "--explain", "--profile"})
  void aSecretThatAPlainFunctionQuotesIsMasked(String option) throws Exception {
    String lines =
        "b = FOREACH a GENERATE HMAC_SHA256('hunter2', 'x'), $this$Brittle(key); STORE b INTO '$dir/out';";
    assertThat(run(lines, option).err()).contains("no whole bags: (***)").doesNotContain("hunter2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--stock", "--verbose"})
  void aJobUsesNoFolderThatAnotherUserMayOwn(String option) throws Exception {
    String lines =
        "SET opt.fetch false; b = FOREACH a GENERATE %s('mapreduce.job.dir'), %1$s('mapreduce.cluster.local.dir'); DUMP b;"
            .formatted(DirectJobsTest.Task.class.getName());
    assertThat(run(lines, option).lines().get(0).split(",", -1))
        .hasSize(2)
        .allMatch(setting -> setting.matches(".*/pigsmith\\d+/.*"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          DEFINE Shout UPPER(); / b = FOREACH a GENERATE Shuot(key);   | line 3: there is no function Shuot. Did you mean Shout?
          DEFINE f $this$Wide('3'); / b = FOREACH a GENERATE f(key);  | has no public constructor of 1 String.
          DEFINE w OVER('ORDER BY m', 'rank() AS r'); / b = FOREACH (GROUP a ALL) GENERATE w(a); | s.pig, line 2: OVER cannot take 'ORDER BY m'
          """)
  void aMistakeInAnAuthorsOwnNamesIsExplained(String lines, String message) throws Exception {
    assertThat(run(lines + " DUMP b;").failure()).contains(message);
  }

  public static class Wide extends EvalFunc<String> {
    public Wide(int width) {}

    @Override
    public String exec(Tuple in) {
      return "";
    }
  }
}
