package dev.pigsmith.support;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.apache.hadoop.fs.FileUtil;

/** Builds a jar as an author would: with javac, against {@code pigsmith classpath}, and jar. */
public final class Jars {
  private static final Pattern CLASS_NAME =
      Pattern.compile(
          "(?m)(?:public |^(?=class \\w+Test\\b))(?:final |abstract )?(?:class|record|interface) (\\w+)");

  private Jars() {}

  /** Compiles a jar from the text of each source file. */
  public static Path build(Path jar, String... sources) throws IOException, InterruptedException {
    return build(jar, List.of(), sources);
  }

  /** With libraries that come before the launcher's. */
  public static Path build(Path jar, List<Path> libraries, String... sources)
      throws IOException, InterruptedException {
    String classPath = Outcome.ofLauncher(Path.of("").toAbsolutePath(), "classpath").lines().get(0);
    for (Path library : libraries) {
      classPath = library + File.pathSeparator + classPath;
    }
    return compile(jar, List.of("--release", "8", "-cp", classPath), sources);
  }

  /** For a test whose own JVM has the kit and runs the script. It needs no launcher. */
  public static Path buildOnThisClassPath(Path jar, String... sources) throws IOException {
    return compile(
        jar, List.of("-parameters", "-cp", System.getProperty("java.class.path")), sources);
  }

  private static Path compile(Path jar, List<String> options, String... sources)
      throws IOException {
    Path work = Files.createTempDirectory("jar");
    String classes = work.resolve("classes").toString();
    List<String> javac =
        new ArrayList<>(List.of("-nowarn", "-proc:none", "-encoding", "UTF-8", "-d", classes));
    javac.addAll(options);
    for (String source : sources) {
      String name = CLASS_NAME.matcher(source).results().findFirst().orElseThrow().group(1);
      javac.add(Files.writeString(work.resolve(name + ".java"), source).toString());
    }
    run("javac", javac.toArray(String[]::new));
    run("jar", "cf", jar.toString(), "-C", classes, ".");
    FileUtil.fullyDelete(work.toFile());
    return jar;
  }

  /** Runs a tool of the JDK in this JVM, and gives what it printed. */
  public static String run(String tool, String... arguments) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    if (ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments) != 0) {
      throw new AssertionError(tool + " failed:\n" + text);
    }
    return text.toString();
  }

  /** For each class in a jar, the version of Java that it needs. */
  public static Map<String, Integer> classVersions(Path jar) throws IOException {
    Map<String, Integer> versions = new TreeMap<>();
    try (JarFile file = new JarFile(jar.toFile())) {
      for (JarEntry entry :
          file.stream().filter(each -> each.getName().endsWith(".class")).toList()) {
        versions.put(
            entry.getName(),
            ByteBuffer.wrap(file.getInputStream(entry).readNBytes(8)).getShort(6) - 44);
      }
    }
    return versions;
  }

  /**
   * A jar of com.acme's Reverse, HasExtension, Mean, the Accumulator Longest, and Line, which reads
   * a file.
   */
  public static Path ofSamples(Path jar) throws IOException, InterruptedException {
    String imports =
        "package com.acme; import dev.pigsmith.udf.*; import org.jspecify.annotations.Nullable;\n";
    return build(
        jar,
        imports
            + """
            @Doc(value = "Reverses text.", examples = "Reverse('abc') => cba")
            public final class Reverse extends EvalFunc {
              public String eval(String text) { return new StringBuilder(text).reverse().toString(); }
            }""",
        imports
            + """
            public final class HasExtension extends FilterFunc {
              private final String suffix;
              public HasExtension(String extension) { suffix = "." + extension; }
              public boolean eval(String file) { return file.endsWith(suffix); }
            }""",
        imports
            + """
            public final class Mean extends Algebraic<Mean.State> {
              public static final class State { long count; double sum; }
              public State start() { return new State(); }
              public void add(State state, double x) { state.count++; state.sum += x; }
              public void merge(State into, State from) { into.count += from.count; into.sum += from.sum; }
              public @Nullable Double result(State state) { return state.count == 0 ? null : state.sum / state.count; }
            }""",
        imports
            + """
            public final class Longest extends Accumulator<int[]> {
              public int[] start() { return new int[1]; }
              public void add(int[] most, String text) { most[0] = Math.max(most[0], text.length()); }
              public int result(int[] most) { return most[0]; }
            }""",
        imports
            + """
            public final class Line extends EvalFunc {
              private final String folder;
              private java.util.List<String> lines;
              public Line(String folder) { this.folder = folder; }
              protected java.util.List<String> files() { return java.util.Arrays.asList(folder); }
              protected void setUp() throws java.io.IOException {
                lines = java.nio.file.Files.readAllLines(localFile(folder).toPath().resolve("lines.txt"));
              }
              public String eval(int number) { return lines.get(number % lines.size()); }
            }""");
  }

  /**
   * Adds the kit's classes to a jar under their plain names, as a build without relocation does.
   */
  public static void addKit(Path jar) throws Exception {
    for (String module : List.of("pig-values", "pig-access", "udf-api")) {
      run(
          "jar",
          "uf",
          jar.toString(),
          "-C",
          Project.root().resolve(module + "/target/classes").toString(),
          ".");
    }
  }
}
