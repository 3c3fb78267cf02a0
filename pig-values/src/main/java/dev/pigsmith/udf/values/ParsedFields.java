package dev.pigsmith.udf.values;

import java.util.Locale;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.chrono.ISOChronology;
import org.joda.time.format.DateTimeParser;
import org.joda.time.format.DateTimeParserBucket;
import org.jspecify.annotations.Nullable;

/** What Joda reads from a text, before any zone is applied. */
public final class ParsedFields {
  public static final int DEFAULT_YEAR = 2000;

  public final long clockMillis;

  /** The offset that the text gives, if it does. */
  public final @Nullable Integer offset;

  /** The zone that the text names, or else the one given. */
  public final DateTimeZone zone;

  public static DateTimeParserBucket bucket(DateTimeZone given) {
    return new DateTimeParserBucket(
        0, ISOChronology.getInstance(given), Locale.US, null, DEFAULT_YEAR);
  }

  public ParsedFields(
      DateTimeParser parser, String text, DateTimeParserBucket bucket, String expected) {
    int end = parser.parseInto(bucket, text, 0);
    if (end != text.length()) {
      int position = Math.min(end < 0 ? ~end : end, text.length());
      throw new IllegalArgumentException(
          "the text is not "
              + expected
              + (position == text.length() ? "; it is too short" : ", from position " + position));
    }
    offset = bucket.getOffsetInteger();
    zone = bucket.getZone();
    bucket.setOffset(Integer.valueOf(0));
    clockMillis = bucket.computeMillis(true, text);
  }

  /** Returns the moment, at the text's own offset if it has one. */
  public DateTime toDateTime(WallClock clock) {
    return clock.in(offset == null ? zone : DateTimeZone.forOffsetMillis(offset), clockMillis);
  }
}
