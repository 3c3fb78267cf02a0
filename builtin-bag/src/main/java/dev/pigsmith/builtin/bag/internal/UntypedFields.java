package dev.pigsmith.builtin.bag.internal;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.Fields;
import dev.pigsmith.udf.values.UntypedNumbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Casts the untyped fields of a row to the types of the rows that it meets, as Pig's == does. */
public final class UntypedFields {
  /** Casts untyped bytes; null if they do not convert. */
  public interface Caster {
    @Nullable Object cast(DataByteArray bytes, Class<?> type) throws IOException;
  }

  private final @Nullable Schema others;
  private final Caster caster;

  public UntypedFields(@Nullable Schema others, Caster caster) {
    this.others = others;
    this.caster = caster;
  }

  /** Returns the row itself if it is flat and has nothing to cast. */
  public Tuple cast(Tuple row) throws IOException {
    return castFields(row, others);
  }

  @SuppressWarnings("ReferenceEquality") // The same object means that nothing had to change.
  private Tuple castFields(Tuple tuple, @Nullable Schema other) throws IOException {
    List<@Nullable Object> changed = null;
    for (int i = 0; other != null && i < Math.min(tuple.size(), other.size()); i++) {
      Object value = tuple.get(i);
      Object cast = castValue(value, other.getField(i));
      if (cast != value) {
        changed = changed == null ? new ArrayList<>(tuple.getAll()) : changed;
        changed.set(i, cast);
      }
    }
    return changed == null ? tuple : Values.tupleOf(changed);
  }

  private @Nullable Object castValue(@Nullable Object value, FieldSchema other) throws IOException {
    if (value instanceof DataByteArray
        && !Schemas.isUntyped(other)
        && DataType.isAtomic(other.type)) {
      Object cast = caster.cast((DataByteArray) value, PigType.of(other).javaClass());
      // 19.99 is not 19, and stays as it is.
      return cast == null || UntypedNumbers.isNarrowed(value, cast.getClass(), cast) ? value : cast;
    }
    if (!Fields.areDeclaredIn(other)) {
      return value;
    }
    if (value instanceof DataBag) {
      List<Tuple> rows = new ArrayList<>();
      for (Tuple row : Values.rows((DataBag) value)) {
        rows.add((Tuple) castValue(row, other.schema.getField(0)));
      }
      return Values.bagOf(rows);
    }
    if (value instanceof Map) {
      Map<Object, @Nullable Object> entries = new HashMap<>();
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        entries.put(entry.getKey(), castValue(entry.getValue(), other.schema.getField(0)));
      }
      return entries;
    }
    return value instanceof Tuple ? castFields((Tuple) value, other.schema) : value;
  }
}
