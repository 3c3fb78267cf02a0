package dev.pigsmith.udf.internal.aggregate;

import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.internal.call.Argument;
import dev.pigsmith.udf.internal.signature.Contract;
import dev.pigsmith.udf.spi.PigType;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Writes a state of plain fields into a tuple, and reads it back. */
public final class StateFields {
  private static final List<Class<?>> ARRAYS =
      Arrays.asList(int[].class, long[].class, double[].class);

  final Class<?> state;
  private final Field[] fields;

  StateFields(Class<?> function, Class<?> state) {
    this.state = state;
    List<Field> found = new ArrayList<>();
    // A superclass's fields come first.
    for (Class<?> c = state; c != null && c != Object.class; c = c.getSuperclass()) {
      // The JDK's collections keep their contents in transient fields.
      if (c.isArray() || c.isPrimitive() || c.getName().startsWith("java.")) {
        throw cannotTravel(function, "it is a " + c.getSimpleName());
      }
      Field[] declared = c.getDeclaredFields();
      Arrays.sort(declared, Comparator.comparing(Field::getName));
      int next = 0;
      for (Field field : declared) {
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) != 0
            || field.isSynthetic()) {
          continue;
        }
        if (!isPlain(field)) {
          throw cannotTravel(
              function,
              "its field " + field.getName() + " is a " + field.getGenericType().getTypeName());
        }
        field.setAccessible(true);
        found.add(next++, field);
      }
    }
    fields = found.toArray(new Field[0]);
  }

  /** Refuses a state that cannot travel. */
  static void check(Class<?> function, Class<?> state) {
    StateFields unused = new StateFields(function, state);
  }

  private WrongCallException cannotTravel(Class<?> function, String reason) {
    String name = state.getSimpleName();
    return Contract.broken(
        function,
        String.format(
            "the state %s cannot travel through the shuffle, because %s. Use fields of primitives,"
                + " Pig types, int[], long[] or double[]; or add Tuple save(%1$s state) and void"
                + " restore(%1$s started, Tuple saved)",
            name, reason));
  }

  private static boolean isPlain(Field field) {
    if (field.getType() == Map.class && field.getGenericType() instanceof ParameterizedType) {
      java.lang.reflect.Type[] types =
          ((ParameterizedType) field.getGenericType()).getActualTypeArguments();
      return types[0] == String.class
          && types[1] instanceof Class
          && PigType.find((Class<?>) types[1]) != null;
    }
    PigType type = PigType.find(field.getType());
    return ARRAYS.contains(field.getType())
        || field.getType() == Comparable.class
        || (type != null && type != PigType.ANY);
  }

  public int count() {
    return fields.length;
  }

  /** Leaves out the last fields while they are long zeros, since every byte of it gets sorted. */
  public void save(Object from, List<@Nullable Object> partial) throws IllegalAccessException {
    int count = fields.length;
    while (count > 1 && isLong(count - 1) && fields[count - 1].getLong(from) == 0) {
      count--;
    }
    for (int i = 0; i < count; i++) {
      // Field.get makes a new box even for the small numbers that most partial results hold.
      Object value = isLong(i) ? Long.valueOf(fields[i].getLong(from)) : fields[i].get(from);
      partial.add(value != null && fields[i].getType().isArray() ? pack(value) : value);
    }
  }

  private boolean isLong(int field) {
    return fields[field].getType() == long.class;
  }

  public void restore(Object into, Tuple partial, int first)
      throws IOException, IllegalAccessException {
    for (int i = 0; i < fields.length; i++) {
      Object value = Argument.field(partial, first + i);
      if (isLong(i)) {
        fields[i].setLong(into, value == null ? 0 : (Long) value);
        continue;
      }
      Class<?> type = fields[i].getType();
      if (value != null && type.isArray()) {
        value = unpack((DataByteArray) value, type);
      } else if (value != null && type == Map.class) {
        value = refill((Map<?, ?>) fields[i].get(into), (Map<?, ?>) value);
      }
      fields[i].set(into, value);
    }
  }

  /** Keeps the kind of map that {@code start} chose, such as a sorted one. */
  @SuppressWarnings("unchecked")
  private static Map<?, ?> refill(@Nullable Map<?, ?> started, Map<?, ?> saved) {
    if (started == null) {
      return saved;
    }
    started.clear();
    ((Map<Object, Object>) started).putAll(saved);
    return started;
  }

  private static DataByteArray pack(Object array) {
    int width = array instanceof int[] ? Integer.BYTES : Long.BYTES;
    byte[] bytes = new byte[Math.multiplyExact(Array.getLength(array), width)];
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    if (array instanceof int[]) {
      buffer.asIntBuffer().put((int[]) array);
    } else if (array instanceof long[]) {
      buffer.asLongBuffer().put((long[]) array);
    } else {
      buffer.asDoubleBuffer().put((double[]) array);
    }
    return new DataByteArray(bytes);
  }

  private static Object unpack(DataByteArray bytes, Class<?> type) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes.get());
    int width = type == int[].class ? Integer.BYTES : Long.BYTES;
    Object array = Array.newInstance(type.getComponentType(), bytes.size() / width);
    if (array instanceof int[]) {
      buffer.asIntBuffer().get((int[]) array);
    } else if (array instanceof long[]) {
      buffer.asLongBuffer().get((long[]) array);
    } else {
      buffer.asDoubleBuffer().get((double[]) array);
    }
    return array;
  }
}
