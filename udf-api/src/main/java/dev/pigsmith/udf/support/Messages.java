package dev.pigsmith.udf.support;

import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.values.ResultMisfitException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.PatternSyntaxException;
import org.apache.pig.PigException;

/** Wording that error messages share: counts, and the causes of failures. */
public final class Messages {

  private static final int LONGEST_CAUSE = 1000;

  private static final int SHORTEST_PASSWORD = 4;

  private Messages() {}

  /** As in "1 row" and "2,500 rows". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** Explains why Pig finds no constructor for this many arguments of a DEFINE. */
  public static String noConstructor(String function, int arguments) {
    return function
        + (arguments == 0
            ? " has no public constructor without parameters, which Pig needs even beside one that takes String... Add one, or give arguments in a DEFINE."
            : " has no public constructor of "
                + count(arguments, "String")
                + ". Pig passes each argument of a DEFINE as a String, so take a String and parse it.");
  }

  /** Returns a path or its text as users write it. */
  public static String location(Object path) {
    return path.toString().replaceFirst("^file:/+", "/");
  }

  /** Follows the name of a function that has thrown this kind of exception. */
  public static String failureOnSecrets(String kind) {
    return "(***) failed with "
        + kind
        + ". The values are not shown, because a secret argument may come from them";
  }

  /** A constructor's arguments may be passwords, and its exception may quote them. */
  public static String withoutArguments(String message, List<String> arguments) {
    String shown = message;
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i).length() >= SHORTEST_PASSWORD) {
        shown = shown.replace(arguments.get(i), "<argument " + (i + 1) + ">");
      }
    }
    return shown;
  }

  public static String cause(Throwable cause) {
    if (cause instanceof StackOverflowError) {
      boolean inRegex =
          Arrays.stream(cause.getStackTrace())
              .anyMatch(frame -> frame.getClassName().startsWith("java.util.regex."));
      return inRegex
          ? "the regular expression overflowed the stack. Java recurses once per repeat of a"
              + " group such as (a|b)*; use a class such as [ab]*, or a possessive (?:a|b)*+"
          : "the function overflowed the stack";
    }
    String message = cause.getMessage();
    if (cause instanceof PatternSyntaxException) {
      PatternSyntaxException syntax = (PatternSyntaxException) cause;
      return ValueText.of(syntax.getPattern())
          + " is not a regular expression: "
          + syntax.getDescription();
    }
    if (message == null) {
      return cause.getClass().getSimpleName();
    }
    boolean speaksForItself =
        cause.getClass() == IllegalArgumentException.class
            || cause instanceof ResultMisfitException
            || cause instanceof ArithmeticException
            || cause instanceof PigException
            || KitCopies.isInstance(cause, "WrongCallException");
    return (speaksForItself ? "" : cause.getClass().getSimpleName() + ": ")
        + ValueText.cut(message, LONGEST_CAUSE);
  }
}
