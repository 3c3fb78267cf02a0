package dev.pigsmith.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Jars;
import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** One script with every kind of function in it, and the output that each engine must give. */
final class Everything {
  private Everything() {}

  static void copyTo(Path folder) throws Exception {
    FileUtils.copyDirectory(
        new File(Everything.class.getResource("/work").toURI()), folder.toFile());
    Jars.ofSamples(folder.resolve("acme.jar"));
  }

  /** For stock Pig, which needs one more line. */
  static void registerTheBundle(Path folder) throws IOException {
    Path script = folder.resolve("everything.pig");
    Files.writeString(script, "REGISTER '" + Project.bundle() + "';\n" + Files.readString(script));
  }

  static void check(Outcome outcome) {
    // Stock's ROUND, ToDate and TOP's arguments would each give something else.
    assertThat(outcome.lines())
        .as(outcome.err())
        .containsExactlyInAnyOrder(
            "(Lab,40.0,40,40,2020-01-15T00:00:00.000-05:00,{(VSC.SNUR!#even)},3)",
            "(Sales Team,1.700000000124E12,3400000000248,3400000000246,2021-03-14T03:30:00.000-04:00,{(VSC.LANIF ,1Q!#odd)},8)");
  }
}
