package dev.pigsmith.check.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Values of one sort that no generator would hit on, such as the sketches that one function makes.
 * All are chararrays, or all are bytearrays.
 */
public record Samples(List<Object> values) implements Serializable {
  private static final int MOST_VALUES = 8;
  private static final int LONGEST_VALUE = 1 << 16;

  /** A shorter text is a word or a number, and the generator has those. */
  private static final int SHORTEST_TEXT = 12;

  /** Reads a value from each line of a file, in which a blank line starts another sort. */
  public static List<Samples> read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException(file + " is no file.");
    }
    return Stream.of(Files.readString(file).replaceFirst("^\uFEFF", "").split("\\R(\\s*\\R)+", -1))
        .filter(lines -> !lines.isBlank())
        .map(
            lines ->
                new Samples(
                    lines.lines().filter(line -> !line.isBlank()).map(Object.class::cast).toList()))
        .toList();
  }

  /** Returns the bytes and the texts that a function has made, and not merely passed on. */
  public static List<Samples> madeBy(List<Tuple> calls, List<@Nullable Object> results) {
    List<Object> given = calls.stream().flatMap(Samples::atoms).toList();
    List<Object> made =
        results.stream()
            .flatMap(Samples::atoms)
            .distinct()
            .filter(atom -> !given.contains(atom))
            .toList();
    return Stream.of(
            made.stream()
                .filter(
                    atom ->
                        atom instanceof DataByteArray bytes
                            && bytes.size() > 0
                            && bytes.size() < LONGEST_VALUE),
            made.stream()
                .filter(
                    atom ->
                        atom instanceof String text
                            && text.length() >= SHORTEST_TEXT
                            && text.length() < LONGEST_VALUE))
        .map(sort -> new Samples(sort.limit(MOST_VALUES).toList()))
        .filter(sort -> !sort.values.isEmpty())
        .toList();
  }

  private static Stream<Object> atoms(@Nullable Object value) {
    Iterable<?> members =
        value instanceof Tuple tuple
            ? tuple.getAll()
            : value instanceof DataBag bag
                ? Values.rows(bag)
                : value instanceof Map<?, ?> map ? map.values() : null;
    return members == null
        ? Stream.ofNullable(value)
        : StreamSupport.stream(members.spliterator(), false).flatMap(Samples::atoms);
  }

  public boolean areTexts() {
    return values.get(0) instanceof String;
  }

  /** Returns one line of text, from which {@link #ofText} makes them again. */
  public String toText() {
    List<String> words = new ArrayList<>(List.of(String.valueOf(areTexts())));
    values.forEach(value -> words.add(Base64.getEncoder().encodeToString(bytesOf(value))));
    return String.join(" ", words);
  }

  public static Samples ofText(String line) {
    return new Samples(
        Stream.of(line.split(" ", -1))
            .skip(1)
            .map(Base64.getDecoder()::decode)
            .<Object>map(
                bytes ->
                    line.startsWith("true") ? new String(bytes, UTF_8) : new DataByteArray(bytes))
            .toList());
  }

  static byte[] bytesOf(Object value) {
    return value instanceof String text ? text.getBytes(UTF_8) : ((DataByteArray) value).get();
  }
}
