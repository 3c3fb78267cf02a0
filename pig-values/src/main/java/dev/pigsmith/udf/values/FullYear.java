package dev.pigsmith.udf.values;

import org.joda.time.format.DateTimeParser;
import org.joda.time.format.DateTimeParserBucket;

/** Looks ahead at a year, and refuses one without its century, which Joda puts in antiquity. */
public final class FullYear implements DateTimeParser {
  private final int leastDigits;

  public FullYear(int leastDigits) {
    this.leastDigits = leastDigits;
  }

  void check(String text, int position) {
    int digits = 0;
    while (digits < leastDigits
        && position + digits < text.length()
        && WallClock.digits(text, position + digits, 1) >= 0) {
      digits++;
    }
    if (digits > 0 && digits < leastDigits) {
      throw new IllegalArgumentException(
          "the year "
              + text.substring(position, position + digits)
              + " is too short; write four digits, or read two with yy in a pattern");
    }
  }

  @Override
  public int estimateParsedLength() {
    return 0;
  }

  @Override
  public int parseInto(DateTimeParserBucket bucket, String text, int position) {
    check(text, position);
    return position;
  }
}
