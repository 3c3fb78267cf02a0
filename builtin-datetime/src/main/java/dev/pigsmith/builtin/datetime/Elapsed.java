package dev.pigsmith.builtin.datetime;

import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.DurationField;

/** The time from y to x. */
final class Elapsed {
  private Elapsed() {}

  static long millis(DateTime x, DateTime y) {
    return Math.subtractExact(x.getMillis(), y.getMillis());
  }

  /** Within one zone, a day that daylight saving shortens is still a day. */
  static long days(DateTime x, DateTime y) {
    int change = offset(x) - offset(y);
    return (millis(x, y) + (change != 0 && shareAClock(x, y) ? change : 0)) / 86_400_000;
  }

  /** Whole units on the calendar of their common zone, or else of y's zone. */
  static long onTheCalendar(DateTime x, DateTime y, DurationField unit) {
    int offsetOfX = shareAClock(x, y) ? offset(x) : y.getZone().getOffset(x.getMillis());
    return unit.getDifferenceAsLong(x.getMillis() + offsetOfX, y.getMillis() + offset(y));
  }

  /** A shuffle keeps only a value's offset, so offsets that are those of Pig's zone count too. */
  private static boolean shareAClock(DateTime x, DateTime y) {
    DateTimeZone pigs = DateTimeZone.getDefault();
    return x.getZone().equals(y.getZone())
        || (pigs.getOffset(x.getMillis()) == offset(x)
            && pigs.getOffset(y.getMillis()) == offset(y));
  }

  private static int offset(DateTime time) {
    return time.getZone().getOffset(time.getMillis());
  }
}
