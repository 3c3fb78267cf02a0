package dev.pigsmith.hive.internal.inpig;

import dev.pigsmith.hive.internal.types.Caster;
import dev.pigsmith.hive.internal.types.Conversion;
import dev.pigsmith.hive.internal.types.ToHive;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Turns the values of a Pig call into what one initialized instance of a Hive function takes. */
final class Arguments {
  /** What the instance is initialized with. */
  final ObjectInspector[] types;

  private final CallArgument[] slots;
  private final Caster caster;

  /** Null for a constant. */
  private final Conversion[] conversions;

  private final Object[] constants;

  /** The class of the values that need no conversion, or null. */
  private final @Nullable Class<?>[] shared;

  Arguments(List<CallArgument> slots, ObjectInspector[] types, Caster caster) {
    this.types = types;
    this.slots = slots.toArray(new CallArgument[0]);
    this.caster = caster;
    conversions = new Conversion[types.length];
    constants = new Object[types.length];
    shared = new Class<?>[types.length];
    for (int i = 0; i < types.length; i++) {
      CallArgument slot = slots.get(i);
      if (types[i] instanceof ConstantObjectInspector) {
        constants[i] = ((ConstantObjectInspector) types[i]).getWritableConstantValue();
      } else {
        conversions[i] = slot.toHive(types[i], caster);
        shared[i] = ToHive.sharedClass(types[i]);
      }
    }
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
      return conversions[slot].of(value);
    }
    if (slots[slot].defined != null && slots[slot].argument != CallArgument.ABSENT) {
      slots[slot].checkAgrees(value, caster);
    }
    return constants[slot];
  }
}
