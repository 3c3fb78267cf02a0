package dev.pigsmith.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Project;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveIT {
  @Test
  void theArchiveRunsWhereItIsUnpackedWithoutMaven(@TempDir Path temporary) throws Exception {
    Path folder = Files.createDirectory(temporary.resolve("my tools"));
    Path built = Project.root().resolve("release/target");
    String name =
        Project.files(built).stream()
            .filter(file -> file.endsWith(".tar.gz"))
            .findFirst()
            .orElseThrow();
    Outcome.of(
            Project.command(
                folder,
                Path.of("tar"),
                "xzf",
                built.resolve(name).toString(),
                "--strip-components=1"))
        .lines();
    Path failing = Files.createDirectory(temporary.resolve("path"));
    Files.createSymbolicLink(failing.resolve("mvn"), Path.of("/bin/false"));
    ProcessBuilder run =
        Project.command(folder, folder.resolve("bin/pigsmith"), "run", "examples/rides/rides.pig");
    run.environment()
        .merge("PATH", failing.toString(), (usual, first) -> first + File.pathSeparator + usual);
    assertThat(Outcome.of(run).lines()).contains("(2026-05,HARBOUR,2,26.5)");
  }
}
