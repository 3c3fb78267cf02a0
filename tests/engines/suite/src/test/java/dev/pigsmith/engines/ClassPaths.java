package dev.pigsmith.engines;

import static java.util.stream.Collectors.joining;

import dev.pigsmith.support.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The class paths that the modules in class-paths have written. */
final class ClassPaths {
  private ClassPaths() {}

  static String alone(String module) throws IOException {
    return Files.readString(Path.of("../class-paths", module, "target/classpath.txt"));
  }

  /** With the Jython and Hive that a cluster's Pig has beside it; the launcher has copies. */
  static String of(String module) throws IOException {
    Stream<String> beside =
        Stream.of(Project.stockClassPath().split(File.pathSeparator))
            .filter(
                jar ->
                    jar.matches(".*/(jython-|js-|hive-exec|threeten|pigsmith-pig-bitmaps)[^/]*"));
    return Stream.concat(Stream.of(alone(module), "."), beside)
        .collect(joining(File.pathSeparator));
  }

  /** One slot would hide that a reduce task's thread has none of Pig's context. */
  static ProcessBuilder onFourSparkSlots(ProcessBuilder pig) throws IOException {
    // Only -x spark takes a master, and it wants a Hadoop configuration on the class path.
    Files.writeString(pig.directory().toPath().resolve("core-site.xml"), "<configuration/>");
    pig.environment().put("SPARK_MASTER", "local[4]");
    return withLocalSpark(pig);
  }

  static ProcessBuilder withLocalSpark(ProcessBuilder pig) {
    pig.environment().put("JAVA_TOOL_OPTIONS", "-Dspark.ui.enabled=false");
    pig.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    return pig;
  }
}
