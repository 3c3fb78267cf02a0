package dev.pigsmith.test.project;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.fail;

import dev.pigsmith.check.CheckReport;
import dev.pigsmith.check.JarCheck;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Runs {@code pigsmith check} on a project's jar, after shading. The system property {@code
 * pigsmith.jar} names the jar, and the project's Pig scripts give constructors their arguments if
 * {@code pigsmith.scripts} lists them, with commas between. {@code pigsmith.samples} lists files of
 * sample values in the same way.
 */
public final class PackagedJarCheck {
  @Test
  void noFunctionHasAFault() throws IOException {
    File jar = new File(requireNonNull(System.getProperty("pigsmith.jar"), "Set pigsmith.jar."));
    // The classes that were not shaded must not stand in for the jar's.
    Path unshaded =
        Path.of(System.getProperty("pigsmith.classes", "target/classes")).toAbsolutePath();
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(entry -> !Path.of(entry).toAbsolutePath().equals(unshaded))
            .collect(joining(File.pathSeparator));

    CheckReport report =
        new JarCheck(
                List.of(jar),
                List.of(),
                files("pigsmith.scripts"),
                files("pigsmith.samples"),
                List.of())
            .run(classPath);

    if (report.status() == CheckReport.FOUND_FAULTS) {
      fail(report.toString());
    }
    System.out.print(report);
  }

  private static List<File> files(String property) {
    return Stream.of(System.getProperty(property, "").split(",", -1))
        .filter(name -> !name.isBlank())
        .map(name -> new File(name.strip()))
        .toList();
  }
}
