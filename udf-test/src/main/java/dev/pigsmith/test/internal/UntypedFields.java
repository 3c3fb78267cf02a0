package dev.pigsmith.test.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.values.Fields;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * Makes bytes of the fields that a LOAD's AS names without a type, in tuples and bags too. They are
 * bytes in production, which decides how they sort and what they join with.
 */
final class UntypedFields {
  private UntypedFields() {}

  static @Nullable Object in(@Nullable Object value, FieldSchema declared) {
    if (value instanceof DataBag bag && hasNamedMembers(declared, DataType.BAG)) {
      DataBag rows = Values.growingBag();
      Values.rows(bag).forEach(row -> rows.add((Tuple) in(row, Fields.members(declared).get(0))));
      return rows;
    } else if (value instanceof Tuple tuple && hasNamedMembers(declared, DataType.TUPLE)) {
      List<@Nullable Object> fields = new ArrayList<>(tuple.getAll());
      for (int i = 0; i < Math.min(fields.size(), declared.schema.size()); i++) {
        fields.set(i, in(fields.get(i), Fields.members(declared).get(i)));
      }
      return Values.tupleOf(fields);
    }
    boolean isSimple =
        value != null && !(value instanceof DataByteArray) && !DataType.isComplex(value);
    return isSimple && Schemas.isUntyped(declared)
        ? new DataByteArray(String.valueOf(value).getBytes(UTF_8))
        : value;
  }

  /** Returns the type that the values of a given field have after {@link #in}. */
  static FieldSchema typeOf(FieldSchema given, FieldSchema declared) {
    FieldSchema type = Schemas.named(given.alias, Schemas.isUntyped(declared) ? declared : given);
    if (given.type != DataType.MAP
        && hasNamedMembers(declared, given.type)
        && Fields.areDeclaredIn(given)) {
      type.schema = new Schema();
      List<FieldSchema> members = Fields.members(declared);
      for (FieldSchema member : Fields.members(given)) {
        int position = type.schema.size();
        type.schema.add(position < members.size() ? typeOf(member, members.get(position)) : member);
      }
    }
    return type;
  }

  private static boolean hasNamedMembers(FieldSchema field, byte type) {
    return field.type == type && Fields.areDeclaredIn(field);
  }
}
