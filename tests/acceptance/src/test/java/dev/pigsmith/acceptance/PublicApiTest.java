package dev.pigsmith.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Jars;
import dev.pigsmith.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Sets what authors compile against beside its record. -Dupdate.api records a deliberate change.
 */
class PublicApiTest {
  @ParameterizedTest
  @ValueSource(strings = {"pig-values", "udf-api", "udf-test"})
  void isAsRecorded(String module) throws IOException {
    Path record = Project.root().resolve(module).resolve("api.txt");
    List<String> api = describe(record.resolveSibling("target/classes"));
    if (System.getProperty("update.api") != null) {
      Files.write(record, api);
    }
    assertThat(api)
        .as("the public API of %s; if it is meant to change, run with -Dupdate.api", module)
        .containsExactlyElementsOf(Files.readAllLines(record));
  }

  private static List<String> describe(Path classes) throws IOException {
    List<String> api = new ArrayList<>();
    String text = javap(classes).replaceAll("\\b(?!dev\\.)(?<!\\.)([a-z]\\w*\\.)+(?=[A-Z])", "");
    for (String type : text.split("Compiled from .*\\R", -1)) {
      if (type.startsWith("public ")) {
        List<String> lines = type.lines().toList();
        api.add(lines.get(0));
        // The order of members is no part of an API.
        lines.stream().filter(line -> line.startsWith("  ")).sorted().forEach(api::add);
        api.add("}");
      }
    }
    return api;
  }

  private static String javap(Path classes) throws IOException {
    Stream<String> files =
        Project.files(classes).stream()
            .filter(
                file ->
                    file.endsWith(".class")
                        && !file.matches(".*/(internal|support|host|data|values)/.*"))
            .map(file -> classes.resolve(file).toString());
    return Jars.run("javap", Stream.concat(Stream.of("-protected"), files).toArray(String[]::new));
  }
}
