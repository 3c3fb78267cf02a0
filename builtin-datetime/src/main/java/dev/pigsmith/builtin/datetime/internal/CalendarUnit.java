package dev.pigsmith.builtin.datetime.internal;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.Arrays;
import java.util.Locale;

/** A unit that a time can be cut down to. */
public enum CalendarUnit {
  SECOND,
  MINUTE,
  HOUR,
  DAY,
  WEEK,
  MONTH,
  QUARTER,
  YEAR;

  /** Reads a unit's name in any case, in the singular or the plural. */
  public static CalendarUnit parse(String text) {
    for (CalendarUnit unit : values()) {
      if (text.equalsIgnoreCase(unit.name()) || text.equalsIgnoreCase(unit.name() + "s")) {
        return unit;
      }
    }
    throw new IllegalArgumentException(
        "the units are " + Arrays.toString(values()).toLowerCase(Locale.ROOT));
  }

  public ZonedDateTime start(ZonedDateTime time) {
    switch (this) {
      case SECOND:
        return time.truncatedTo(ChronoUnit.SECONDS);
      case MINUTE:
        return time.truncatedTo(ChronoUnit.MINUTES);
      case HOUR:
        return time.truncatedTo(ChronoUnit.HOURS);
      default:
        // Where the clocks change at midnight, a day has no 00:00, or has two.
        return firstDay(time.toLocalDate()).atStartOfDay(time.getZone());
    }
  }

  private LocalDate firstDay(LocalDate day) {
    switch (this) {
      case WEEK:
        return day.with(DayOfWeek.MONDAY);
      case MONTH:
        return day.withDayOfMonth(1);
      case QUARTER:
        return day.with(IsoFields.DAY_OF_QUARTER, 1);
      case YEAR:
        return day.withDayOfYear(1);
      default:
        return day;
    }
  }
}
