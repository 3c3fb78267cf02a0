package dev.pigsmith.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** What the modules before this one have deployed, when {@code .ci/run} deploys to a folder. */
@EnabledIfSystemProperty(named = "altDeploymentRepository", matches = "folder::file://.*")
class DeploymentIT {
  private final Path group =
      Path.of(System.getProperty("altDeploymentRepository").split("file://", 2)[1], "dev/pigsmith");

  private Path file(String module, String ending) throws IOException {
    Path folder = group.resolve("pigsmith-" + module);
    return Project.files(folder).stream()
        .filter(name -> name.matches(".*\\d" + ending))
        .map(folder::resolve)
        .findFirst()
        .orElseThrow(() -> new AssertionError(module + " has no " + ending));
  }

  @Test
  void theBundleIsTheJarThatScriptsRegister() throws IOException {
    assertThat(file("bundle", ".jar")).hasSameBinaryContentAs(Project.bundle());
  }

  @Test
  void onlyWhatUsersDependOnIsThereAndEachHasWhatCentralAsksFor() throws IOException {
    List<String> modules =
        Project.files(group).stream()
            .filter(name -> !name.contains("/") && !name.equals("pigsmith-parent"))
            .map(name -> name.substring("pigsmith-".length()))
            .toList();
    assertThat(modules)
        .contains("udf-api", "udf-test", "bundle", "archetype")
        .noneMatch(name -> name.matches(".*(tests|support|benchmarks|examples).*"));
    for (String module : modules) {
      assertThat(file(module, "-sources.jar")).isNotEmptyFile();
      assertThat(file(module, "-javadoc.jar")).isNotEmptyFile();
      assertThat(file(module, ".pom"))
          .content()
          .contains("<name>Pigsmith ", "<description>", "<license>", "<developer>")
          .contains("<connection>scm:git:" + System.getProperty("pigsmith.url") + "<")
          .doesNotContain("${", "test-support");
    }
  }
}
