package dev.pigsmith.udf.spi;

import dev.pigsmith.udf.data.Bags;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.jspecify.annotations.Nullable;

/** Orders Pig values. Null is lowest, NaN is the highest number, and numbers compare by value. */
public final class Order {
  private static final TupleFactory TUPLES = TupleFactory.getInstance();

  private Order() {}

  /** Zero for values that are equal in Pig, such as 1.0 and 1.00: those with equal {@link Keys}. */
  public static int byValue(@Nullable Object a, @Nullable Object b) {
    if (a instanceof Integer && b instanceof Integer) {
      return Integer.compare((Integer) a, (Integer) b);
    }
    if (a instanceof Long && b instanceof Long) {
      return Long.compare((Long) a, (Long) b);
    }
    if (a instanceof Double && b instanceof Double) {
      return Double.compare((Double) a, (Double) b);
    }
    if (a instanceof String && b instanceof String) {
      return ((String) a).compareTo((String) b);
    }
    return byValueOfOthers(a, b);
  }

  private static int rowsByValue(Tuple a, Tuple b) {
    return rows(a, b, Order::byValue);
  }

  /** Apart, so that the common cases are small enough to inline. */
  private static int byValueOfOthers(@Nullable Object a, @Nullable Object b) {
    if (a instanceof Number && b instanceof Number) {
      return numbers((Number) a, (Number) b);
    }
    if (a instanceof Number || b instanceof Number) {
      // Pig's type codes put other types between the numeric ones.
      return a == null ? -1 : b == null || b instanceof Number ? 1 : -1;
    }
    if (a instanceof Tuple && b instanceof Tuple) {
      return rowsByValue((Tuple) a, (Tuple) b);
    }
    if ((a instanceof DataBag && b instanceof DataBag) || (a instanceof Map && b instanceof Map)) {
      return rowsByValue(sortedMembers(a), sortedMembers(b));
    }
    return DataType.compare(a, b);
  }

  /** A bag's rows, or a map's pairs. Pig's own comparison tells 1 from 1L inside them. */
  private static Tuple sortedMembers(Object bagOrMap) {
    List<@Nullable Object> members = new ArrayList<>();
    if (bagOrMap instanceof DataBag) {
      Bags.rows((DataBag) bagOrMap).forEach(members::add);
    } else {
      ((Map<?, ?>) bagOrMap)
          .forEach((key, value) -> members.add(TUPLES.newTuple(Arrays.asList(key, value))));
    }
    members.sort(Order::byValue);
    return TUPLES.newTupleNoCopy(members);
  }

  /** As {@link #byValue}, but zero only for values that also print alike. */
  public static int total(@Nullable Object a, @Nullable Object b) {
    int order = byValue(a, b);
    return order != 0 ? order : tie(a, b);
  }

  private static int tie(@Nullable Object a, @Nullable Object b) {
    if (a == null || b == null || a instanceof String || a instanceof DataByteArray) {
      return 0;
    }
    if (a instanceof Number && a.equals(b)) {
      return 0;
    }
    if (a instanceof Tuple) {
      return rows((Tuple) a, (Tuple) b, Order::tie);
    }
    int byType = Byte.compare(DataType.findType(a), DataType.findType(b));
    return byType != 0 ? byType : a.toString().compareTo(b.toString());
  }

  private static int numbers(Number a, Number b) {
    if (a.getClass() == b.getClass()) {
      return DataType.compare(a, b);
    }
    if (Numbers.isFinite(a) && Numbers.isFinite(b)) {
      int order =
          Numbers.toDecimal(Keys.ofNumber(a)).compareTo(Numbers.toDecimal(Keys.ofNumber(b)));
      // Minus zero is below zero.
      return order != 0 ? order : Double.compare(a.doubleValue(), b.doubleValue());
    }
    return Double.compare(
        Numbers.isFinite(a) ? 0 : a.doubleValue(), Numbers.isFinite(b) ? 0 : b.doubleValue());
  }

  private static int rows(Tuple a, Tuple b, Comparator<Object> fields) {
    List<Object> x = a.getAll();
    List<Object> y = b.getAll();
    int order = Integer.compare(x.size(), y.size());
    for (int i = 0; order == 0 && i < x.size(); i++) {
      order = fields.compare(x.get(i), y.get(i));
    }
    return order;
  }
}
