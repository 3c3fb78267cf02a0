package dev.pigsmith.builtin.datetime.internal;

import dev.pigsmith.udf.values.FullYear;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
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
    DateTimeFormatter format =
        pattern.indexOf('X') < 0
            ? DateTimeFormat.forPattern(pattern)
            : build(PatternToken.split(pattern), JodaFormats::isoOffset);
    return format.withLocale(Locale.US);
  }

  static DateTimeParser parser(List<PatternToken> tokens, PatternFields fields) {
    return build(tokens, (token, format) -> mendForReading(token, fields, format)).getParser();
  }

  private static void isoOffset(PatternToken token, Builder format) {
    int count = token.source.length();
    if (token.letter == 'X') {
      format.next().appendTimeZoneOffset("Z", "Z", count > 2, Math.min(count, 2), 2);
    } else {
      format.stretch.append(token.source);
    }
  }

  private static void mendForReading(PatternToken token, PatternFields fields, Builder format) {
    char letter = token.letter;
    int count = token.source.length();
    if (letter == 'z') {
      format.next().appendTimeZoneShortName(ZONE_NAMES);
    } else if ((letter == 'E' || letter == 'e') && fields.has("dD")) {
      format.next().append(new Skipped(DateTimeFormat.forPattern(token.source).getParser()));
    } else if (letter == 'h' && !fields.has("a")) {
      // Without AM or PM, Joda would take 12 for midnight.
      format.stretch.append(token.source.replace('h', 'H'));
    } else if (PatternFields.isYear(letter) && count != 2 && !fields.has("G")) {
      format.next().append(new FullYear(count < 4 ? 3 : 4));
      format.stretch.append(token.source);
    } else {
      isoOffset(token, format);
    }
  }

  private static DateTimeFormatter build(
      List<PatternToken> tokens, BiConsumer<PatternToken, Builder> append) {
    Builder format = new Builder();
    tokens.forEach(token -> append.accept(token, format));
    return format.next().toFormatter();
  }

  /** Joda sees the longest stretches, because it limits a number's digits by the next field. */
  private static final class Builder {
    final StringBuilder stretch = new StringBuilder();
    private final DateTimeFormatterBuilder joda = new DateTimeFormatterBuilder();

    /** Ends the stretch, for a part that no pattern can spell. */
    DateTimeFormatterBuilder next() {
      joda.appendPattern(stretch.toString());
      stretch.setLength(0);
      return joda;
    }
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
