package dev.pigsmith.hive.internal.inpig;

import static java.util.Objects.requireNonNull;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableBinaryObjectInspector;

import dev.pigsmith.hive.internal.types.Caster;
import dev.pigsmith.hive.internal.types.Decimals;
import dev.pigsmith.hive.internal.types.HiveTypes;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.data.Copies;
import dev.pigsmith.udf.values.Bytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.pig.data.DataByteArray;
import org.jspecify.annotations.Nullable;

/**
 * The instances of a Hive function at one call site. Hive fixes constants and types when it
 * initializes a function, and Pig shows some of them only in the rows: so there is an instance for
 * each distinct set of constants, decimal types and binary arguments. Most calls have just one.
 */
final class InitializedFunctions<T> {
  private static final int MOST_KEPT = 256;

  /** Stands in a key for bytes that are not text. */
  private static final Object BINARY = new Object();

  interface Factory<T> {
    T create(Arguments arguments) throws Exception;
  }

  interface Disposal<T> {
    void dispose(T instance) throws Exception;
  }

  private final CallPlan plan;
  private final Caster caster;
  private final Factory<T> factory;
  private final Disposal<T> disposal;
  private final int[] decimals;
  private final boolean decimalsShareAType;
  private final boolean keepsState;
  private final int[] maybeBinary;
  private final Map<List<@Nullable Object>, T> byKey = new LinkedHashMap<>(16, 0.75f, true);

  /**
   * The arguments that the script writes as constants, which Hive would pass as such, wanted or
   * not.
   */
  private final BitSet literals = new BitSet();

  private int[] constants;
  private boolean isKeyed;
  private @Nullable Object[] lastKey = {};
  private @Nullable T last;

  InitializedFunctions(
      CallPlan plan,
      Caster caster,
      IntPredicate isConstant,
      Factory<T> factory,
      Disposal<T> disposal)
      throws IOException {
    this.plan = plan;
    this.caster = caster;
    this.factory = factory;
    this.disposal = disposal;
    keepsState =
        plan.function.kind() == Kind.SCALAR
            ? plan.function.mayKeepState()
            : plan.function.mayForwardFromClose();
    List<CallArgument> slots = plan.slots;
    BitSet decimal = new BitSet();
    BitSet binary = new BitSet();
    for (int i = 0; i < slots.size() && !plan.function.mayKeepState(); i++) {
      CallArgument slot = slots.get(i);
      if (slot.defined == null && !slot.isColumn) {
        ObjectInspector type = plan.agreed.types[i];
        boolean isNearest = type.equals(HiveTypes.of(slot.field, null));
        decimal.set(i, isNearest && HiveTypes.holdsDecimals(slot.field));
        binary.set(
            i,
            type instanceof StringObjectInspector
                && Schemas.isUntyped(slot.field)
                && plan.alsoTakesBinary(i));
      }
    }
    for (int i = 0; i < slots.size() && !plan.function.isHivesOwn(); i++) {
      CallArgument slot = slots.get(i);
      literals.set(i, slot.defined == null && !slot.isColumn && isConstant.test(slot.argument));
    }
    decimals = decimal.stream().toArray();
    // Hive compares an array's elements only with a value of the very same type.
    decimalsShareAType = decimal.stream().anyMatch(i -> slots.get(i).field.schema != null);
    maybeBinary = binary.stream().toArray();
    constants = plan.agreed.constants.stream().toArray();
    isKeyed = constants.length + decimals.length + maybeBinary.length > 0;
  }

  /** The instance for these values, of which there is one for each slot. */
  T get(@Nullable Object[] values) throws Exception {
    if (last != null && !isKeyed) {
      return last;
    }
    @Nullable Object[] key = key(values);
    if (last == null || !Arrays.equals(key, lastKey)) {
      // The key and the instance outlive the row, whose values may be filled again.
      @Nullable Object[] kept = Arrays.stream(values).map(Copies::deep).toArray();
      T known = byKey.get(Arrays.asList(key));
      last = known == null ? create(kept) : known;
      lastKey = key(kept);
    }
    return last;
  }

  /** For each slot its type, where that varies; then for each slot its value, if a constant. */
  private @Nullable Object[] key(@Nullable Object[] values) {
    @Nullable Object[] key = new Object[2 * values.length];
    DecimalTypeInfo shared = null;
    for (int i : decimals) {
      shared = Decimals.widen(decimalsShareAType ? shared : null, values[i]);
      key[i] = shared;
    }
    for (int i = 0; decimalsShareAType && i < decimals.length; i++) {
      key[decimals[i]] = shared;
    }
    for (int i : maybeBinary) {
      key[i] = isBinary(values[i]) ? BINARY : null;
    }
    for (int i : constants) {
      key[values.length + i] = values[i];
    }
    return key;
  }

  private static boolean isBinary(@Nullable Object value) {
    if (!(value instanceof DataByteArray) || ((DataByteArray) value).size() == 0) {
      return false;
    }
    return ((DataByteArray) value).get()[0] == 0
        || Bytes.utf8(((DataByteArray) value).get()) == null;
  }

  private T create(@Nullable Object[] values) throws Exception {
    if (last != null && keepsState) {
      throw new WrongCallException(
          "it keeps state from row to row, and reads as a constant an argument that changes. Each"
              + " value would get a state of its own, so pass a constant there");
    }
    ObjectInspector[] types = types(values);
    ConstantArgumentProbe agreed = plan.agreed;
    List<@Nullable Object> converted = new ArrayList<>();
    for (int i = 0; i < types.length; i++) {
      CallArgument slot = plan.slots.get(i);
      boolean isNeeded =
          slot.defined == null
              && (agreed.isUndecided || agreed.constants.get(i) || literals.get(i));
      converted.add(isNeeded ? slot.toHive(types[i], caster).of(values[i]) : null);
    }
    if (agreed.isUndecided) {
      agreed.findConstants(types, converted);
      constants = agreed.constants.stream().toArray();
      isKeyed |= constants.length > 0;
    }
    BitSet asConstants = (BitSet) literals.clone();
    asConstants.or(agreed.constants);
    ObjectInspector[] arguments = agreed.arguments(types, asConstants, converted);
    if (!asConstants.isEmpty() && !plan.function.isHivesOwn()) {
      plan.checkResult(arguments);
    }
    T instance = factory.create(new Arguments(plan, arguments, caster));
    byKey.put(Arrays.asList(key(values)), instance);
    if (byKey.size() > MOST_KEPT) {
      disposal.dispose(requireNonNull(byKey.remove(byKey.keySet().iterator().next())));
    }
    return instance;
  }

  private ObjectInspector[] types(@Nullable Object[] values) {
    @Nullable Object[] key = key(values);
    ObjectInspector[] types = plan.agreed.types.clone();
    for (int i = 0; i < types.length; i++) {
      if (key[i] == BINARY) {
        types[i] = writableBinaryObjectInspector;
      } else if (key[i] != null) {
        DecimalTypeInfo own = (DecimalTypeInfo) key[i];
        types[i] =
            HiveTypes.of(
                plan.slots.get(i).field,
                plan.function.hasDecimalParameter() ? Decimals.USUAL : own);
      }
    }
    return types;
  }

  void disposeAll() throws Exception {
    List<T> all = new ArrayList<>(byKey.values());
    byKey.clear();
    last = null;
    for (T instance : all) {
      disposal.dispose(instance);
    }
  }
}
