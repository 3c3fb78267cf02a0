package dev.pigsmith.check.laws;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.support.KitCopies;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Values and exceptions, as a function's author needs to read them. */
public final class Shown {
  private static final int MOST_BYTES = 24;

  private Shown() {}

  /** With its type, which may be all that differs. */
  public static String result(@Nullable Object value) {
    return value == null ? "null" : withPlainBytes(value) + " (" + PigType.ofValue(value) + ")";
  }

  public static String value(@Nullable Object value) {
    return ValueText.of(withPlainBytes(value));
  }

  public static String arguments(Tuple arguments) {
    return arguments.getAll().stream().map(Shown::value).collect(joining(", ", "(", ")"));
  }

  /** A copy in which bytes that are not text are written in hexadecimal. */
  private static @Nullable Object withPlainBytes(@Nullable Object value) {
    if (value instanceof Tuple tuple) {
      return Values.tupleOf(tuple.getAll().stream().map(Shown::withPlainBytes).collect(toList()));
    }
    if (value instanceof DataBag bag) {
      List<Tuple> rows = new ArrayList<>();
      Values.rows(bag).forEach(row -> rows.add((Tuple) withPlainBytes(row)));
      return Values.bagOf(rows);
    }
    if (value instanceof Map<?, ?> map) {
      Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
      map.forEach((key, each) -> copy.put(key, withPlainBytes(each)));
      return copy;
    }
    return value instanceof DataByteArray bytes && !isText(bytes)
        ? CharBuffer.wrap(hexadecimal(bytes.get()))
        : value;
  }

  private static boolean isText(DataByteArray bytes) {
    return new String(bytes.get(), UTF_8)
        .chars()
        .noneMatch(c -> c == 0xFFFD || Character.isISOControl(c));
  }

  /** Of long ones, the checksum tells two apart that start alike. */
  private static String hexadecimal(byte[] bytes) {
    String start = "0x" + HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, MOST_BYTES));
    return bytes.length <= MOST_BYTES
        ? start
        : "%s... <%d bytes, hash %08x>".formatted(start, bytes.length, Arrays.hashCode(bytes));
  }

  /** The kit's own words, or else the root cause and the place in the function where it arose. */
  public static String failure(Throwable thrown) {
    if (KitCopies.isInstance(thrown, FunctionException.class)
        || KitCopies.isInstance(thrown, WrongCallException.class)) {
      return String.valueOf(thrown.getMessage());
    }
    return cause(thrown);
  }

  public static String cause(Throwable thrown) {
    Throwable root = root(thrown);
    return root.getClass().getSimpleName()
        + (root.getMessage() == null
            ? ""
            : ": "
                + root.getMessage()
                    .replaceFirst(
                        "(?s)\\n.*| \\(\\S+ (and \\S+ are|is) in (unnamed )?module .*", ""))
        + place(root).map(frame -> ", at " + frame).orElse("");
  }

  public static Throwable root(Throwable thrown) {
    return ExceptionUtils.getRootCause(thrown);
  }

  /** The innermost line that is not the JDK's, Pig's or the kit's. */
  public static Optional<String> place(Throwable root) {
    return Arrays.stream(root.getStackTrace())
        .filter(frame -> !isPlatform(frame))
        .findFirst()
        .map(
            frame ->
                "%s.%s(%s:%d)"
                    .formatted(
                        frame.getClassName().replaceFirst(".*\\.", "").replace('$', '.'),
                        frame.getMethodName(),
                        frame.getFileName(),
                        frame.getLineNumber()));
  }

  public static boolean isPlatform(StackTraceElement frame) {
    return frame
        .getClassName()
        .matches(
            "(java|jdk|sun|org\\.joda|org\\.apache\\.pig\\.(data|impl)|dev\\.pigsmith\\.(udf|kit|check))\\..*");
  }
}
