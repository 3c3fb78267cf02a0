package dev.pigsmith.engines.besidestock;

import dev.pigsmith.support.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A way to run a script. */
enum Side {
  /** Pig's own command line, with no class of ours in the JVM. */
  STOCK,
  /** {@code pigsmith run}. */
  LAUNCHER,
  /** Pig's own command line, with {@code pigsmith.jar} on its class path. */
  BUNDLE;

  /** The launcher's folder that is tested; {@code -Dpigsmith.home} names another build's. */
  static Path home() {
    return Path.of(System.getProperty("pigsmith.home", Project.home().toString()));
  }

  /** What a seed's script is set beside stock on. */
  static Side oursFor(int seed) {
    // Not a divisor of the number of steps, or each step would always get the same side.
    return seed % 7 < 5 ? LAUNCHER : BUNDLE;
  }

  String classPath() throws IOException {
    Stream<Object> pig =
        switch (this) {
          case STOCK -> Stream.of(Project.stockClassPath(home()));
          case LAUNCHER ->
              Stream.of("first/*", "*", "parquet/*", "last/*").map(home().resolve("lib")::resolve);
          case BUNDLE -> Stream.of(home().resolve("pigsmith.jar"), Project.stockClassPath(home()));
        };
    Stream<String> tests =
        Stream.of(Side.class, Project.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation().getPath());
    String hadoopsDefaults = Side.class.getResource("/besidestock/hadoop").getPath();
    return Stream.of(Stream.of(hadoopsDefaults), tests, pig)
        .flatMap(part -> part.map(Object::toString))
        .collect(Collectors.joining(File.pathSeparator));
  }
}
