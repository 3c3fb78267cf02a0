package dev.pigsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds in the script the line of a failure for which Pig gives none. */
final class Places {
  /** A kind of message, and what the line at fault holds; $1 is the message's subject. */
  private static final Map<Pattern, String> CLUES =
      Map.of(
          Pattern.compile("^Undefined parameter : (\\w+)"), "\\$\\{?$1\\b",
          Pattern.compile(
                  "^Input (?:path does not exist:|Pattern) .*?([^/]+?)(?: matches 0 files)?$"),
              "(?i)\\bLOAD\\s+'[^']*($1|\\$)",
          Pattern.compile("^file '(.+)' does not exist"), "$1",
          Pattern.compile("operator for alias (\\w+)"), "\\b$1\\b",
          Pattern.compile("^could not instantiate '(?:\\w+\\.)*(\\w+)'"), "\\b$1\\s*\\(",
          Pattern.compile("^(\\w+)(?:\\(| failed| takes| needs)"), "\\b$1\\s*\\(");

  private Places() {}

  /** Puts the file and line before the diagnosis, if exactly one line fits. */
  static String locate(String diagnosis, @Nullable String script) throws IOException {
    if (script == null || !Files.isRegularFile(Path.of(script))) {
      return diagnosis;
    }
    if (diagnosis.startsWith("line ")) {
      return script + ", " + diagnosis;
    }
    List<String> lines = new String(Files.readAllBytes(Path.of(script)), UTF_8).lines().toList();
    for (Map.Entry<Pattern, String> clue : CLUES.entrySet()) {
      Matcher message = clue.getKey().matcher(diagnosis);
      if (message.find()) {
        Pattern sought =
            Pattern.compile(clue.getValue().replace("$1", Pattern.quote(message.group(1))));
        int[] fitting =
            IntStream.range(0, lines.size())
                .filter(
                    i ->
                        !lines.get(i).strip().startsWith("--")
                            && sought.matcher(lines.get(i)).find())
                .toArray();
        boolean anyWillDo = diagnosis.startsWith("Undefined parameter");
        if (fitting.length == 1 || (anyWillDo && fitting.length > 1)) {
          return script + ", line " + (fitting[0] + 1) + ": " + diagnosis;
        }
      }
    }
    return diagnosis;
  }
}
