package dev.pigsmith.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.pigsmith.udf.host.Catalog;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import javax.tools.ToolProvider;
import org.apache.pig.builtin.Nondeterministic;

/**
 * A build step that gives each function a subclass in the default package. Pig looks there first,
 * so REGISTER alone makes the bare names ours, and DEFINE's arguments still arrive.
 */
public final class Forwarders {
  private Forwarders() {}

  /**
   * Writes the forwarding classes. The arguments are the folder for sources and the folder for
   * classes.
   */
  public static void main(String[] folders) throws IOException {
    Path sources = Files.createDirectories(Paths.get(folders[0]));
    try (java.nio.file.DirectoryStream<Path> stale =
        Files.newDirectoryStream(Paths.get(folders[1]), "*.class")) {
      for (Path file : stale) {
        Files.delete(file);
      }
    }
    List<String> javac = new ArrayList<>();
    Collections.addAll(javac, "--release", "8", "-Xlint:-options", "-proc:none", "-d", folders[1]);
    for (Class<?> function : Catalog.functions()) {
      Path file = sources.resolve(function.getSimpleName() + ".java");
      javac.add(Files.write(file, source(function).getBytes(UTF_8)).toString());
    }
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, javac.toArray(new String[0]))
        != 0) {
      throw new IOException("The forwarders in " + sources + " do not compile.");
    }
  }

  private static String source(Class<?> function) {
    String name = function.getSimpleName();
    StringBuilder source = new StringBuilder();
    // Pig's annotation is not inherited; the kit's own are.
    if (function.isAnnotationPresent(Nondeterministic.class)) {
      source.append("@").append(Nondeterministic.class.getName()).append("\n");
    }
    source.append("public class " + name + " extends " + function.getName() + " {\n");
    Arrays.stream(function.getConstructors())
        .map(constructor -> constructor(name, constructor))
        .sorted()
        .forEach(source::append);
    return source.append("}\n").toString();
  }

  private static String constructor(String name, Constructor<?> constructor) {
    StringJoiner parameters = new StringJoiner(", ");
    StringJoiner arguments = new StringJoiner(", ");
    for (java.lang.reflect.Parameter parameter : constructor.getParameters()) {
      parameters.add(parameter.getType().getCanonicalName() + " " + parameter.getName());
      arguments.add(parameter.getName());
    }
    String thrown =
        Arrays.stream(constructor.getExceptionTypes())
            .map(Class::getCanonicalName)
            .collect(joining(", "));
    return String.format(
        "  public %s(%s) %s{ super(%s); }\n",
        name, parameters, thrown.isEmpty() ? "" : "throws " + thrown + " ", arguments);
  }
}
