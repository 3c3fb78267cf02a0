package dev.pigsmith.hive.internal.inpig;

import dev.pigsmith.hive.internal.types.Caster;
import dev.pigsmith.hive.internal.types.Conversion;
import dev.pigsmith.hive.internal.types.ToHive;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.values.Bytes;
import java.io.IOException;
import java.util.BitSet;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector.Category;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Turns the values of a Pig call into what one initialized instance of a Hive function takes. */
final class Arguments {
  /** What the instance is initialized with. */
  final ObjectInspector[] types;

  private final CallPlan plan;
  private final CallArgument[] slots;
  private final Caster caster;

  /** Null for a constant. */
  private final Conversion[] conversions;

  private final Object[] constants;

  /** The class of the values that need no conversion, or null. */
  private final @Nullable Class<?>[] shared;

  /** The arguments that Hive gets as text, and whose bytes are not yet known to survive that. */
  private final BitSet uncheckedText = new BitSet();

  Arguments(CallPlan plan, ObjectInspector[] types, Caster caster) {
    this.plan = plan;
    this.types = types;
    this.slots = plan.slots.toArray(new CallArgument[0]);
    this.caster = caster;
    conversions = new Conversion[types.length];
    constants = new Object[types.length];
    shared = new Class<?>[types.length];
    for (int i = 0; i < types.length; i++) {
      CallArgument slot = slots[i];
      if (types[i] instanceof ConstantObjectInspector) {
        constants[i] = ((ConstantObjectInspector) types[i]).getWritableConstantValue();
      } else {
        conversions[i] = slot.toHive(types[i], needsExactMembers(i) ? this::castMember : caster);
        shared[i] = ToHive.sharedClass(types[i]);
        uncheckedText.set(i, types[i] instanceof StringObjectInspector);
      }
    }
  }

  /** Whether an argument is an array, a map or a struct whose text may be compared or come back. */
  private boolean needsExactMembers(int slot) {
    FieldSchema result = plan.agreed.result;
    return types[slot].getCategory() != Category.PRIMITIVE
        && (result == null || !DataType.isNumberType(result.type));
  }

  private @Nullable Object castMember(int argument, int column, Object value, Class<?> type)
      throws IOException {
    if (type == String.class
        && value instanceof DataByteArray
        && Bytes.utf8(((DataByteArray) value).get()) == null) {
      throw notText(value);
    }
    return caster.cast(argument, column, value, type);
  }

  /** Converts the arguments of one call, which has a value for each slot. */
  @Nullable Object[] convert(@Nullable Object[] values) throws IOException {
    @Nullable Object[] converted = new Object[values.length];
    for (int i = 0; i < converted.length; i++) {
      converted[i] = convert(i, values[i]);
    }
    return converted;
  }

  @Nullable Object convert(int slot, @Nullable Object value) throws IOException {
    return value != null && value.getClass() == shared[slot] ? value : convertAny(slot, value);
  }

  private @Nullable Object convertAny(int slot, @Nullable Object value) throws IOException {
    if (conversions[slot] != null) {
      if (value instanceof DataByteArray && uncheckedText.get(slot)) {
        checkServesAsText(slot, (DataByteArray) value);
      }
      return conversions[slot].of(value);
    }
    if (slots[slot].defined != null && slots[slot].argument != CallArgument.ABSENT) {
      slots[slot].checkAgrees(value, caster);
    }
    return constants[slot];
  }

  private void checkServesAsText(int slot, DataByteArray value) throws IOException {
    if (Bytes.utf8(value.get()) != null) {
      return;
    }
    if (plan.needsExactBytes(slot)) {
      throw notText(value);
    }
    uncheckedText.clear(slot);
  }

  private static IllegalArgumentException notText(Object bytes) {
    return new IllegalArgumentException(
        ValueText.of(bytes)
            + " is not UTF-8, and this call takes an untyped field as text. Pass it through"
            + " Hive's hex to keep its bytes, or cast it to chararray to replace the bad ones");
  }
}
