package dev.pigsmith.oracles;

import dev.pigsmith.test.SameValues;
import dev.pigsmith.udf.data.ValueText;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;

/** One call on stock's function and on ours. A result is the exception if the call failed. */
record Comparison(
    String name,
    Schema input,
    Tuple arguments,
    Object stock,
    Object ours,
    Function<Tuple, Object> stockFunction) {
  /** Two failures agree only if they have one cause. */
  boolean agrees() {
    return (stockFails() && oursFails()) ? SharedFailure.explains(this) : oursIs(stock);
  }

  boolean oursIs(Object expected) {
    return !oursFails()
        && !(expected instanceof Exception)
        && (isScalar() ? SameValues.EXACT : SameValues.upToRounding(1e-9)).same(expected, ours);
  }

  /** What stock gives for other arguments. */
  Object stockOn(Tuple others) {
    return stockFunction.apply(others);
  }

  private boolean isScalar() {
    return !is("SUM|AVG|COR|COV");
  }

  boolean is(String names) {
    return name.matches(names);
  }

  boolean stockFails() {
    return stock instanceof Exception;
  }

  boolean oursFails() {
    return ours instanceof Exception;
  }

  boolean oursFailsWith(String regex) {
    return ours instanceof Exception e && Pattern.compile(regex).matcher(e.getMessage()).find();
  }

  Object argument(int position) {
    return arguments.getAll().get(position);
  }

  /** Whether any argument, or any value inside one, passes the test. */
  boolean has(Predicate<Object> test) {
    return leaves(arguments).anyMatch(test);
  }

  private static Stream<Object> leaves(Object value) {
    if (value instanceof Map<?, ?> map) {
      return map.values().stream().flatMap(Comparison::leaves);
    }
    if (value instanceof Iterable<?> members) {
      return StreamSupport.stream(members.spliterator(), false).flatMap(Comparison::leaves);
    }
    return Stream.of(new Object[] {value});
  }

  @Override
  public String toString() {
    return name
        + input
        + " on "
        + ValueText.ofArguments(arguments)
        + ": stock gives "
        + stock
        + ", ours "
        + ours;
  }
}
