package dev.pigsmith.support;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Where the build puts things. */
public final class Project {
  private Project() {}

  /** The checkout, from any directory within it. */
  public static Path root() {
    Path folder = Path.of("").toAbsolutePath();
    while (!Files.isDirectory(folder.resolve("udf-api"))) {
      folder = requireNonNull(folder.getParent(), "Run this within the checkout.");
    }
    return folder;
  }

  /** The folder in which the launcher is laid out. */
  public static Path home() {
    return root().resolve("cli/target/launcher/pigsmith");
  }

  public static Path launcher() {
    return home().resolve("bin/pigsmith");
  }

  public static Path bundle() {
    return root().resolve("bundle/target/pigsmith.jar");
  }

  /** The launcher's Pig, Hadoop and other libraries, with nothing of ours. */
  public static String stockClassPath() throws IOException {
    return stockClassPath(home());
  }

  /** The same, from the folder of any build of the launcher. */
  public static String stockClassPath(Path home) throws IOException {
    Path libraries = home.resolve("lib");
    return files(libraries).stream()
        .filter(
            name -> name.endsWith(".jar") && !name.matches("(first/)?pigsmith-(?!pig-bitmaps).*"))
        .sorted(Comparator.comparing(name -> name.startsWith("last")))
        .map(name -> libraries.resolve(name).toString())
        .collect(joining(File.pathSeparator));
  }

  /** Pig's own command line, in a JVM that has nothing of ours; an argument may be -Dname=value. */
  public static ProcessBuilder stockPig(Path directory, String classPath, String... arguments) {
    return java(directory, classPath, "org.apache.pig.Main", arguments);
  }

  /** The same in local mode, on the {@link #stockClassPath}. */
  public static ProcessBuilder localStockPig(Path directory, String... arguments)
      throws IOException {
    ProcessBuilder pig = stockPig(directory, stockClassPath(), "-x", "local");
    pig.command().addAll(List.of(arguments));
    return pig;
  }

  /** A JVM in which Pig can run. */
  public static ProcessBuilder java(
      Path directory, String classPath, String main, String... arguments) {
    ProcessBuilder pig = command(directory, jdk("java"), "-Dfile.encoding=UTF-8", "-cp", classPath);
    // The first is for Hive, and the others are for Spark.
    Stream.of("java.net", "java.nio", "sun.nio.ch")
        .forEach(name -> pig.command().add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
    pig.command().add(main);
    pig.command().addAll(List.of(arguments));
    return pig;
  }

  /** A program of the running JDK, such as {@code java}. */
  public static Path jdk(String program) {
    return Path.of(System.getProperty("java.home"), "bin", program);
  }

  public static ProcessBuilder command(Path directory, Path program, String... arguments) {
    List<String> words = new ArrayList<>(List.of(program.toString()));
    words.addAll(List.of(arguments));
    return new ProcessBuilder(words).directory(directory.toFile());
  }

  /** Each file and link below a folder, by its relative path, in order. */
  public static List<String> files(Path folder) throws IOException {
    try (Stream<Path> tree = Files.walk(folder)) {
      return tree.filter(path -> !path.equals(folder))
          .map(path -> folder.relativize(path).toString())
          .sorted()
          .toList();
    }
  }
}
