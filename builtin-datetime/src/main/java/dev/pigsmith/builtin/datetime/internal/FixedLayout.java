package dev.pigsmith.builtin.datetime.internal;

import dev.pigsmith.udf.values.WallClock;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joda.time.DateTime;
import org.joda.time.chrono.ISOChronology;
import org.jspecify.annotations.Nullable;

/** The fast path for patterns such as yyyy-MM-dd HH:mm:ss, in which each digit has its place. */
final class FixedLayout {
  private static final List<String> FIELDS =
      Arrays.asList("yyyy", "MM", "dd", "HH", "mm", "ss", "SSS");

  /** The text, with zeros where the digits go. */
  private final char[] template;

  private final int[] literalPlaces;

  /** Where each of {@link #FIELDS} starts, or -1. */
  private final int[] places;

  private FixedLayout(char[] template, int[] literalPlaces, int[] places) {
    this.template = template;
    this.literalPlaces = literalPlaces;
    this.places = places;
  }

  /** Returns null for a pattern with any other field, or with one twice. */
  static @Nullable FixedLayout of(List<PatternToken> tokens) {
    StringBuilder template = new StringBuilder();
    IntStream.Builder literalPlaces = IntStream.builder();
    int[] places = {-1, -1, -1, -1, -1, -1, -1};
    for (PatternToken token : tokens) {
      if (token.letter == 0) {
        for (char c : token.literal().toCharArray()) {
          // A digit next to a field would be read as a part of it.
          if (Character.isDigit(c)) {
            return null;
          }
          literalPlaces.add(template.length());
          template.append(c);
        }
        continue;
      }
      int field = FIELDS.indexOf(token.source);
      if (field < 0 || places[field] >= 0) {
        return null;
      }
      places[field] = template.length();
      template.append("0000", 0, token.source.length());
    }
    return new FixedLayout(
        template.toString().toCharArray(), literalPlaces.build().toArray(), places);
  }

  /** Milliseconds on the clock, or {@link WallClock#UNREAD} if the general path must decide. */
  long parse(String text) {
    if (text.length() != template.length || (places[0] | places[1] | places[2]) < 0) {
      return WallClock.UNREAD;
    }
    for (int place : literalPlaces) {
      if (text.charAt(place) != template[place]) {
        return WallClock.UNREAD;
      }
    }
    return WallClock.millis(
        read(text, 0, 4),
        read(text, 1, 2),
        read(text, 2, 2),
        read(text, 3, 2),
        read(text, 4, 2),
        read(text, 5, 2),
        read(text, 6, 3));
  }

  private int read(String text, int field, int width) {
    return places[field] < 0 ? 0 : WallClock.digits(text, places[field], width);
  }

  /** Returns null for a year that does not have four digits. */
  @Nullable String print(DateTime time) {
    long clock = time.getMillis() + time.getZone().getOffset(time.getMillis());
    LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(clock, WallClock.DAY));
    if (date.getYear() < 0
        || date.getYear() > 9999
        || !(time.getChronology() instanceof ISOChronology)) {
      return null;
    }
    int millis = (int) Math.floorMod(clock, WallClock.DAY);
    write(0, 4, date.getYear());
    write(1, 2, date.getMonthValue());
    write(2, 2, date.getDayOfMonth());
    write(3, 2, millis / 3_600_000);
    write(4, 2, millis / 60_000 % 60);
    write(5, 2, millis / 1000 % 60);
    write(6, 3, millis % 1000);
    return new String(template);
  }

  private void write(int field, int width, int value) {
    int place = places[field];
    int rest = value;
    for (int i = width - 1; i >= 0 && place >= 0; i--) {
      template[place + i] = (char) ('0' + rest % 10);
      rest /= 10;
    }
  }
}
