package dev.pigsmith.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.local.Tokens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/** The script as the user wrote it, for what Pig's messages leave out. */
final class ScriptText {
  private ScriptText() {}

  /** The file that Pig is reading, or else the statements; empty in the shell. */
  static String of(@Nullable String file) {
    ScriptState script = ScriptState.get();
    if (script == null) {
      return "";
    }
    String name = Objects.toString(file == null ? script.getFileName() : file, "");
    try {
      return name.isEmpty()
          ? script.getScript()
          : new String(Files.readAllBytes(Path.of(name)), UTF_8);
    } catch (IOException e) {
      return script.getScript();
    }
  }

  /** The line that names the class with these arguments, if that is known. */
  static Optional<Integer> lineOf(String function, List<String> arguments) {
    Tokens script = new Tokens(of(null));
    List<Integer> found =
        IntStream.range(0, script.size())
            .filter(
                i ->
                    ("." + function).endsWith("." + script.get(i))
                        && (script.is(i + 1, "(") || script.is(i + 1, ";")))
            .boxed()
            .toList();
    List<Integer> exact =
        found.stream().filter(i -> script.textsIn(i + 1).containsAll(arguments)).toList();
    return (exact.isEmpty() ? found : exact)
        .stream()
            .filter(i -> !exact.isEmpty() || found.size() == 1)
            .findFirst()
            .map(script::lineOf);
  }

  /**
   * Returns the line of the one argument of a DEFINE that a message quotes. A function that refuses
   * such an argument while Pig parses the script is not yet told where it stands.
   */
  static Optional<Integer> lineOfDefineQuotedIn(String message) {
    Tokens script = new Tokens(of(null));
    List<Integer> lines =
        IntStream.range(0, script.size())
            .filter(i -> script.is(i, "DEFINE") && script.is(i + 3, "("))
            .flatMap(i -> IntStream.range(i + 3, script.afterParentheses(i + 3)))
            .filter(i -> script.isQuoted(i) && message.contains(script.get(i).replace("\\'", "'")))
            .mapToObj(script::lineOf)
            .distinct()
            .toList();
    return lines.size() == 1 ? Optional.of(lines.get(0)) : Optional.empty();
  }
}
