package dev.pigsmith.builtin.string.internal;

import dev.pigsmith.udf.spi.Numbers;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.util.Formatter;
import java.util.IllegalFormatConversionException;
import java.util.Locale;
import org.apache.pig.data.DataType;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** One % specifier of a format. Plain text and whole numbers skip {@link Formatter}. */
final class Specifier {
  final int index;

  /** What an untyped value is read as. */
  final Class<?> wanted;

  private final String text;
  private final char kind;
  private final boolean upperCase;
  private final int width;
  private final int precision;
  private final boolean padsRight;
  private final boolean padsWithZeros;
  private final boolean plain;

  Specifier(
      int index,
      String flags,
      @Nullable String width,
      @Nullable String precision,
      String conversion) {
    this.index = index;
    this.text =
        "%"
            + flags
            + (width == null ? "" : width)
            + (precision == null ? "" : "." + precision)
            + conversion;
    this.kind = Character.toLowerCase(conversion.charAt(0));
    this.upperCase = kind != conversion.charAt(0);
    this.width = width == null ? 0 : Integer.parseInt(width);
    this.precision = precision == null ? -1 : Integer.parseInt(precision);
    padsRight = width != null && flags.equals("-");
    padsWithZeros = width != null && flags.equals("0") && kind == 'd';
    plain =
        (flags.isEmpty() || padsRight || padsWithZeros)
            && (kind == 's' || (conversion.equals("d") && precision == null));
    wanted = wanted(kind);
  }

  private static Class<?> wanted(char kind) {
    if ("doxt".indexOf(kind) >= 0) {
      return Long.class;
    }
    if ("efga".indexOf(kind) >= 0) {
      return Double.class;
    }
    return kind == 'c' ? Integer.class : kind == 'b' ? Boolean.class : String.class;
  }

  void append(Object value, StringBuilder out) {
    if (plain && kind == 's') {
      appendText(value.toString(), out);
    } else if (plain && (value instanceof Integer || value instanceof Long)) {
      appendWhole(((Number) value).longValue(), out);
    } else {
      try {
        new Formatter(out, Locale.US).format(text, forFormatter(value));
      } catch (IllegalFormatConversionException e) {
        throw new IllegalArgumentException(
            text + " cannot format a " + DataType.findTypeName(value) + "; cast it, or use %s", e);
      }
    }
  }

  private void appendText(String value, StringBuilder out) {
    String shown = precision < 0 ? value : value.substring(0, CodePoints.offset(value, precision));
    shown = upperCase ? shown.toUpperCase(Locale.ROOT) : shown;
    int padding = width == 0 ? 0 : width - CodePoints.count(shown);
    pad(out, ' ', padsRight ? 0 : padding);
    pad(out.append(shown), ' ', padsRight ? padding : 0);
  }

  private void appendWhole(long value, StringBuilder out) {
    int padding = width - (value < 0 ? 2 : 1);
    for (long rest = value / 10; rest != 0 && padding > 0; rest /= 10) {
      padding--;
    }
    if (padsWithZeros && value < 0) {
      pad(out.append('-'), '0', padding);
      out.append(Long.toString(value).substring(1));
    } else {
      pad(out, padsWithZeros ? '0' : ' ', padsRight ? 0 : padding);
      pad(out.append(value), ' ', padsRight ? padding : 0);
    }
  }

  private static void pad(StringBuilder out, char filler, int count) {
    for (int i = 0; i < count; i++) {
      out.append(filler);
    }
  }

  private Object forFormatter(Object value) {
    boolean whole = value instanceof Integer || value instanceof Long;
    if (kind == 't' && (whole || value instanceof DateTime)) {
      // Formatter would use the machine's zone, and the Julian calendar before 1582.
      DateTime time = whole ? new DateTime(((Number) value).longValue()) : (DateTime) value;
      return Instant.ofEpochMilli(time.getMillis()).atZone(time.getZone().toTimeZone().toZoneId());
    }
    if (wanted == Double.class && (whole || value instanceof BigInteger)) {
      return new BigDecimal(value.toString());
    }
    return value instanceof BigDecimal ? Numbers.withinLimit((BigDecimal) value) : value;
  }

  @Override
  public String toString() {
    return text;
  }
}
