package dev.pigsmith.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Project;
import java.nio.file.Path;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

class PackagingIT {
  private static final String VERSION = System.getProperty("pigsmith.version");

  @Test
  void theBundleGivesItsVersionAndItsLibrariesLicences() throws Exception {
    try (JarFile bundle = new JarFile(Project.bundle().toFile())) {
      assertThat(bundle.getManifest().getMainAttributes().getValue("Implementation-Version"))
          .isEqualTo(VERSION);
      assertThat(bundle.getInputStream(bundle.getEntry("META-INF/THIRD-PARTY.txt")))
          .asString(UTF_8)
          .containsPattern("org.mozilla:rhino:.*\\s+Mozilla Public License")
          .contains("jackson-core");
    }
  }

  @Test
  void soDoesTheLauncher() throws Exception {
    Path home = Project.home();
    assertThat(Outcome.ofLauncher(home, "--version").lines())
        .containsExactly("pigsmith " + VERSION);
    assertThat(home.resolve("licenses/launcher.txt"))
        .content()
        .contains("jython-standalone", "hive-exec")
        .doesNotContain("Unknown");
  }
}
