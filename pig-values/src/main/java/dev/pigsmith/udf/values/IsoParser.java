package dev.pigsmith.udf.values;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.format.DateTimeParser;
import org.joda.time.format.ISODateTimeFormat;
import org.jspecify.annotations.Nullable;

/** Reads ISO 8601 dates and times, in the extended and the basic format, for one call site. */
public final class IsoParser {
  private static final int DATE_LENGTH = "2020-01-15".length();
  private static final int TO_SECONDS_LENGTH = "2020-01-15T10:30:00".length();
  private static final int OFFSET_LENGTH = "+05:30".length();

  private final WallClock clock = new WallClock();
  private final Map<Integer, DateTimeZone> zoneByOffset = new HashMap<>();

  public DateTime parse(String text) {
    DateTime usual = parseUsual(text);
    return usual == null ? parseAny(text) : usual;
  }

  /** A date, or a date and time to the second with any fraction and offset; otherwise null. */
  public @Nullable DateTime parseUsual(String text) {
    int length = text.length();
    boolean hasTime =
        length >= TO_SECONDS_LENGTH
            && (text.charAt(10) == 'T' || text.charAt(10) == ' ')
            && text.charAt(13) == ':'
            && text.charAt(16) == ':';
    if (!(hasTime || length == DATE_LENGTH) || text.charAt(4) != '-' || text.charAt(7) != '-') {
      return null;
    }
    int at = hasTime ? TO_SECONDS_LENGTH : DATE_LENGTH;
    int milli = 0;
    if (at + 4 <= length && text.charAt(at) == '.') {
      milli = WallClock.digits(text, at + 1, 3);
      int longest = Math.min(length, at + 10);
      for (at += 4; at < longest && WallClock.digits(text, at, 1) >= 0; ) {
        at++;
      }
    }
    DateTimeZone zone = at == length ? DateTimeZone.getDefault() : offset(text, at);
    long millis =
        WallClock.millis(
            WallClock.digits(text, 0, 4),
            WallClock.digits(text, 5, 2),
            WallClock.digits(text, 8, 2),
            hasTime ? WallClock.digits(text, 11, 2) : 0,
            hasTime ? WallClock.digits(text, 14, 2) : 0,
            hasTime ? WallClock.digits(text, 17, 2) : 0,
            milli);
    return zone == null || millis == WallClock.UNREAD ? null : clock.in(zone, millis);
  }

  private @Nullable DateTimeZone offset(String text, int at) {
    char sign = text.charAt(at);
    if (sign == 'Z' && at + 1 == text.length()) {
      return DateTimeZone.UTC;
    }
    if (at + OFFSET_LENGTH != text.length()
        || (sign != '+' && sign != '-')
        || text.charAt(at + 3) != ':') {
      return null;
    }
    int hours = WallClock.digits(text, at + 1, 2);
    int minutes = WallClock.digits(text, at + 4, 2);
    if ((hours | minutes) < 0 || hours > 23 || minutes > 59) {
      return null;
    }
    int offset = (sign == '-' ? -1 : 1) * (hours * 60 + minutes) * 60_000;
    return zoneByOffset.computeIfAbsent(offset, DateTimeZone::forOffsetMillis);
  }

  public DateTime parseAny(String text) {
    new FullYear(4).check(text, 0);
    return new ParsedFields(
            General.PARSER,
            General.extended(text),
            ParsedFields.bucket(DateTimeZone.getDefault()),
            "an ISO 8601 date")
        .toDateTime(clock);
  }

  /** Built only for a script that needs it. */
  private static final class General {
    static final DateTimeParser PARSER = ISODateTimeFormat.dateOptionalTimeParser().getParser();
    static final Pattern BASIC =
        Pattern.compile(
            "(\\d{4})(\\d+|[Ww]\\d{2,3})(?:[Tt ](?:(\\d\\d)(\\d\\d)(\\d\\d)?)?(.*))?",
            Pattern.DOTALL);

    /** Joda reads only the extended format, and would take 20200115 for a year. */
    static String extended(String text) {
      Matcher basic = BASIC.matcher(text);
      if (!basic.matches()) {
        boolean spaced = text.length() > DATE_LENGTH && text.charAt(DATE_LENGTH) == ' ';
        return spaced
            ? text.substring(0, DATE_LENGTH) + 'T' + text.substring(DATE_LENGTH + 1)
            : text;
      }
      String rest = basic.group(2);
      if (rest.length() < 3 || rest.length() > 4) {
        throw new IllegalArgumentException(
            "the text is not an ISO 8601 date. Give a pattern, or cast milliseconds to long");
      }
      int lastPart = Character.isDigit(rest.charAt(0)) ? 2 : 3;
      StringBuilder out = new StringBuilder(basic.group(1)).append('-').append(rest);
      if (rest.length() == 4) {
        out.insert(5 + lastPart, '-');
      }
      if (basic.group(6) != null) {
        out.append('T');
        out.append(
            Stream.of(3, 4, 5).map(basic::group).filter(Objects::nonNull).collect(joining(":")));
        out.append(basic.group(6));
      }
      return out.toString();
    }
  }
}
