package dev.pigsmith.storage.internal.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pigsmith.storage.internal.NullRow;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.Bags;
import dev.pigsmith.udf.values.Bytes;
import java.io.DataInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.WritableUtils;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataReaderWriter;
import org.apache.pig.data.NonSpillableDataBag;
import org.apache.pig.data.Tuple;
import org.joda.time.Chronology;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/**
 * Turns the rows that wait for their file into bytes, and back. Pig's own serialization would
 * change what a storer writes: it loses a bag's null rows, a datetime's zone, the order of a map
 * and a text's unpaired surrogates.
 */
final class RowBytes {
  private enum Kind {
    TEXT,
    CHARS,
    DATETIME,
    TUPLE,
    NULL_ROW,
    BAG,
    MAP,
    /** Null, or a value that Pig's serialization keeps as it is. */
    OTHER
  }

  private final Kind[] kinds = Kind.values();

  /** Each holds a zone. They are few, so the bytes have only their numbers. */
  private final List<Chronology> chronologies = new ArrayList<>();

  private final Map<Chronology, Integer> numbers = new HashMap<>();
  private final DataOutputBuffer out = new DataOutputBuffer();

  DataByteArray pack(Tuple row) throws IOException {
    out.reset();
    write(row);
    return new DataByteArray(Arrays.copyOf(out.getData(), out.getLength()));
  }

  /** Reads what this very object has packed. */
  Tuple unpack(DataByteArray bytes) throws IOException {
    DataInputBuffer in = new DataInputBuffer();
    in.reset(bytes.get(), bytes.size());
    return (Tuple) requireNonNull(read(in));
  }

  private void write(@Nullable Object value) throws IOException {
    if (value instanceof String) {
      writeText((String) value);
    } else if (value instanceof DateTime) {
      Chronology chronology = ((DateTime) value).getChronology();
      if (numbers.putIfAbsent(chronology, chronologies.size()) == null) {
        chronologies.add(chronology);
      }
      start(Kind.DATETIME, requireNonNull(numbers.get(chronology)));
      out.writeLong(((DateTime) value).getMillis());
    } else if (value instanceof NullRow) {
      start(Kind.NULL_ROW, ((Tuple) value).size());
    } else if (value instanceof Tuple) {
      start(Kind.TUPLE, ((Tuple) value).size());
      for (Object field : ((Tuple) value).getAll()) {
        write(field);
      }
    } else if (value instanceof DataBag) {
      start(Kind.BAG, Math.toIntExact(((DataBag) value).size()));
      for (Tuple row : Bags.rows((DataBag) value)) {
        write(row);
      }
    } else if (value instanceof Map) {
      start(Kind.MAP, ((Map<?, ?>) value).size());
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        write(entry.getKey());
        write(entry.getValue());
      }
    } else {
      start(Kind.OTHER, 0);
      DataReaderWriter.writeDatum(out, value);
    }
  }

  private void writeText(String text) throws IOException {
    if (Bytes.isUnicode(text)) {
      byte[] bytes = text.getBytes(UTF_8);
      start(Kind.TEXT, bytes.length);
      out.write(bytes);
    } else {
      start(Kind.CHARS, text.length());
      out.writeChars(text);
    }
  }

  /** Each value starts with its kind and a number, which for most kinds is its size. */
  private void start(Kind kind, int number) throws IOException {
    out.writeByte(Arrays.binarySearch(kinds, kind));
    WritableUtils.writeVInt(out, number);
  }

  private @Nullable Object read(DataInput in) throws IOException {
    Kind kind = kinds[in.readByte()];
    int number = WritableUtils.readVInt(in);
    switch (kind) {
      case TEXT:
        byte[] bytes = new byte[number];
        in.readFully(bytes);
        return new String(bytes, UTF_8);
      case CHARS:
        char[] chars = new char[number];
        for (int i = 0; i < number; i++) {
          chars[i] = in.readChar();
        }
        return new String(chars);
      case DATETIME:
        return new DateTime(in.readLong(), chronologies.get(number));
      case NULL_ROW:
        return new NullRow(number);
      case TUPLE:
        return Values.tupleOf(readAll(in, number));
      case BAG:
        List<Tuple> rows = new ArrayList<>(number);
        readAll(in, number).forEach(row -> rows.add((Tuple) row));
        return new NonSpillableDataBag(rows);
      case MAP:
        Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
        for (int i = 0; i < number; i++) {
          entries.put(read(in), read(in));
        }
        return entries;
      default:
        return DataReaderWriter.readDatum(in);
    }
  }

  private List<@Nullable Object> readAll(DataInput in, int count) throws IOException {
    List<@Nullable Object> values = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      values.add(read(in));
    }
    return values;
  }
}
