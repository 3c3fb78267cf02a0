package dev.pigsmith.udf.internal.operators;

import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Reads a number that is only digits, a minus and a point, without making a String of it. */
final class PlainNumbers {
  private static final long NOT_PLAIN = Long.MIN_VALUE;

  /** A double holds so many digits, and such powers of ten, exactly: one division rounds right. */
  private static final int MOST_BYTES = 15;

  private static final double[] POWERS_OF_TEN =
      DoubleStream.iterate(1, power -> power * 10).limit(MOST_BYTES).toArray();

  private PlainNumbers() {}

  /** Null for any other text, as are the others. */
  static @Nullable Integer toInt(byte[] text) {
    long value = digits(text, -1);
    return value == (int) value ? Integer.valueOf((int) value) : null;
  }

  static @Nullable Long toLong(byte[] text) {
    long value = digits(text, -1);
    return value == NOT_PLAIN ? null : Long.valueOf(value);
  }

  static @Nullable Double toDouble(byte[] text) {
    int point = text.length - 1;
    while (point >= 0 && text[point] != '.') {
      point--;
    }
    long value = digits(text, point);
    return value == NOT_PLAIN
        ? null
        : Double.valueOf(value / POWERS_OF_TEN[point < 0 ? 0 : text.length - 1 - point]);
  }

  private static long digits(byte[] text, int point) {
    if (text.length > MOST_BYTES) {
      return NOT_PLAIN;
    }
    int start = text.length > 0 && text[0] == '-' ? 1 : 0;
    long value = 0;
    for (int i = start; i < text.length; i++) {
      if (text[i] >= '0' && text[i] <= '9') {
        value = 10 * value + text[i] - '0';
      } else if (i != point) {
        return NOT_PLAIN;
      }
    }
    boolean hasNoDigit = text.length == start + (point < 0 ? 0 : 1);
    // A long has no -0.
    return hasNoDigit || (start == 1 && value == 0) ? NOT_PLAIN : start == 1 ? -value : value;
  }
}
