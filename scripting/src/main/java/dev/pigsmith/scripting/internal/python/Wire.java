package dev.pigsmith.scripting.internal.python;

import dev.pigsmith.scripting.internal.interpreter.Plain;
import dev.pigsmith.udf.Values;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * Values as they pass to and from worker.py: a tag, then the content. Text goes as UTF-16, which
 * can hold every Java string.
 */
final class Wire {
  private static final byte NULL = '0';
  private static final byte TRUE = 'T';
  private static final byte FALSE = 'F';
  private static final byte WHOLE = 'i';
  private static final byte REAL = 'r';
  private static final byte BIG_WHOLE = 'I';
  private static final byte DECIMAL = 'D';
  private static final byte TEXT = 's';
  private static final byte BYTES = 'b';
  private static final byte ZONED = 'z';
  private static final byte LOCAL = 'l';
  private static final byte TUPLE = '(';
  private static final byte BAG = '{';
  private static final byte MAP = '[';

  private Wire() {}

  static void write(@Nullable Object value, DataOutput out) throws IOException {
    if (value == null) {
      out.write(NULL);
    } else if (value instanceof String) {
      writeText(TEXT, (String) value, out);
    } else if (value instanceof Integer || value instanceof Long) {
      out.write(WHOLE);
      out.writeLong(((Number) value).longValue());
    } else if (value instanceof Double || value instanceof Float) {
      out.write(REAL);
      out.writeDouble(value instanceof Float ? asWritten((Float) value) : (Double) value);
    } else if (value instanceof Boolean) {
      out.write((Boolean) value ? TRUE : FALSE);
    } else if (value instanceof DataByteArray) {
      writeBytes(BYTES, ((DataByteArray) value).get(), out);
    } else if (value instanceof BigInteger) {
      writeBytes(BIG_WHOLE, ((BigInteger) value).toByteArray(), out);
    } else if (value instanceof BigDecimal) {
      writeText(DECIMAL, value.toString(), out);
    } else if (value instanceof DateTime) {
      writeDateTime((DateTime) value, out);
    } else if (value instanceof Tuple) {
      writeMembers(TUPLE, ((Tuple) value).size(), ((Tuple) value).getAll(), out);
    } else if (value instanceof DataBag) {
      writeMembers(
          BAG, Math.toIntExact(((DataBag) value).size()), Values.rows((DataBag) value), out);
    } else if (value instanceof Map) {
      List<Object> keysAndValues = new ArrayList<>();
      ((Map<?, ?>) value).forEach((key, each) -> Collections.addAll(keysAndValues, key, each));
      writeMembers(MAP, keysAndValues.size(), keysAndValues, out);
    } else {
      throw new IllegalArgumentException("a " + value.getClass().getName() + " is not a Pig value");
    }
  }

  /** As on Pig's own engine, the float 0.1 is Python's 0.1 and not 0.10000000149011612. */
  private static double asWritten(float number) {
    double written = Double.parseDouble(Float.toString(number));
    return (float) written == number ? written : number;
  }

  private static void writeDateTime(DateTime time, DataOutput out) throws IOException {
    if (!Plain.fitsPython(time)) {
      throw new IllegalArgumentException("Python has only the years 1 to 9999");
    }
    int offset = time.getZone().getOffset(time);
    out.write(ZONED);
    out.writeLong(time.getMillis() + offset);
    out.writeInt(offset);
  }

  private static void writeText(byte tag, String text, DataOutput out) throws IOException {
    ByteBuffer content = ByteBuffer.allocate(Math.multiplyExact(text.length(), Character.BYTES));
    content.asCharBuffer().put(text);
    writeBytes(tag, content.array(), out);
  }

  private static void writeBytes(byte tag, byte[] content, DataOutput out) throws IOException {
    out.write(tag);
    out.writeInt(content.length);
    out.write(content);
  }

  private static void writeMembers(byte tag, int size, Iterable<?> members, DataOutput out)
      throws IOException {
    out.write(tag);
    out.writeInt(size);
    for (Object member : members) {
      write(member, out);
    }
  }

  /** Reads a plain value. */
  static @Nullable Object read(ByteBuffer in) {
    byte tag = in.get();
    switch (tag) {
      case NULL:
        return null;
      case TRUE:
      case FALSE:
        return tag == TRUE;
      case WHOLE:
        return Plain.whole(in.getLong());
      case REAL:
        return in.getDouble();
      case BIG_WHOLE:
        return Plain.whole(new BigInteger(readBytes(in)));
      case DECIMAL:
        return new BigDecimal(readText(in));
      case TEXT:
        return readText(in);
      case BYTES:
        return new DataByteArray(readBytes(in));
      case ZONED:
      case LOCAL:
        LocalDateTime clock = new LocalDateTime(in.getLong(), DateTimeZone.UTC);
        int offset = in.getInt();
        return Plain.dateTime(clock, tag == ZONED ? offset : null);
      case TUPLE:
        return Values.tupleOf(readMembers(in));
      case BAG:
        return readMembers(in);
      case MAP:
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (int left = in.getInt(); left > 0; left -= 2) {
          map.put(read(in), read(in));
        }
        return map;
      default:
        throw new IllegalStateException("The Python worker sent the unknown tag " + tag);
    }
  }

  private static String readText(ByteBuffer in) {
    return ByteBuffer.wrap(readBytes(in)).asCharBuffer().toString();
  }

  private static byte[] readBytes(ByteBuffer in) {
    byte[] content = new byte[in.getInt()];
    in.get(content);
    return content;
  }

  private static List<@Nullable Object> readMembers(ByteBuffer in) {
    List<@Nullable Object> members = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      members.add(read(in));
    }
    return members;
  }
}
