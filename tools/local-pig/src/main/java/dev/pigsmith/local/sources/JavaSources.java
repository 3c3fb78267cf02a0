package dev.pigsmith.local.sources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.support.Messages;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A Java source file, or a folder of sources or classes, and the jar that is made of it. */
final class JavaSources {
  private static final int MOST_ERRORS = 3;
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\W?\\s*package\\s+([\\w.]+)\\s*;");

  private final Path path;
  private final List<Path> sources;

  /** The classes; and where there are no sources, whose folder may hold data, the resources too. */
  private final List<Path> others;

  /** What the jar was made of, with the sources that the compiler found beside a file. */
  private final Map<Path, byte[]> inputs = new HashMap<>();

  private final Map<String, byte[]> compiled = new TreeMap<>();

  JavaSources(Path path) throws IOException {
    this.path = path;
    List<Path> files;
    try (Stream<Path> tree = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      files = tree.filter(Files::isRegularFile).sorted().toList();
    }
    sources = endingIn(".java", files);
    List<Path> classes = endingIn(".class", files);
    if (sources.isEmpty() && classes.isEmpty()) {
      throw new IOException("it has no .java or .class file. For jars, write FOLDER/*.jar.");
    }
    others = sources.isEmpty() ? files : classes;
  }

  private static List<Path> endingIn(String suffix, List<Path> files) {
    return files.stream()
        .filter(file -> file.toString().endsWith(suffix))
        .filter(file -> !file.endsWith("module-info" + suffix))
        .toList();
  }

  Path path() {
    return path;
  }

  /** Whether a jar that was made of the path earlier is still what this would give. */
  boolean isAsIn(JavaSources earlier) throws IOException {
    for (Map.Entry<Path, byte[]> input : earlier.inputs.entrySet()) {
      if (!Files.exists(input.getKey())
          || !Arrays.equals(Files.readAllBytes(input.getKey()), input.getValue())) {
        return false;
      }
    }
    return sources.equals(earlier.sources) && others.equals(earlier.others);
  }

  /** The jar's classes, by the paths of their files. */
  Map<String, byte[]> classes() {
    return compiled;
  }

  static String className(String classFile) {
    return classFile.replaceFirst("\\.class$", "").replace('/', '.');
  }

  /** The jar lasts as long as this JVM. A null release is this JVM's own. */
  Path jar(List<URL> libraries, @Nullable String release) throws IOException {
    Path work = Files.createTempDirectory("pigsmith-java");
    Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(work.toFile())));
    Map<Path, Path> entries = new TreeMap<>();
    others.forEach(file -> entries.put(path.relativize(file), file));
    Set<Path> read = new HashSet<>(endingIn(".class", others));
    if (!sources.isEmpty()) {
      Path classes = Files.createDirectory(work.resolve("classes"));
      read.addAll(compile(classes, libraries, release));
      try (Stream<Path> tree = Files.walk(classes)) {
        tree.filter(Files::isRegularFile)
            .forEach(file -> entries.put(classes.relativize(file), file));
      }
    }
    for (Path file : read) {
      inputs.put(file, Files.readAllBytes(file));
    }
    // A cluster links each jar by its name alone.
    Path jar = work.resolve(work.getFileName() + ".jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<Path, Path> entry : entries.entrySet()) {
        String name = entry.getKey().toString().replace(File.separatorChar, '/');
        out.putNextEntry(new ZipEntry(name));
        Files.copy(entry.getValue(), out);
        if (name.endsWith(".class") && !name.endsWith("-info.class")) {
          compiled.put(name, Files.readAllBytes(entry.getValue()));
        }
      }
    }
    return jar;
  }

  /** Returns the sources that it has read. */
  private Set<Path> compile(Path classes, List<URL> libraries, @Nullable String release)
      throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new IOException("this Java has no compiler. Set JAVA_HOME to a JDK.");
    }
    List<Source> units = new ArrayList<>();
    for (Path source : sources) {
      units.add(new Source(source));
    }
    Path root = Files.isDirectory(path) ? path : units.get(0).root();
    List<String> options = new ArrayList<>(List.of("-g", "-parameters", "-proc:none", "-nowarn"));
    Collections.addAll(options, "-encoding", "UTF-8", "-d", classes.toString());
    Collections.addAll(options, "-sourcepath", root.toString(), "-Xprefer:source");
    Collections.addAll(options, "-cp", classPath(libraries));
    if (release != null) {
      Collections.addAll(options, "--release", release);
    }
    DiagnosticCollector<JavaFileObject> notes = new DiagnosticCollector<>();
    Set<Path> read = new HashSet<>(sources);
    try (JavaFileManager files =
        new ForwardingJavaFileManager<>(javac.getStandardFileManager(notes, Locale.ROOT, UTF_8)) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject source)
              throws IOException {
            if (source.toUri().getScheme().equals("file")) {
              read.add(Path.of(source.toUri()));
            }
            return super.getJavaFileForOutput(location, name, kind, source);
          }
        }) {
      if (!javac.getTask(Writer.nullWriter(), files, notes, options, null, units).call()) {
        throw new WrongCallException(errors(notes.getDiagnostics()));
      }
    }
    return read;
  }

  private String classPath(List<URL> libraries) {
    return Stream.of(
            Stream.of(path).filter(Files::isDirectory),
            libraries.stream().map(FileUtils::toFile).filter(Objects::nonNull),
            Stream.of(System.getProperty("java.class.path")))
        .flatMap(places -> places.map(Object::toString))
        .collect(joining(File.pathSeparator));
  }

  private static String errors(List<Diagnostic<? extends JavaFileObject>> notes) {
    List<String> errors =
        notes.stream()
            .filter(note -> note.getKind() == Diagnostic.Kind.ERROR)
            .map(note -> note.toString().replace(Path.of("").toAbsolutePath() + File.separator, ""))
            .toList();
    int more = errors.size() - MOST_ERRORS;
    return errors.stream().limit(MOST_ERRORS).collect(joining("\n"))
        + (more > 0 ? "\nand " + Messages.count(more, "more error") : "");
  }

  /** Without the byte-order mark that some editors write, and that javac refuses. */
  private static final class Source extends SimpleJavaFileObject {
    private final Path file;
    private final String text;

    Source(Path file) throws IOException {
      super(file.toUri(), Kind.SOURCE);
      this.file = file;
      try {
        text = Files.readString(file).replaceFirst("^\uFEFF", "");
      } catch (java.nio.charset.CharacterCodingException e) {
        throw new IOException(file.getFileName() + " is not saved as UTF-8.", e);
      }
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    /** Where the sources that it uses are found. */
    Path root() {
      Path folder = requireNonNull(file.getParent());
      Matcher declared = PACKAGE.matcher(text);
      if (!declared.find() || !folder.endsWith(declared.group(1).replace('.', '/'))) {
        return folder;
      }
      return folder.resolve(declared.group(1).replaceAll("\\w+\\.?", "../")).normalize();
    }
  }
}
