package dev.pigsmith.storage.internal.csv;

import java.io.IOException;
import java.time.Month;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joda.time.DateTime;
import org.joda.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** Dates with slashes, points or the English name of the month, and a year of four digits. */
final class DateSpelling extends Spelling {
  private static final String TIME =
      "(?:,?[ T](?<hour>\\d\\d?)(?<rest>:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?) ?(?<half>[AP]M)?"
          + " ?(?<zone>Z|UTC|GMT|[+-]\\d\\d(?::?\\d\\d)?)?)?";
  private static final Pattern DATE =
      Pattern.compile(
          "(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? )?"
              + "(\\d{1,4}|[a-z]{3,9})(?:[-/.]|\\.? )(\\d\\d?|[a-z]{3,9})(?:[-/.]|[.,]? )(\\d{1,4})"
              + TIME,
          Pattern.CASE_INSENSITIVE);
  private static final Pattern ISO_DAY =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\d(?:[T ][\\d:.]{8,}Z?)?");

  private final @Nullable DateTimeFormatter stated;

  DateSpelling(Layout layout, int position, CsvOptions options) {
    super(layout, position);
    stated = options.dateFormat;
  }

  /** Under a stated pattern, a column that does not follow it may still be ISO 8601. */
  static String byPattern(String text, DateTimeFormatter pattern) {
    try {
      DateTime date = pattern.parseDateTime(text.trim());
      // Joda takes 24 for the year 24, where the pattern has yyyy.
      return date.getYear() < 100 ? text : date.toString();
    } catch (IllegalArgumentException other) {
      return text;
    }
  }

  @Override
  String standard(String text, long line, String column) throws IOException {
    return stated == null ? super.standard(text, line, column) : byPattern(text, stated);
  }

  @Override
  @Nullable String read(String text, Way way) {
    Matcher date = DATE.matcher(text);
    if (!date.matches()) {
      return null;
    }
    String first = date.group(1);
    String second = date.group(2);
    String day;
    if (first.matches("\\d{4}")) {
      day = day(first, second, date.group(3));
    } else if (isName(first) || (way == Way.ENGLISH && !isName(second))) {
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
        : year + "-" + number + "-" + day;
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

  @Override
  boolean isStandard(String text) {
    return ISO_DAY.matcher(text).matches();
  }

  @Override
  @Nullable Way byDefault(String text) {
    return null;
  }

  @Override
  String advice() {
    return "An option such as 'date-format=dd/MM/yyyy' or 'date-format=MM/dd/yyyy' says which is the day";
  }
}
