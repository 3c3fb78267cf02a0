package dev.pigsmith.builtin.bag;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.builtin.bag.internal.Order;
import dev.pigsmith.udf.Algebraic;
import dev.pigsmith.udf.Schemas;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** What MIN and MAX share. The result has the column's type, or is double for an untyped one. */
abstract class Extreme extends Algebraic<Extreme.Best> {
  static final class Best {
    @Nullable Comparable<?> value;
  }

  private final int direction;

  /** Takes 1 to seek the greatest value and -1 to seek the least. */
  Extreme(int direction) {
    this.direction = direction;
  }

  public Best start() {
    return new Best();
  }

  public void add(Best best, Integer x) {
    offer(best, x);
  }

  public void add(Best best, Long x) {
    offer(best, x);
  }

  public void add(Best best, Float x) {
    offer(best, x);
  }

  public void add(Best best, Double x) {
    offer(best, x);
  }

  public void add(Best best, BigInteger x) {
    offer(best, x);
  }

  public void add(Best best, BigDecimal x) {
    offer(best, x);
  }

  public void add(Best best, String x) {
    offer(best, x);
  }

  public void add(Best best, DateTime x) {
    offer(best, x);
  }

  private void offer(Best best, Comparable<?> x) {
    Object held = best.value;
    if (held == null
        || (Integer.signum(Order.total(x, held)) == direction ? !isNaN(held) : isNaN(x))) {
      best.value = x;
    }
  }

  private static boolean isNaN(Object x) {
    return x instanceof Double ? ((Double) x).isNaN() : x instanceof Float && ((Float) x).isNaN();
  }

  public void merge(Best into, Best from) {
    if (from.value != null) {
      offer(into, from.value);
    }
  }

  public @Nullable Object result(Best best) {
    return best.value;
  }

  @Override
  protected @Nullable FieldSchema resultSchema(Schema arguments) throws IOException {
    if (arguments.size() == 0) {
      return null;
    }
    Schema columns = Schemas.columns(arguments.getField(0));
    boolean untyped = columns == null || Schemas.isUntyped(columns.getField(0));
    return Schemas.field(
        null, untyped ? DataType.DOUBLE : requireNonNull(columns).getField(0).type);
  }
}
