package dev.pigsmith.storage.internal;

import java.time.Month;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates with slashes, points or the English name of the month, and a year of four digits. */
public final class Dates {
  private static final String TIME =
      "(?:,?[ T](?<hour>\\d\\d?)(?<rest>:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?) ?(?<half>[AP]M)?"
          + " ?(?<zone>Z|UTC|GMT|[+-]\\d\\d(?::?\\d\\d)?)?)?";
  private static final Pattern DATE =
      Pattern.compile(
          "(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? )?"
              + "(\\d{1,4}|[a-z]{3,9})(?:[-/.]|\\.? )(\\d\\d?|[a-z]{3,9})(?:[-/.]|[.,]? )(\\d{1,4})"
              + TIME,
          Pattern.CASE_INSENSITIVE);

  private Dates() {}

  /** As ISO 8601 if it has one reading, and otherwise as it is. */
  public static String plain(String text) {
    String dayFirst = asIso(text, true);
    String monthFirst = asIso(text, false);
    if (dayFirst == null) {
      return monthFirst == null ? text : monthFirst;
    }
    return monthFirst == null || monthFirst.equals(dayFirst) ? dayFirst : text;
  }

  /** Null if it is no date in that order, which matters only if the year is last. */
  public static @Nullable String asIso(String text, boolean isDayFirst) {
    Matcher date = DATE.matcher(text);
    if (!date.matches()) {
      return null;
    }
    String first = date.group(1);
    String second = date.group(2);
    String day;
    if (first.matches("\\d{4}")) {
      day = day(first, second, date.group(3));
    } else if (isName(first) || (!isDayFirst && !isName(second))) {
      day = day(date.group(3), first, second);
    } else {
      day = day(date.group(3), second, first);
    }
    return day == null || date.group("hour") == null ? day : day + "T" + time(date);
  }

  private static @Nullable String day(String year, String month, String day) {
    int number = isName(month) ? monthNamed(month) : Integer.parseInt(month);
    return year.length() != 4 || number < 1 || number > 12 || isName(day)
        ? null
        : year + "-" + number + "-" + Integer.parseInt(day);
  }

  private static int monthNamed(String name) {
    return Arrays.stream(Month.values())
        .filter(month -> month.name().startsWith(name.toUpperCase(Locale.ROOT)))
        .mapToInt(Month::getValue)
        .findFirst()
        .orElse(0);
  }

  private static String time(Matcher date) {
    int hour = Integer.parseInt(date.group("hour"));
    if (date.group("half") != null && hour <= 12) {
      hour = hour % 12 + (date.group("half").equalsIgnoreCase("PM") ? 12 : 0);
    }
    String zone = date.group("zone");
    return hour + date.group("rest") + (zone == null ? "" : isName(zone) ? "Z" : zone);
  }

  private static boolean isName(String part) {
    return Character.isLetter(part.charAt(0));
  }
}
