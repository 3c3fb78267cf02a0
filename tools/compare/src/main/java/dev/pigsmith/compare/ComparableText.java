package dev.pigsmith.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import dev.pigsmith.udf.data.Bags;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A value as a file would show it, with bags and maps in one order. So an int is like a long, and
 * text is like its bytes. Floating-point numbers are kept apart from the rest, the outline.
 *
 * @param bagOrder a hash of the order in which the rows of its bags really came
 */
record ComparableText(String outline, List<Double> numbers, int bagOrder)
    implements Comparable<ComparableText> {
  private static final double ROUNDING = 1e-9;

  static ComparableText of(@Nullable Object value) {
    StringBuilder outline = new StringBuilder();
    List<Double> numbers = new ArrayList<>(0);
    List<Integer> positions = new ArrayList<>(0);
    append(value, outline, numbers, positions);
    return new ComparableText(outline.toString(), numbers, positions.hashCode());
  }

  private static void append(
      @Nullable Object value,
      StringBuilder outline,
      List<Double> numbers,
      List<Integer> positions) {
    if (value instanceof Tuple row) {
      outline.append('(');
      row.getAll().forEach(field -> append(field, outline, numbers, positions));
      outline.append(')');
    } else if (value instanceof DataBag bag) {
      List<ComparableText> rows = new ArrayList<>();
      Bags.rows(bag).forEach(row -> rows.add(of(row)));
      outline.append('{');
      for (int position :
          IntStream.range(0, rows.size()).boxed().sorted(comparing(rows::get)).toList()) {
        ComparableText row = rows.get(position);
        Collections.addAll(positions, position, row.bagOrder);
        outline.append(row.outline);
        numbers.addAll(row.numbers);
      }
      outline.append('}');
    } else if (value instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> sorted = new TreeMap<>();
      map.forEach((key, member) -> sorted.put(String.valueOf(key), member));
      outline.append('[');
      sorted.forEach(
          (key, member) -> {
            append(key, outline, numbers, positions);
            append(member, outline, numbers, positions);
          });
      outline.append(']');
    } else if (value instanceof Double || value instanceof Float) {
      outline.append('~');
      numbers.add(value instanceof Double exact ? exact : Double.valueOf(value.toString()));
    } else if (value == null) {
      outline.append('_');
    } else {
      byte[] bytes =
          value instanceof DataByteArray raw ? raw.get() : value.toString().getBytes(UTF_8);
      outline.append(bytes.length).append(':').append(new String(bytes, ISO_8859_1));
    }
  }

  boolean matches(ComparableText other, boolean allowsRounding) {
    if (!allowsRounding || !outline.equals(other.outline)) {
      return outline.equals(other.outline) && numbers.equals(other.numbers);
    }
    for (int i = 0; i < numbers.size(); i++) {
      double a = numbers.get(i);
      double b = other.numbers.get(i);
      double allowed = ROUNDING * Math.max(1, Math.min(Math.abs(a), Math.abs(b)));
      if (Double.compare(a, b) != 0 && !(Double.isFinite(a - b) && Math.abs(a - b) <= allowed)) {
        return false;
      }
    }
    return true;
  }

  /** By the numbers' first digits before their last, so that rounding does not change the order. */
  @Override
  public int compareTo(ComparableText other) {
    int order = outline.compareTo(other.outline);
    for (int i = 0; order == 0 && i < numbers.size(); i++) {
      order = Float.compare(coarse(numbers.get(i)), coarse(other.numbers.get(i)));
    }
    for (int i = 0; order == 0 && i < numbers.size(); i++) {
      order = numbers.get(i).compareTo(other.numbers.get(i));
    }
    return order == 0 ? Integer.compare(bagOrder, other.bagOrder) : order;
  }

  private static float coarse(double number) {
    return Math.abs(number) <= ROUNDING ? 0 : (float) number;
  }
}
