package dev.pigsmith.test.internal;

import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.pig.LoadFunc;
import org.jspecify.annotations.Nullable;

/** Knows the scratch file that stands for each location into which a script has stored. */
final class CapturedFiles {
  private final Map<String, String> byLocation = new HashMap<>();

  void add(String location, String file) {
    byLocation.put(folderOf(location), file);
  }

  void move(String from, String to) {
    String file = byLocation.get(folderOf(from));
    if (file != null) {
      add(to, file);
    }
  }

  /**
   * Returns the file that a LOAD reads, or null if it reads nothing that was captured.
   *
   * @throws IllegalArgumentException if it reads a captured location among others
   */
  @Nullable String readBy(String location) {
    String file = byLocation.get(folderOf(location));
    for (String captured : byLocation.keySet()) {
      if (file == null && covers(location, captured)) {
        throw new IllegalArgumentException(
            "The LOAD of '%s' would read what the script stores into '%s', which the test does not write. Give that LOAD rows, or use writingFiles()."
                .formatted(location, captured));
      }
    }
    return file;
  }

  /** A folder is also spelt with a slash at its end, or with a glob of all its parts. */
  private static String folderOf(String location) {
    return location.replaceFirst("/(part-?)?\\*$", "").replaceFirst("/+$", "");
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
