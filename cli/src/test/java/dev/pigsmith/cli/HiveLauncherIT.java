package dev.pigsmith.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Project;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hive's functions as users get them: in the launcher, and by REGISTER on Pig itself. */
class HiveLauncherIT {
  private static final Path HOME = Project.launcher().getParent().getParent();

  @TempDir Path folder;

  @Test
  void helpForHivePrintsNoLog() throws Exception {
    Outcome outcome = Outcome.ofLauncher(folder, "describe", "--hive", "sha2");
    assertThat(outcome.lines()).startsWith("DEFINE f HiveUDF('sha2');");
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void onPigItselfTheBundleAndHiveAreRegistered() throws Exception {
    Files.writeString(folder.resolve("in.txt"), "a,b\nb\n");
    Files.writeString(
        folder.resolve("words.pig"),
        """
        REGISTER '%s';
        REGISTER '%s';
        DEFINE parts HiveUDF('split');
        DEFINE explode HiveUDTF('explode');
        DEFINE percentile HiveUDAF('percentile');
        a = LOAD 'in.txt' AS (line);
        b = FOREACH a GENERATE FLATTEN(explode(parts(line, ','))) AS word, SIZE(line) AS n;
        c = FOREACH (GROUP b BY word) GENERATE group, percentile(b.n, 0.5);
        DUMP c;
        """
            .formatted(HOME.resolve("pigsmith.jar"), HOME.resolve("lib/last/hive-exec-3.1.3.jar")));
    String pigAlone;
    try (Stream<Path> jars = Files.list(HOME.resolve("lib"))) {
      pigAlone =
          jars.filter(jar -> !jar.getFileName().toString().startsWith("pigsmith"))
              .map(Path::toString)
              .collect(joining(File.pathSeparator));
    }
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder pig =
        new ProcessBuilder(
            java,
            "--add-opens=java.base/java.net=ALL-UNNAMED",
            "-cp",
            pigAlone,
            "org.apache.pig.Main",
            "-x",
            "local",
            "words.pig");
    assertThat(Outcome.of(pig.directory(folder.toFile())).lines())
        .containsExactly("(a,3.0)", "(b,2.0)");
  }
}
