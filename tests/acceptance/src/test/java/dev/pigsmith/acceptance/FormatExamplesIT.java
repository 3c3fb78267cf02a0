package dev.pigsmith.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Project;
import dev.pigsmith.support.Slow;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The formats in examples/formats, which the manual shows. */
@Slow
class FormatExamplesIT {
  private static final Path EXAMPLES = Project.root().resolve("examples/formats");

  @Test
  void xmlRecordsAndFixedWidthInLatin1(@TempDir Path folder) throws Exception {
    Path out = folder.resolve("out");
    assertThat(Outcome.ofLauncher(EXAMPLES, "run", "-p", "out=" + out, "formats.pig").lines())
        .containsExactly("(André,125.50)", "(Bo,-0.75)");
    assertThat(out.resolve("part-m-00000"))
        .hasContent("<books><book year=\"1865\">Alice in Wonderland</book></books>");
  }

  @Test
  void theManualShowsOneOfThemWhole() throws Exception {
    assertThat(Project.root().resolve("docs/own-formats.md"))
        .content()
        .contains(Files.readString(EXAMPLES.resolve("AccountLoader.java")));
  }
}
