package dev.pigsmith.cli;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cause and the place of a failure in its stack traces. It reads text, because that is
 * all that a cluster's tasks and Grunt's log give.
 */
final class Diagnosis {
  private static final int MOST_LINES = 16;
  private static final int LONGEST_LINE = 1500;

  /** An exception's class and message; the message runs up to the first frame. */
  private static final Pattern THROWN =
      Pattern.compile(
          "(?:^|Caused by: |Error: )((?:[a-z]\\w*\\.)+[A-Z][\\w$]*)(?:: ?(.*?))?\\s*(?=\\n\\tat |\\n\\t\\.\\.\\. |\\z)",
          Pattern.DOTALL);

  /** Pig's parser prints these exceptions without their class. */
  private static final Pattern UNNAMED =
      Pattern.compile(
          "(?:^|Caused by: )\\s*((?:<(?:file|line) |Failed to parse: ).*?)\\s*(?=\\n\\tat |\\z)",
          Pattern.DOTALL);

  private static final Pattern PARSER_PLACE =
      Pattern.compile("<(?:file (.*?), )?line (\\d+), column \\d+>\\s*");

  private static final Pattern LEXER_PLACE = Pattern.compile("at line (\\d+), column \\d+");
  private static final Pattern OPERATOR_PLACE = Pattern.compile(" at \\[\\w*\\[(\\d+),\\d+]");
  private static final Pattern UNRESOLVED =
      Pattern.compile("Could not resolve (\\S+) using imports.*");
  private static final Pattern OUR_PLACE = Pattern.compile("^(?:[^\\n]*, )?line \\d+: ");

  private record Thrown(int position, String type, String message) {
    boolean isOurs() {
      return type.startsWith("dev.pigsmith.") && !type.contains(".shaded.");
    }
  }

  private Diagnosis() {}

  static String trace(@Nullable Throwable thrown) {
    StringWriter text = new StringWriter();
    if (thrown != null) {
      thrown.printStackTrace(new PrintWriter(text));
    }
    return text.toString();
  }

  /**
   * Gives the place and the cause.
   *
   * @param traces the most telling first; any may be empty
   */
  static String of(List<String> traces) {
    // The first failure is the cause; a script that goes on after it may fail again as a result.
    for (String trace : traces) {
      List<Thrown> chain = chain(trace);
      Optional<Thrown> ours = chain.stream().filter(Thrown::isOurs).findFirst();
      if (!trace.isBlank()) {
        return describe(
            trace,
            ours.map(Thrown::message).orElseGet(() -> chain.isEmpty() ? trace : rootCause(chain)));
      }
    }
    return "the script failed. Run it with --verbose to see Pig's log.";
  }

  static String withoutPlace(String diagnosis) {
    return OUR_PLACE.matcher(diagnosis).replaceFirst("");
  }

  private static List<Thrown> chain(String trace) {
    // A suppressed exception and its causes are indented, and are never the root.
    String text = trace.replaceAll("(?m)^\\t+(Suppressed|Caused by): .*$", "\tat");
    return Stream.concat(
            THROWN
                .matcher(text)
                .results()
                .map(m -> new Thrown(m.start(), m.group(1), Objects.toString(m.group(2), ""))),
            UNNAMED
                .matcher(text)
                .results()
                .map(m -> new Thrown(m.start(), "org.apache.pig.Parser", m.group(1))))
        .sorted(Comparator.comparingInt(Thrown::position))
        .toList();
  }

  private static String rootCause(List<Thrown> chain) {
    Thrown root = chain.get(chain.size() - 1);
    boolean typeAddsNothing =
        root.type().startsWith("org.apache.")
            || Set.of(
                    "java.io.IOException",
                    "java.lang.RuntimeException",
                    "java.lang.IllegalArgumentException")
                .contains(root.type());
    String name = root.type().substring(root.type().lastIndexOf('.') + 1);
    String cause =
        root.message().isEmpty()
            ? name
            : typeAddsNothing ? root.message() : name + ": " + root.message();
    return chain.stream()
        .map(Thrown::message)
        .filter(message -> message.startsWith("could not instantiate '"))
        .findFirst()
        .filter(message -> !message.equals(root.message()))
        .map(message -> message + ": " + cause)
        .orElse(cause);
  }

  private static String describe(String trace, String cause) {
    String message =
        PARSER_PLACE
            .matcher(
                cause.replaceAll(
                    "ERROR \\d+: ?|Failed to parse: |Pig script failed to parse: ", ""))
            .replaceAll("")
            .strip();
    Matcher unresolved = UNRESOLVED.matcher(message);
    if (unresolved.find()) {
      String name = unresolved.group(1);
      String suggestion = Help.suggestion(name);
      message =
          "there is no function "
              + name
              + "."
              + (suggestion.isEmpty() ? " Is its jar REGISTERed?" : suggestion);
    }
    // Grunt goes on to list every token that it knows.
    message =
        message.replaceFirst(
            "(?s)Encountered \" \\S+ \"(.*?) \"\" at line.*", "no statement starts with '$1'");
    message = message.replaceFirst("(?s)\\s*Was expecting one of:.*", "");
    message =
        message.replaceFirst("^Undefined parameter : (\\w+)", "$0. Give it with -p $1=VALUE.");
    return place(trace)
        + message
            .lines()
            .limit(MOST_LINES)
            .map(
                line ->
                    line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line)
            .collect(joining("\n"));
  }

  private static String place(String trace) {
    Matcher parser = PARSER_PLACE.matcher(trace);
    if (parser.find()) {
      return (parser.group(1) == null ? "" : parser.group(1) + ", ")
          + "line "
          + parser.group(2)
          + ": ";
    }
    return Stream.of(LEXER_PLACE, OPERATOR_PLACE)
        .flatMap(pattern -> pattern.matcher(trace).results())
        .findFirst()
        .map(place -> "line " + place.group(1) + ": ")
        .orElse("");
  }
}
