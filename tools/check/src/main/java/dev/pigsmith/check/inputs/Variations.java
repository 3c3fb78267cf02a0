package dev.pigsmith.check.inputs;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.check.laws.GroupRows;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.spi.Numbers;
import dev.pigsmith.udf.spi.PigType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Arguments that differ from given ones in one way: by a null, an empty bag, or by being smaller.
 */
public final class Variations {
  private static final int MOST_STEPS = 3000;

  private Variations() {}

  /**
   * A null in each place where data has them. GROUP gives no null bag, and an argument beside a bag
   * is a setting.
   */
  public static List<Tuple> withANull(Tuple arguments) {
    boolean hasBag = arguments.getAll().stream().anyMatch(DataBag.class::isInstance);
    Function<Object, Stream<?>> toNull = atom -> Stream.of((Object) null);
    return inEachField(
            arguments,
            field ->
                hasBag && !(field instanceof DataBag) ? Stream.empty() : atEachAtom(field, toNull))
        .toList();
  }

  /** Each bag empty, and then all of them. */
  public static List<Tuple> withAnEmptyBag(Tuple arguments) {
    Stream<Tuple> each =
        inEachField(
            arguments,
            field -> field instanceof DataBag ? Stream.of(Values.bag()) : Stream.empty());
    Stream<Tuple> all =
        Stream.of(arguments)
            .filter(GroupRows::areIn)
            .map(call -> new GroupRows(call).with(List.of()));
    return Stream.concat(each, all).toList();
  }

  /** Removes rows, and simplifies values, for as long as the fault shows. */
  public static Tuple smallest(Tuple arguments, Predicate<Tuple> showsTheFault) {
    Tuple best = arguments;
    Iterator<Tuple> smaller = smaller(best).iterator();
    for (int step = 0; step < MOST_STEPS && smaller.hasNext(); step++) {
      Tuple candidate = smaller.next();
      if (showsTheFault.test(candidate)) {
        best = candidate;
        smaller = smaller(best).iterator();
      }
    }
    return best;
  }

  private static Stream<Tuple> smaller(Tuple arguments) {
    Stream<Tuple> simpler = inEachField(arguments, field -> atEachAtom(field, Variations::simpler));
    if (!GroupRows.areIn(arguments)) {
      return simpler;
    }
    GroupRows rows = new GroupRows(arguments);
    List<Integer> all = rows.numbers();
    Stream<Tuple> shorter =
        Stream.iterate(all.size() / 2, run -> run > 0, run -> run / 2)
            .flatMap(
                run ->
                    IntStream.range(0, all.size() / run)
                        .mapToObj(
                            gap ->
                                rows.with(all.stream().filter(row -> row / run != gap).toList())));
    return Stream.concat(shorter, simpler);
  }

  /** The simplest values of its type that come before it, and half of a larger number. */
  private static Stream<?> simpler(Object atom) {
    if (atom instanceof Number number) {
      long half = number.longValue() / 2;
      return Stream.of(0L, 1L, 2L, half)
          .limit(Math.abs(half) > 2 ? 4 : 3)
          .map(n -> Numbers.convert(n, PigType.ofValue(atom)))
          .takeWhile(each -> !atom.equals(each));
    }
    return atom instanceof String
        ? Stream.of("a", "b").takeWhile(each -> !atom.equals(each))
        : Stream.empty();
  }

  /** Of a long bag, only the first rows and the last are changed. */
  private static Stream<?> atEachAtom(@Nullable Object value, Function<Object, Stream<?>> change) {
    if (value instanceof Tuple tuple) {
      return inEachField(tuple, field -> atEachAtom(field, change));
    }
    if (value instanceof DataBag bag) {
      List<Object> rows = new ArrayList<>();
      bag.forEach(rows::add);
      return IntStream.range(0, rows.size())
          .filter(i -> i < 5 || i == rows.size() - 1)
          .boxed()
          .flatMap(i -> atEachAtom(rows.get(i), change).map(row -> replaced(rows, i, row)))
          .map(changed -> Values.bagOf(changed.stream().map(Tuple.class::cast).collect(toList())));
    }
    return value == null || value instanceof Map ? Stream.empty() : change.apply(value);
  }

  private static Stream<Tuple> inEachField(
      Tuple tuple, Function<@Nullable Object, Stream<?>> change) {
    List<Object> fields = tuple.getAll();
    return IntStream.range(0, fields.size())
        .boxed()
        .flatMap(
            i ->
                change
                    .apply(fields.get(i))
                    .map(field -> Values.tupleOf(replaced(fields, i, field))));
  }

  private static List<Object> replaced(List<Object> all, int position, @Nullable Object value) {
    List<Object> copy = new ArrayList<>(all);
    copy.set(position, value);
    return copy;
  }
}
