package dev.pigsmith.cli.report;

import static java.util.stream.Collectors.joining;

import dev.pigsmith.cli.help.Help;
import dev.pigsmith.local.access.PigWording;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.support.Messages;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;

/** Says why something failed, from its chain of exceptions. */
public final class Diagnosis {
  private static final int MOST_LINES = 16;
  private static final int LONGEST_LINE = 1500;

  private static final Set<String> SAY_NOTHING =
      Set.of("IOException", "RuntimeException", "IllegalArgumentException");

  /** What Pig's own storage functions need and the launcher lacks, by the package of a class. */
  private static final Map<String, String> LIBRARIES =
      Map.of(
          "org.apache.hadoop.hbase.",
          "HBaseStorage needs HBase's libraries. Put org.apache.hbase:hbase-mapreduce and its"
              + " dependencies on PIG_CLASSPATH.",
          "org.apache.accumulo.",
          "AccumuloStorage needs Accumulo's libraries. Put org.apache.accumulo:accumulo-core and"
              + " accumulo-trace, 1.10, with their dependencies on PIG_CLASSPATH.");

  private Diagnosis() {}

  /** The kit's message as it is, or else the root cause. */
  public static String of(List<FailureCause> chain) {
    return chain.stream()
        .filter(FailureCause::isOurs)
        .findFirst()
        .map(FailureCause::message)
        .or(() -> missingLibrary(chain.get(chain.size() - 1)))
        .or(() -> failedCast(chain))
        .orElseGet(() -> shortened(rootCause(chain)));
  }

  private static Optional<String> failedCast(List<FailureCause> chain) {
    return chain.stream()
        .filter(FailureCause::isPigs)
        .flatMap(thrown -> PigWording.FAILED_CAST.in(thrown.message()).stream())
        .findFirst()
        .map(
            cast ->
                "cannot cast %s to %s. To get null for such text, declare the column chararray and cast it afterwards."
                    .formatted(
                        ValueText.of(cast.group(1)),
                        cast.group(2).toLowerCase(Locale.ROOT).replaceFirst("^integer$", "int")));
  }

  private static Optional<String> missingLibrary(FailureCause root) {
    return LIBRARIES.entrySet().stream()
        .filter(
            library ->
                root.simpleName().equals("ClassNotFoundException")
                    && root.message().startsWith(library.getKey()))
        .map(Map.Entry::getValue)
        .findAny();
  }

  private static String rootCause(List<FailureCause> chain) {
    FailureCause root = chain.get(chain.size() - 1);
    String cause = root.isPigs() ? inPlainWords(root.message()) : root.message();
    if (cause.isEmpty()) {
      cause = root.simpleName();
    } else if (!root.type().startsWith("org.apache.") && !SAY_NOTHING.contains(root.simpleName())) {
      cause = root.simpleName() + ": " + cause;
    }
    String words = cause;
    return failedConstructor(chain)
        .map(
            failed ->
                root.simpleName().equals("NoSuchMethodException")
                        && root.message().contains(failed.function() + ".<init>")
                    ? Messages.noConstructor(failed.function(), failed.arguments().size())
                    : "the constructor of "
                        + failed.function()
                        + " failed: "
                        + Messages.withoutArguments(words, failed.arguments()))
        .orElse(cause);
  }

  /** A class that Pig could not make. Its arguments may be passwords. */
  record Constructor(String function, List<String> arguments) {}

  static Optional<Constructor> failedConstructor(List<FailureCause> chain) {
    return chain.stream()
        .flatMap(thrown -> PigWording.FAILED_CONSTRUCTOR.in(thrown.message()).stream())
        .map(
            found ->
                new Constructor(
                    found.group(1),
                    found.group(2) == null ? List.of() : List.of(found.group(2).split(", "))))
        .findFirst();
  }

  private static String inPlainWords(String pigs) {
    Optional<MatchResult> place = PigWording.PLACE.in(pigs);
    String message = pigs.substring(place.map(MatchResult::end).orElse(0)).strip();
    return PigWording.UNKNOWN_FUNCTION
        .in(message)
        .map(name -> "there is no function " + name.group(1) + "." + Help.suggestion(name.group(1)))
        .or(
            () ->
                PigWording.UNEXPECTED_CHARACTER
                    .in(message)
                    .flatMap(
                        found ->
                            afterABackslash(
                                found.group(1),
                                ScriptText.of(place.map(at -> at.group(1)).orElse(null)))))
        .or(
            () ->
                PigWording.UNDEFINED_PARAMETER
                    .in(message)
                    .map(name -> name.group() + ". Give it with -p " + name.group(1) + "=VALUE."))
        .or(
            () ->
                PigWording.UNKNOWN_STATEMENT
                    .in(message)
                    .map(word -> "no statement starts with '" + word.group(1) + "'"))
        .or(() -> PigWording.UNEXPECTED_TOKEN.in(message).map(found -> found.group(1)))
        .orElse(message);
  }

  private static Optional<String> afterABackslash(String character, String script) {
    if (script.isEmpty()) {
      return Optional.of(
          "Unexpected character '"
              + character
              + "'. If it follows a backslash inside quotes, write the backslash twice.");
    }
    return Optional.of(
            "Pig does not know what follows a backslash here. Inside quotes, write each backslash"
                + " of a regular expression twice, as in '(\\\\d+)'.")
        .filter(
            advice ->
                script
                    .replace("\\\\", "")
                    .toUpperCase(Locale.ROOT)
                    .contains("\\" + character.toUpperCase(Locale.ROOT)));
  }

  private static String shortened(String message) {
    return message
        .lines()
        .limit(MOST_LINES)
        .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line)
        .collect(joining("\n"));
  }
}
