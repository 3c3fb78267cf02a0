package dev.pigsmith.builtin.datetime.internal;

import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;

/**
 * The length of intervals that follow each other from 1970 in UTC: some months, or a fixed time.
 */
public final class BucketWidth {
  private final long months;
  private final long millis;

  public BucketWidth(String text) {
    IsoDuration duration = new IsoDuration(text);
    months = duration.months();
    millis = duration.millisBesideMonths();
    if (months < 0 || millis < 0 || (months == 0) == (millis == 0)) {
      throw new IllegalArgumentException(
          "the duration must be positive, and either all months and years or have none");
    }
  }

  public Instant start(Instant time) {
    if (months == 0) {
      return Instant.ofEpochMilli(Math.floorDiv(time.toEpochMilli(), millis) * millis);
    }
    OffsetDateTime utc = time.atOffset(ZoneOffset.UTC);
    long month = (utc.getYear() - 1970) * 12L + utc.getMonthValue() - 1;
    LocalDate first = LocalDate.ofEpochDay(0).plusMonths(Math.floorDiv(month, months) * months);
    return first.atStartOfDay(ZoneOffset.UTC).toInstant();
  }
}
