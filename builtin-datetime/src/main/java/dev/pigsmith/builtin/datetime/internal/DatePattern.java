package dev.pigsmith.builtin.datetime.internal;

import dev.pigsmith.udf.values.ParsedFields;
import dev.pigsmith.udf.values.WallClock;
import java.util.List;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.format.DateTimeFormatter;
import org.joda.time.format.DateTimeParser;
import org.jspecify.annotations.Nullable;

/** A date pattern, compiled once for one call site. */
public final class DatePattern {

  private final String pattern;
  private final WallClock clock = new WallClock();
  private int uses;
  private boolean fieldsOverlap;
  private @Nullable FixedLayout layout;
  private @Nullable DateTimeParser parser;
  private @Nullable DateTimeFormatter printer;

  public DatePattern(String pattern) {
    if (pattern.isEmpty()) {
      throw new IllegalArgumentException("the pattern is empty");
    }

    this.pattern = pattern;
  }

  /** A pattern that changes from row to row is not worth compiling. */
  private @Nullable FixedLayout layout() {
    if (uses < 2 && ++uses == 2) {
      layout = FixedLayout.of(PatternToken.split(pattern));
    }
    return layout;
  }

  /** Without a zone, the result is in one that the text names, or else in Pig's. */
  public DateTime parse(String text, @Nullable DateTimeZone zone) {
    // Only the general path refuses a pattern, so it goes first.
    FixedLayout fixed = parser == null ? null : layout();
    long millis = fixed == null ? WallClock.UNREAD : fixed.parse(text);
    return millis == WallClock.UNREAD
        ? parseAny(text, zone)
        : clock.in(zone == null ? DateTimeZone.getDefault() : zone, millis);
  }

  DateTime parseAny(String text, @Nullable DateTimeZone zone) {
    if (parser == null) {
      List<PatternToken> tokens = PatternToken.split(pattern);
      PatternFields fields = new PatternFields(tokens);
      fields.check();
      fieldsOverlap = fields.overlap();
      parser = JodaFormats.parser(tokens, fields);
    }
    DateTimeZone given = zone == null ? DateTimeZone.getDefault() : zone;
    ParsedFields reading =
        new ParsedFields(
            parser,
            text,
            fieldsOverlap ? new AgreeingFields(given) : ParsedFields.bucket(given),
            "in the pattern");
    DateTime time =
        reading.offset == null
            ? clock.in(reading.zone, reading.clockMillis)
            : new DateTime(reading.clockMillis - reading.offset, reading.zone);
    return zone == null ? time : time.withZone(zone);
  }

  public String print(DateTime time) {
    FixedLayout fixed = layout();
    String text = fixed == null ? null : fixed.print(time);
    return text == null ? printAny(time) : text;
  }

  String printAny(DateTime time) {
    if (printer == null) {
      printer = JodaFormats.printer(pattern);
    }
    return printer.print(time);
  }
}
