package dev.pigsmith.builtin.bag.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.spi.Keys;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.util.bloom.BloomFilter;
import org.apache.hadoop.util.bloom.Key;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;

/** The stored form of a filter, which is Hadoop's, and the encoding of its keys, which is Pig's. */
public final class BloomFilters {
  private static final int VERSION = -1;
  private static final int HEADER_BYTES = 13;
  private static final int SIZE_AT = 9;

  /** Hadoop refuses an empty key. No UTF-8 text has this byte. */
  private static final byte[] EMPTY_KEY = {(byte) 0xFF};

  private BloomFilters() {}

  /**
   * The forms of a key: as Pig prints it and, if that differs, as equal values all print, so that
   * 1.0 finds 1.00. None if a field is null.
   */
  public static List<byte[]> encode(List<Object> fields) {
    boolean hasOneForm = true;
    for (Object field : fields) {
      if (field == null) {
        return Collections.emptyList();
      }
      hasOneForm &=
          field instanceof String
              || field instanceof Integer
              || field instanceof Long
              || field instanceof DataByteArray;
    }
    byte[] printed = print(fields);
    byte[] common =
        hasOneForm ? printed : print(fields.stream().map(BloomFilters::common).collect(toList()));
    return Arrays.equals(printed, common)
        ? Collections.singletonList(printed)
        : Arrays.asList(printed, common);
  }

  private static Object common(Object field) {
    if (field instanceof DateTime) {
      return ((DateTime) field).withZone(DateTimeZone.UTC);
    }
    return field instanceof Number ? Keys.ofNumber((Number) field) : field;
  }

  @SuppressWarnings("unchecked")
  private static byte[] print(List<Object> fields) {
    Object key = fields.size() == 1 ? fields.get(0) : Values.tupleOf(fields);
    byte[] bytes;
    if (key instanceof DataByteArray) {
      bytes = ((DataByteArray) key).get();
    } else if (key instanceof String || key instanceof Number || !(key instanceof Map)) {
      bytes = key.toString().getBytes(UTF_8);
    } else {
      bytes = DataType.mapToString((Map<String, Object>) key).getBytes(UTF_8);
    }
    return bytes.length == 0 ? EMPTY_KEY : bytes;
  }

  public static boolean mightHold(BloomFilter filter, List<byte[]> forms) {
    for (byte[] form : forms) {
      if (filter.membershipTest(new Key(form))) {
        return true;
      }
    }
    return false;
  }

  public static DataByteArray write(BloomFilter filter) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    filter.write(new DataOutputStream(bytes));
    return new DataByteArray(bytes.toByteArray());
  }

  /** The union of the filters in these bytes, each of which may end in PigStorage's line feed. */
  public static BloomFilter read(byte[] bytes) throws IOException {
    BloomFilter union = null;
    ByteBuffer rest = ByteBuffer.wrap(bytes);
    for (int at = 0; union == null || at < bytes.length; ) {
      boolean hasHeader = bytes.length - at >= HEADER_BYTES && rest.getInt(at) == VERSION;
      long length = hasHeader ? HEADER_BYTES + (rest.getInt(at + SIZE_AT) + 7L) / 8 : 0;
      if (length <= HEADER_BYTES || length > bytes.length - at) {
        throw new IllegalArgumentException(
            "this is not a whole filter from BuildBloom. STORE the filter alone, and give Bloom its path in DEFINE");
      }
      BloomFilter filter = new BloomFilter();
      filter.readFields(new DataInputStream(new ByteArrayInputStream(bytes, at, (int) length)));
      if (union != null) {
        filter.or(union);
      }
      union = filter;
      at += (int) length;
      at += at < bytes.length && bytes[at] == '\n' ? 1 : 0;
    }
    return union;
  }
}
