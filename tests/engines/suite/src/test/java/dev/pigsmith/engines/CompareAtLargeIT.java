package dev.pigsmith.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Project;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The cases of {@code pigsmith compare} that take too long for every build. */
class CompareAtLargeIT {
  private static final String LOAD = "a = LOAD 'in' AS (s:chararray, n:int);\n";

  @TempDir Path folder;

  private String heap = "-Xmx1g";

  @BeforeEach
  void writeTheInput() throws IOException {
    Files.writeString(folder.resolve("in"), "a(\t1\nb\t-2147483648\n");
  }

  private Outcome compare(String... arguments) throws Exception {
    ProcessBuilder compare = Project.command(folder, Project.launcher(), arguments);
    compare.command().add(1, "compare");
    compare.environment().put("PIGSMITH_OPTS", heap);
    return Outcome.of(compare);
  }

  @Test
  void outputsLargerThanTheHeapAreCompared() throws Exception {
    heap = "-Xmx80m";
    try (PrintWriter rows = new PrintWriter(folder.resolve("in").toFile(), UTF_8)) {
      for (int i = 0; i < 100_000; i++) {
        rows.println("😀" + "x".repeat(1000) + "\t" + i);
      }
    }
    Outcome outcome =
        compare("-e", LOAD + "b = FOREACH a GENERATE *, SIZE(s); STORE b INTO 'out';");
    assertThat(outcome.out())
        .as("%s", outcome)
        .contains("SIZE, on 100,000 of 100,000 rows", "100,000 of stock's 100,000 rows");
  }

  @Test
  void aFailureOfOneSideIsChargedToItsCall() throws Exception {
    Outcome outcome =
        compare("-e", LOAD + "b = FOREACH a GENERATE ABS(n), REPLACE(s, s, ''); DUMP b;");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out())
        .contains(
            "ABS, on 1 of 2 rows",
            "#overflow",
            "REPLACE, on 1 of 2 rows",
            "#malformed-arguments",
            "DUMP b: only stock gives it",
            "The script fails only on Pigsmith.");
  }

  @Test
  void jythonHiveAndJsonAreComparedOnTez() throws Exception {
    Files.writeString(
        folder.resolve("f.py"), "@outputSchema('f:float')\ndef third(n): return n / 3.0\n");
    Outcome outcome =
        compare(
            "-x",
            "tez_local",
            "-e",
            LOAD
                + """
                REGISTER f.py USING jython AS f; DEFINE backwards HiveUDF('reverse');
                b = FOREACH a GENERATE f.third(n), backwards(s); DUMP b;
                c = FOREACH a GENERATE TOMAP('n', n) AS m; STORE c INTO 'json' USING JsonStorage();
                """);
    assertThat(outcome.out())
        .as("%s", outcome)
        .contains("f.third, on 2 of 2 rows", "#script-functions", "(['m'#['n'#'\"1\"']])")
        .contains("Differences in 1 of 3 calls and 2 of 2 outputs.");
    assertThat(Project.files(folder)).containsExactly("f.py", "in");
  }

  @ParameterizedTest
  @ValueSource(strings = {"os.mkdir('made')", "os.chmod('in', 0700)", "os.lchown('in', -1, -1)"})
  void jythonChangesNoFileThroughNativeCode(String deed) throws Exception {
    Files.writeString(
        folder.resolve("f.py"),
        "import os, tempfile, java\ndef go():\n    tempfile.mkdtemp(dir=java.lang.System.getProperty('java.io.tmpdir'))\n    "
            + deed
            + "\n");
    String script =
        "REGISTER 'f.py' USING jython AS f; " + LOAD + "b = FOREACH a GENERATE f.go(); DUMP b;";
    assertThat(compare("-e", script).failure()).contains("add --allow=" + folder.toRealPath());
    assertThat(Project.files(folder)).containsExactly("f.py", "in");
    assertThat(folder.resolve("made")).doesNotExist();
    assertThat(Files.isExecutable(folder.resolve("in"))).isFalse();
  }

  @Test
  void aProgramRunsOnlyIfItIsAllowed() throws Exception {
    String script = LOAD + "b = STREAM a THROUGH `cut -f1`; STORE b INTO 'out';";
    assertThat(compare("-e", script).failure()).contains("would run `cut -f1`");
    assertThat(compare("--allow=programs", "-e", script).lines())
        .endsWith("Nothing differs, in 0 calls and 1 output.");
    assertThat(Project.files(folder)).containsExactly("in");
  }

  @Test
  void whatCannotBeContainedIsRefused() throws Exception {
    assertThat(
            compare(
                    "-e",
                    LOAD + "b = MAPREDUCE 'job.jar' STORE a INTO 'x' LOAD 'y' `Job x y`; DUMP b;")
                .failure())
        .contains("line 2: MAPREDUCE runs a program");
    assertThat(
            compare("-Dpig.additional.jars=" + Project.bundle(), "-e", LOAD + "DUMP a;").failure())
        .contains("both runs would use Pigsmith's functions");
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String remote = "'hdfs://localhost:" + server.getLocalPort() + "/in'";
      assertThat(compare("-e", "a = LOAD " + remote + "; DUMP a;").failure())
          .contains("would connect to", "--allow=network");
      server.setSoTimeout(1);
      assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
    }
  }
}
