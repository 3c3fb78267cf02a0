package dev.pigsmith.builtin.datetime.internal;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.joda.time.DateTimeZone;
import org.joda.time.format.DateTimeFormat;
import org.joda.time.format.DateTimeFormatter;
import org.joda.time.format.DateTimeFormatterBuilder;
import org.joda.time.format.DateTimeParser;
import org.joda.time.format.DateTimeParserBucket;

/**
 * Builds Joda's formatters for a pattern, mending where they differ from what Pig's manual says.
 */
final class JodaFormats {
  private static final Map<String, DateTimeZone> ZONE_NAMES = zoneNames();

  private JodaFormats() {}

  /** Each name is one offset all year, as in RFC 5322. Joda takes EST for New York. */
  private static Map<String, DateTimeZone> zoneNames() {
    Map<String, DateTimeZone> names = new HashMap<>();
    Stream.of("UT", "UTC", "GMT").forEach(name -> names.put(name, DateTimeZone.UTC));
    String regions = "ECMP";
    for (int i = 0; i < regions.length(); i++) {
      names.put(regions.charAt(i) + "ST", DateTimeZone.forOffsetHours(-5 - i));
      names.put(regions.charAt(i) + "DT", DateTimeZone.forOffsetHours(-4 - i));
    }
    return names;
  }

  static DateTimeFormatter printer(String pattern) {
    return build(pattern, "X").withLocale(Locale.US);
  }

  static DateTimeParser parser(String pattern) {
    boolean hasDay =
        mayHave(pattern, "Ee")
            && Token.split(pattern).stream()
                .anyMatch(token -> token.letter == 'd' || token.letter == 'D');
    DateTimeFormatter format = build(pattern, hasDay ? "XzEe" : "Xz");
    if (!format.isParser()) {
      throw new IllegalArgumentException("the pattern can print dates, but cannot read them");
    }
    return format.getParser();
  }

  private static boolean mayHave(String pattern, String letters) {
    for (int i = 0; i < letters.length(); i++) {
      if (pattern.indexOf(letters.charAt(i)) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** Joda sees the longest stretches, because it limits a number's digits by the next field. */
  private static DateTimeFormatter build(String pattern, String mended) {
    if (!mayHave(pattern, mended)) {
      return DateTimeFormat.forPattern(pattern);
    }
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder();
    StringBuilder stretch = new StringBuilder();
    for (Token token : Token.split(pattern)) {
      if (mended.indexOf(token.letter) < 0) {
        stretch.append(token.source);
        continue;
      }
      builder.appendPattern(stretch.toString());
      stretch.setLength(0);
      int count = token.source.length();
      if (token.letter == 'X') {
        builder.appendTimeZoneOffset("Z", "Z", count > 2, Math.min(count, 2), 2);
      } else if (token.letter == 'z') {
        builder.appendTimeZoneShortName(ZONE_NAMES);
      } else {
        builder.append(new Skipped(DateTimeFormat.forPattern(token.source).getParser()));
      }
    }
    return builder.appendPattern(stretch.toString()).toFormatter();
  }

  /** Reads a weekday and forgets it, so that it cannot move the date that is written. */
  private static final class Skipped implements DateTimeParser {
    private final DateTimeParser field;

    Skipped(DateTimeParser field) {
      this.field = field;
    }

    @Override
    public int estimateParsedLength() {
      return field.estimateParsedLength();
    }

    @Override
    public int parseInto(DateTimeParserBucket bucket, String text, int position) {
      Object before = bucket.saveState();
      int end = field.parseInto(bucket, text, position);
      bucket.restoreState(before);
      return end;
    }
  }
}
