package dev.pigsmith.scripting.internal.python;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.scripting.internal.interpreter.UntypedResult;
import dev.pigsmith.udf.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.pig.data.DataByteArray;
import org.joda.time.DateTimeZone;
import org.joda.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * Reads values as they come from worker.py: a tag, then the content. Text comes as UTF-16, which
 * can hold every Java string.
 */
final class Replies {
  private static final byte NULL = '0';
  private static final byte TRUE = 'T';
  private static final byte FALSE = 'F';
  private static final byte WHOLE = 'i';
  private static final byte REAL = 'r';
  private static final byte ROUNDED = '~';
  private static final byte BIG_WHOLE = 'I';
  private static final byte DECIMAL = 'D';
  private static final byte TEXT = 's';
  private static final byte BYTES = 'b';
  private static final byte ZONED = 'z';
  private static final byte LOCAL = 'l';
  private static final byte TUPLE = '(';
  private static final byte BAG = '{';
  private static final byte MAP = '[';
  private static final byte GENERATOR = '>';
  private static final byte RECORD = 'R';
  private static final byte LABELLED = 'L';

  /** Starts the name that pig_pandas.py gives to a level of an index that has none. */
  private static final String UNNAMED_LEVEL = "(index level ";

  /** That name, if the index has no other level. */
  private static final String ONLY_LEVEL = UNNAMED_LEVEL + "alone)";

  private final ByteBuffer in;
  private final IntFunction<Iterator<?>> rest;

  /**
   * Starts to read a reply. {@code rest} asks the worker for the remainder of a generator, by its
   * number.
   */
  Replies(ByteBuffer in, IntFunction<Iterator<?>> rest) {
    this.in = in;
    this.rest = rest;
  }

  /** Reads a plain value. */
  @Nullable Object read() {
    byte tag = in.get();
    switch (tag) {
      case NULL:
        return null;
      case TRUE:
      case FALSE:
        return tag == TRUE;
      case WHOLE:
        return UntypedResult.whole(in.getLong());
      case REAL:
        return in.getDouble();
      case ROUNDED:
        return new UntypedResult.Approximate(in.getDouble());
      case BIG_WHOLE:
        return UntypedResult.whole(new BigInteger(readBytes()));
      case DECIMAL:
        return new BigDecimal(readText());
      case TEXT:
        return readText();
      case BYTES:
        return new DataByteArray(readBytes());
      case ZONED:
      case LOCAL:
        LocalDateTime clock = new LocalDateTime(in.getLong(), DateTimeZone.UTC);
        int offset = in.getInt();
        return UntypedResult.dateTime(clock, tag == ZONED ? offset : null);
      case TUPLE:
        return Values.tupleOf(readMembers());
      case BAG:
        return readMembers();
      case GENERATOR:
        return new Generator(readMembers().iterator(), in.getInt());
      case RECORD:
      case LABELLED:
        UntypedResult.Members byName = readRecord();
        return tag == RECORD
            ? byName
            : new UntypedResult.Labelled(byName, (List<?>) requireNonNull(read()));
      case MAP:
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (int left = in.getInt(); left > 0; left -= 2) {
          map.put(read(), read());
        }
        return map;
      default:
        throw new IllegalStateException("The Python worker sent the unknown tag " + tag);
    }
  }

  private UntypedResult.Members readRecord() {
    Map<String, @Nullable Object> all = new LinkedHashMap<>();
    boolean hasLabels = false;
    for (int left = in.getInt(); left > 0; left -= 2) {
      String name = (String) requireNonNull(read());
      hasLabels |= name.startsWith(UNNAMED_LEVEL);
      all.put(name, read());
    }
    if (!hasLabels) {
      return new UntypedResult.Members(all, /* wasTuple= */ true);
    }
    Map<String, @Nullable Object> named = new LinkedHashMap<>(all);
    named.keySet().removeIf(name -> name.startsWith(UNNAMED_LEVEL));
    return new UntypedResult.IndexedRow(named, all, all.get(ONLY_LEVEL));
  }

  private String readText() {
    char[] text = new char[in.getInt() / 2];
    for (int i = 0; i < text.length; i++) {
      text[i] = in.getChar();
    }
    return new String(text);
  }

  private byte[] readBytes() {
    byte[] content = new byte[in.getInt()];
    in.get(content);
    return content;
  }

  private List<@Nullable Object> readMembers() {
    List<@Nullable Object> members = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      members.add(read());
    }
    return members;
  }

  /** The members that have come so far, and then those that the worker makes when asked. */
  private final class Generator implements Iterator<@Nullable Object> {
    private Iterator<@Nullable Object> members;

    /** 0 once the worker has no more. */
    private int number;

    Generator(Iterator<@Nullable Object> members, int number) {
      this.members = members;
      this.number = number;
    }

    @Override
    public boolean hasNext() {
      while (!members.hasNext() && number != 0) {
        Generator next = (Generator) rest.apply(number);
        members = next.members;
        number = next.number;
      }
      return members.hasNext();
    }

    @Override
    public @Nullable Object next() {
      return members.next();
    }
  }
}
