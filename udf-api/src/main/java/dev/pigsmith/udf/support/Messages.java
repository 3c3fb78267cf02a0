package dev.pigsmith.udf.support;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.PatternSyntaxException;
import org.apache.pig.PigException;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Words for values and causes, short enough for an error message. */
public final class Messages {
  private static final int LONGEST_VALUE = 120;
  private static final int LONGEST_ARGUMENTS = 400;
  private static final int LONGEST_CAUSE = 1000;

  private static final int SHORTEST_PASSWORD = 4;

  private Messages() {}

  public static String value(@Nullable Object value) {
    StringBuilder out = new StringBuilder();
    append(out, value);
    return cut(out.toString(), LONGEST_VALUE);
  }

  /** The values of a call, in parentheses. */
  public static String arguments(Tuple arguments) {
    StringJoiner out = new StringJoiner(", ");
    for (int i = 0; i < arguments.size() && out.length() <= LONGEST_ARGUMENTS; i++) {
      out.add(value(arguments.getAll().get(i)));
    }
    return "(" + cut(out.toString(), LONGEST_ARGUMENTS) + ")";
  }

  /** As in "1 row" and "2,500 rows". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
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
      return value(syntax.getPattern())
          + " is not a regular expression: "
          + syntax.getDescription();
    }
    if (message == null) {
      return cause.getClass().getSimpleName();
    }
    boolean speaksForItself =
        cause.getClass() == IllegalArgumentException.class
            || cause instanceof ArithmeticException
            || cause instanceof PigException
            || KitCopies.isInstance(cause, "WrongCallException");
    return (speaksForItself ? "" : cause.getClass().getSimpleName() + ": ")
        + cut(message, LONGEST_CAUSE);
  }

  /** Stops once there is enough to show, since a bag may be far larger than memory. */
  private static void append(StringBuilder out, @Nullable Object value) {
    if (value instanceof Tuple) {
      appendAll(out, '(', ((Tuple) value).getAll().iterator(), ')');
    } else if (value instanceof DataBag) {
      appendAll(out, '{', Bags.rows((DataBag) value).iterator(), '}');
    } else if (value instanceof Map) {
      appendAll(out, '[', ((Map<?, ?>) value).entrySet().iterator(), ']');
    } else if (value instanceof Map.Entry) {
      append(out, ((Map.Entry<?, ?>) value).getKey());
      append(out.append('#'), ((Map.Entry<?, ?>) value).getValue());
    } else if (value instanceof String || value instanceof DataByteArray) {
      String text = cut(value.toString(), LONGEST_VALUE);
      text = text.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t");
      out.append('\'').append(text.replaceAll("\\p{Cc}", "?")).append('\'');
    } else {
      out.append(value);
    }
  }

  private static void appendAll(StringBuilder out, char open, Iterator<?> members, char close) {
    out.append(open);
    while (members.hasNext() && out.length() <= LONGEST_VALUE) {
      append(out, members.next());
      out.append(members.hasNext() ? "," : "");
    }
    out.append(close);
  }

  private static String cut(String text, int longest) {
    if (text.length() <= longest) {
      return text;
    }
    int end = Character.isLowSurrogate(text.charAt(longest)) ? longest - 1 : longest;
    return text.substring(0, end) + "...";
  }
}
