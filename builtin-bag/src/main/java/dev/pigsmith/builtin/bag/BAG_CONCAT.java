package dev.pigsmith.builtin.bag;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value = "The rows of each bag in turn, skipping null bags. Their columns widen to one type.",
    examples = "BAG_CONCAT({(1), (2)}, {(2.5)}) => {(1.0),(2.0),(2.5)}")
public class BAG_CONCAT extends EvalFunc {
  @SuppressWarnings("unchecked") // The array is only read.
  public <T> Stream<T> eval(@Nullable Stream<T> first, @Nullable Stream<T>... more) {
    // To flatMap, a null stream is an empty one.
    return Stream.concat(Stream.of(first), Arrays.stream(more)).flatMap(rows -> rows);
  }
}
