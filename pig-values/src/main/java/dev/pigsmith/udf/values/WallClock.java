package dev.pigsmith.udf.values;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import org.joda.time.Chronology;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.chrono.ISOChronology;

/** Turns the numbers on a clock and calendar into datetimes, for one call site. */
public final class WallClock {
  public static final long DAY = 86_400_000;

  /** Stands for fields that are no date, or for text that a fast path does not read. */
  public static final long UNREAD = Long.MIN_VALUE;

  private Chronology last = ISOChronology.getInstanceUTC();
  private DateTimeZone lastZone = DateTimeZone.UTC;

  /** Milliseconds since 1970 on the clock, or {@link #UNREAD} if a field is out of range. */
  public static long millis(
      int year, int month, int day, int hour, int minute, int second, int milli) {
    if ((year | hour | minute | second | milli) < 0
        || month < 1
        || month > 12
        || day < 1
        || hour > 23
        || minute > 59
        || second > 59
        || (day > 28 && day > Month.of(month).length(Year.isLeap(year)))) {
      return UNREAD;
    }
    return LocalDate.of(year, month, day).toEpochDay() * DAY
        + ((hour * 60L + minute) * 60 + second) * 1000
        + milli;
  }

  /** The number that {@code count} ASCII digits spell, or -1. */
  public static int digits(String text, int from, int count) {
    int value = 0;
    for (int i = from; i < from + count; i++) {
      int digit = text.charAt(i) - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      value = value * 10 + digit;
    }
    return value;
  }

  /**
   * Returns the moment at which a zone's clocks show this. A time that daylight saving skips moves
   * forward, and one that it repeats is the earlier.
   */
  @SuppressWarnings("ReferenceEquality") // Joda interns its zones, and a miss only costs a look-up.
  public DateTime in(DateTimeZone zone, long clockMillis) {
    if (zone != lastZone) {
      last = ISOChronology.getInstance(zone);
      lastZone = zone;
    }
    return new DateTime(clockMillis - zone.getOffsetFromLocal(clockMillis), last);
  }

  /** Returns the moment at which the clocks of Pig's default zone show this. */
  public static DateTime inPigsZone(long clockMillis) {
    return new WallClock().in(DateTimeZone.getDefault(), clockMillis);
  }
}
