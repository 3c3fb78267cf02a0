package dev.pigsmith.udf.values;

import dev.pigsmith.udf.data.ValueText;


import dev.pigsmith.udf.spi.Numbers;
import dev.pigsmith.udf.spi.PigType;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;
import org.joda.time.DateTime;
import org.joda.time.format.DateTimeFormatter;
import org.joda.time.format.ISODateTimeFormat;
import org.jspecify.annotations.Nullable;

/** Reads a simple value from text. Unlike Pig's casts, it refuses what does not fit. */
public final class Scalars {
  /** Arithmetic on longer numbers takes time out of all proportion to their text. */
  public static final int MOST_DIGITS = 100_000;

  private static final int DIGITS_THAT_FIT_A_LONG = 18;
  private static final int DATE_LENGTH = "2000-01-01".length();
  private static final DateTimeFormatter ISO =
      ISODateTimeFormat.dateOptionalTimeParser().withOffsetParsed();

  /** Joda alone would take 20240105 for a year, and 01-02-24 for a day in the year 1. */
  private static final Pattern STARTS_WITH_YEAR = Pattern.compile("[+-]?\\d{4,9}-|\\d{4}$");

  private Scalars() {}

  /**
   * Text keeps its spaces. For the other types spaces do not count, and no text at all is null.
   *
   * @throws IllegalArgumentException if the text is no value of that type
   */
  public static @Nullable Object parse(String text, PigType type) {
    if (type == PigType.CHARARRAY) {
      return text;
    }
    if (type == PigType.BYTEARRAY) {
      return Bytes.of(text);
    }
    String trimmed = text.trim();
    if (trimmed.isEmpty()) {
      return null;
    }
    Object value;
    if (type == PigType.BOOLEAN) {
      value = truth(trimmed);
    } else if (type == PigType.DATETIME) {
      value = dateTime(trimmed);
    } else {
      value = number(trimmed, type);
    }
    if (value == null) {
      throw new IllegalArgumentException(
          ValueText.of(text) + " does not fit the type " + type + expectation(text, type));
    }
    return value;
  }

  /** Whether the text is a number, written with either decimal mark. */
  public static boolean isNumber(String text) {
    return number(text.replace(',', '.'), PigType.BIGDECIMAL) != null;
  }

  private static String expectation(String text, PigType type) {
    if (type == PigType.DATETIME) {
      return ", which is written as 2024-01-31 or 2024-01-31T09:30:00Z";
    }
    if (type == PigType.BOOLEAN) {
      return ", which is true or false";
    }
    return text.length() > MOST_DIGITS ? ": a number has at most " + MOST_DIGITS + " digits" : "";
  }

  private static @Nullable Boolean truth(String text) {
    boolean isTrue = text.equalsIgnoreCase("true");
    return (isTrue || text.equalsIgnoreCase("false")) ? isTrue : null;
  }

  private static @Nullable DateTime dateTime(String text) {
    if (!STARTS_WITH_YEAR.matcher(text).lookingAt()) {
      return null;
    }
    try {
      return ISO.parseDateTime(text.indexOf(' ') == DATE_LENGTH ? text.replace(' ', 'T') : text);
    } catch (IllegalArgumentException malformed) {
      return null;
    }
  }

  private static @Nullable Number number(String text, PigType type) {
    if (text.length() > MOST_DIGITS) {
      return null;
    }
    boolean isWhole = true;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '.' || c == 'e' || c == 'E') {
        isWhole = false;
      } else if ((c < '0' || c > '9') && c != '-' && c != '+') {
        return notFinite(text, type);
      }
    }
    try {
      if (type == PigType.DOUBLE) {
        double value = Double.parseDouble(text);
        return Double.isInfinite(value) ? null : Double.valueOf(value);
      }
      if (type == PigType.FLOAT) {
        float value = Float.parseFloat(text);
        return Float.isInfinite(value) ? null : Float.valueOf(value);
      }
      if (isWhole && text.length() <= DIGITS_THAT_FIT_A_LONG) {
        return Numbers.convert(Long.valueOf(text), type);
      }
      BigDecimal exact = new BigDecimal(text);
      return Math.abs((long) exact.scale()) > MOST_DIGITS ? null : Numbers.convert(exact, type);
    } catch (NumberFormatException malformed) {
      return null;
    }
  }

  private static @Nullable Number notFinite(String text, PigType type) {
    switch (text.toLowerCase(Locale.ROOT)) {
      case "nan":
        return Numbers.convert(Double.NaN, type);
      case "inf":
      case "infinity":
        return Numbers.convert(Double.POSITIVE_INFINITY, type);
      case "-inf":
      case "-infinity":
        return Numbers.convert(Double.NEGATIVE_INFINITY, type);
      default:
        return null;
    }
  }
}
