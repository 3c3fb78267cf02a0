package dev.pigsmith.builtin.bag;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.FilterFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.spi.Order;
import java.util.stream.Stream;

@Pure
@Doc(
    value =
        "Whether a bag of one column has the value, or a bag of several has the tuple as a row.",
    examples = {
      "BAG_CONTAINS({(1), (2)}, 2L) => true",
      "BAG_CONTAINS({('a', 1)}, ('a', 2)) => false",
      "BAG_CONTAINS({}, 1) => false"
    })
public class BAG_CONTAINS extends FilterFunc {
  public <T> boolean eval(Stream<T> bag, T value) {
    return bag.anyMatch(each -> Order.byValue(each, value) == 0);
  }
}
