package dev.pigsmith.scripting.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the modules and packages that a Python file may import from its own folder or the working
 * directory. It reads the source, since an import inside a function runs only in the tasks.
 */
final class PythonImports {
  private static final Pattern IMPORTS =
      Pattern.compile("\\b(?:import|import_module|__import__)\\b");
  private static final Pattern NOT_A_NAME =
      Pattern.compile("\\W+", Pattern.UNICODE_CHARACTER_CLASS);

  private final List<File> folders;
  private final Set<String> names = new HashSet<>();
  private final List<File> found = new ArrayList<>();

  private PythonImports(File script) {
    folders = Arrays.asList(script.getParentFile(), new File("").getAbsoluteFile());
  }

  static List<File> of(File script) throws IOException {
    PythonImports imports = new PythonImports(script);
    imports.read(script);
    return imports.found;
  }

  private void read(File moduleOrPackage) throws IOException {
    List<Path> modules;
    try (Stream<Path> tree = Files.walk(moduleOrPackage.toPath(), FileVisitOption.FOLLOW_LINKS)) {
      modules =
          tree.filter(file -> moduleOrPackage.isFile() || isModule(file.toFile()))
              .collect(toList());
    }
    for (Path module : modules) {
      String source = new String(Files.readAllBytes(module), UTF_8);
      for (String line : source.replaceAll("\\\\\r?\n", " ").split("[\r\n]", -1)) {
        String code = line.replaceFirst("#.*", "");
        if (IMPORTS.matcher(code).find()) {
          for (String name : NOT_A_NAME.split(code, -1)) {
            follow(name);
          }
        }
      }
    }
  }

  private void follow(String name) throws IOException {
    if (name.isEmpty() || !names.add(name)) {
      return;
    }
    for (File folder : folders) {
      for (File source : Arrays.asList(new File(folder, name), new File(folder, name + ".py"))) {
        if (isModule(source) || isPackage(source)) {
          found.add(source);
          read(source);
        }
      }
    }
  }

  private static boolean isModule(File file) {
    return file.getName().endsWith(".py") && file.isFile();
  }

  private static boolean isPackage(File file) {
    File[] modules = file.listFiles(PythonImports::isModule);
    return modules != null && modules.length > 0;
  }
}
