package dev.pigsmith.test.internal;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.pig.LoadFunc;
import org.jspecify.annotations.Nullable;

/** Knows the scratch file that stands for each location into which a script has stored. */
final class CapturedFiles {
  private final Map<String, String> byLocation = new HashMap<>();

  void add(String location, String file) {
    byLocation.put(folderOf(location), file);
  }

  /** Does to the captured locations what a skipped mv, cp or rm would have done. */
  void follow(List<String> command) {
    List<String> words =
        command.stream().filter(word -> !word.matches("fs|-[rRf]|-skipTrash")).toList();
    String name = words.isEmpty() ? "" : words.get(0).replaceFirst("^-", "");
    if (name.matches("rm[rf]?")) {
      words.stream()
          .skip(1)
          .forEach(path -> byLocation.keySet().removeIf(each -> covers(path, each)));
    } else if (name.matches("mv|cp") && words.size() == 3) {
      String from = folderOf(words.get(1));
      String to = folderOf(words.get(2));
      if (byLocation.keySet().stream().anyMatch(each -> covers(words.get(2), each))
          || new File(to).isDirectory()) {
        to += "/" + new File(from).getName(); // A folder that exists takes it in.
      }
      for (String each : List.copyOf(byLocation.keySet())) {
        if ((each + "/").startsWith(from + "/")) {
          String file = name.equals("mv") ? byLocation.remove(each) : byLocation.get(each);
          add(to + each.substring(from.length()), requireNonNull(file));
        }
      }
    }
  }

  /** Whether a LOAD would read all or a part of a captured location. */
  boolean touches(String location) {
    return touching(location).findAny().isPresent();
  }

  private Stream<String> touching(String location) {
    return byLocation.keySet().stream()
        .filter(each -> folderOf(location).startsWith(each + "/") || covers(location, each));
  }

  /**
   * Returns the file that a LOAD reads, or null if it reads nothing that was captured.
   *
   * @throws IllegalArgumentException if it reads a captured location among others, or a part of one
   */
  @Nullable String readBy(String location) {
    String file = byLocation.get(folderOf(location));
    Optional<String> touched =
        touching(location)
            .filter(each -> file == null || each.startsWith(folderOf(location) + "/"))
            .findFirst();
    if (touched.isPresent()) {
      throw new IllegalArgumentException(
          "The LOAD of '%s' would read what the script stores into '%s', which the test does not write. Give that LOAD rows by its location, or use writingFiles()."
              .formatted(location, touched.get()));
    }
    return file;
  }

  /**
   * A folder is also spelt with "./" before it, a slash after it, or with a glob of all its parts.
   */
  private static String folderOf(String location) {
    return location
        .replaceFirst("^(\\./)+", "")
        .replaceFirst("/(part-?)?\\*$", "")
        .replaceFirst("/+$", "");
  }

  /** Whether one of a LOAD's paths or globs names the folder, or a folder above it. */
  private static boolean covers(String location, String folder) {
    for (String path : LoadFunc.getPathStrings(location)) {
      GlobPattern pattern = new GlobPattern(folderOf(path));
      for (int end = folder.length(); end > 0; end = folder.lastIndexOf('/', end - 1)) {
        if (pattern.matches(folder.substring(0, end))) {
          return true;
        }
      }
    }
    return false;
  }
}
