package dev.pigsmith.udf.data;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Copies of Pig's values that no later change to the original can reach. */
public final class Copies {
  private Copies() {}

  public static Tuple ofRow(Tuple row) {
    List<@Nullable Object> fields = new ArrayList<>(row.getAll());
    fields.replaceAll(Copies::deep);
    return TupleFactory.getInstance().newTupleNoCopy(fields);
  }

  /** Null, or one of Pig's values that nothing can change. */
  public static boolean isImmutable(@Nullable Object value) {
    return value == null
        || value instanceof String
        || value instanceof Long
        || value instanceof Integer
        || value instanceof Double
        || value instanceof Float
        || value instanceof Boolean
        || value instanceof DateTime
        || value instanceof BigDecimal
        || value instanceof BigInteger;
  }

  /** A bag's null row becomes an empty one. */
  public static @Nullable Object deep(@Nullable Object value) {
    if (isImmutable(value)) {
      return value;
    }
    if (value instanceof Tuple) {
      return ofRow((Tuple) value);
    }
    if (value instanceof DataBag) {
      SpillingBagBuilder rows = new SpillingBagBuilder();
      for (Tuple row : Bags.rows((DataBag) value)) {
        rows.add(row == null ? TupleFactory.getInstance().newTuple() : ofRow(row));
      }
      return rows.bag();
    }
    if (value instanceof Map) {
      Map<Object, @Nullable Object> entries = new LinkedHashMap<>();
      ((Map<?, ?>) value).forEach((key, each) -> entries.put(key, deep(each)));
      return entries;
    }
    if (value instanceof byte[]) {
      return ((byte[]) value).clone();
    }
    return value instanceof DataByteArray
        ? new DataByteArray(((DataByteArray) value).get().clone())
        : value;
  }
}
