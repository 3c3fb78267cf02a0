package dev.pigsmith.cli.shell;

import dev.pigsmith.local.jars.JarFunctions;
import dev.pigsmith.udf.access.DefinedFunctions;
import dev.pigsmith.udf.host.Catalog;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import jline.console.completer.Completer;
import org.apache.commons.io.FileUtils;
import org.apache.pig.impl.PigContext;
import org.apache.pig.tools.grunt.PigCompletor;

/**
 * Completes Pig's keywords, and the functions that are built in, DEFINEd or in a REGISTERed jar.
 */
final class FunctionCompleter implements Completer {
  private final PigContext pig;
  private final boolean isStock;
  private final Completer keywords = new PigCompletor();
  private final Map<String, List<String>> ofJars = new HashMap<>();

  FunctionCompleter(PigContext pig, boolean isStock) {
    this.pig = pig;
    this.isStock = isStock;
  }

  @Override
  public int complete(String line, int cursor, List<CharSequence> candidates) {
    int start = cursor;
    while (start > 0 && String.valueOf(line.charAt(start - 1)).matches("[\\w.]")) {
      start--;
    }
    String word = line.substring(start, cursor);
    if (word.isEmpty()) {
      return -1;
    }
    Set<String> functions = functions();
    Set<String> found = new TreeSet<>();
    functions.stream().filter(name -> name.startsWith(word)).forEach(found::add);
    List<CharSequence> pigs = new ArrayList<>();
    keywords.complete(word, word.length(), pigs);
    pigs.forEach(keyword -> found.add(keyword.toString().strip()));
    if (found.isEmpty()) {
      functions.stream()
          .filter(name -> name.regionMatches(true, 0, word, 0, word.length()))
          .forEach(found::add);
    }
    for (String name : found) {
      candidates.add(found.size() > 1 ? name : name + (functions.contains(name) ? "(" : " "));
    }
    return start;
  }

  private Set<String> functions() {
    Set<String> names = new TreeSet<>(DefinedFunctions.in(pig).keySet());
    if (!isStock) {
      Catalog.functions().forEach(function -> names.add(function.getSimpleName()));
    }
    for (URL jar : pig.extraJars) {
      names.addAll(ofJars.computeIfAbsent(jar.toString(), key -> namesIn(jar)));
    }
    return names;
  }

  private static List<String> namesIn(URL jar) {
    try {
      return new JarFunctions(List.of(FileUtils.toFile(jar)), List.of())
          .functions().stream().map(Class::getName).toList();
    } catch (IOException e) {
      // A folder or a script was REGISTERed.
      return List.of();
    }
  }
}
