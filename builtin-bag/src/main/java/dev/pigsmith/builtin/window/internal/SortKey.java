package dev.pigsmith.builtin.window.internal;

import dev.pigsmith.udf.spi.Numbers;
import dev.pigsmith.udf.spi.Order;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.Fields;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** One column of OVER's ORDER BY. */
final class SortKey implements Comparator<Tuple> {
  final PigType type;
  final boolean descends;
  private final boolean nullsFirst;

  /**
   * Where a row that is being sorted has the key. That of an untyped column comes after the row's
   * own.
   */
  private final int position;

  /** Adds to the untyped keys if this is one. */
  SortKey(Clause clause, List<UntypedKey> untyped, ColumnCaster caster) {
    int column = clause.column();
    type = PigType.of(clause.typeOf(column));
    descends = !clause.skip("ASC") && clause.skip("DESC");
    boolean placesNulls = clause.skip("NULLS");
    nullsFirst = placesNulls && clause.skip("FIRST");
    if (placesNulls && !nullsFirst) {
      clause.expect("LAST");
    }
    position = type == PigType.BYTEARRAY ? clause.columns.size() + untyped.size() : column;
    if (type == PigType.BYTEARRAY) {
      untyped.add(new UntypedKey(column, caster));
    }
  }

  @Override
  public int compare(Tuple first, Tuple second) {
    Object a = Fields.at(first, position);
    Object b = Fields.at(second, position);
    if (a == null || b == null) {
      return (nullsFirst ? -1 : 1) * Boolean.compare(a == null, b == null);
    }
    return descends ? ascending(b, a) : ascending(a, b);
  }

  private static int ascending(Object a, Object b) {
    return a instanceof String && b instanceof String
        ? byCodePoints((String) a, (String) b)
        : Order.byValue(a, b);
  }

  /** As Pig's ORDER, which compares UTF-8. Java would put an emoji before U+E000 to U+FFFF. */
  private static int byCodePoints(String a, String b) {
    for (int i = 0; i < a.length() && i < b.length(); i++) {
      char x = a.charAt(i);
      char y = b.charAt(i);
      if (x != y) {
        int bySurrogate = Boolean.compare(Character.isSurrogate(x), Character.isSurrogate(y));
        return bySurrogate != 0 ? bySurrogate : x - y;
      }
    }
    return a.length() - b.length();
  }

  /**
   * The row's place along the order, as a number or in milliseconds; null if it has no finite one.
   */
  @Nullable BigDecimal measure(Tuple row) {
    Object key = Fields.at(row, position);
    Object number = key instanceof DateTime ? (Object) ((DateTime) key).getMillis() : key;
    if (!(number instanceof Number) || !Numbers.isFinite((Number) number)) {
      return null;
    }
    BigDecimal exact =
        number instanceof Float
            ? new BigDecimal(number.toString())
            : Numbers.toDecimal((Number) number);
    return descends ? exact.negate() : exact;
  }
}
