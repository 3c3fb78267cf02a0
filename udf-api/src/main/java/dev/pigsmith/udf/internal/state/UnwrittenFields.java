package dev.pigsmith.udf.internal.state;

import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Refuses an object of which Java's serialization would leave something behind. It passes over
 * transient fields, and those of a superclass that is not Serializable. A class's own methods may
 * make up for that or not, so the first object that has a value in such a field is copied to see.
 */
final class UnwrittenFields {
  private static final ClassValue<UnwrittenFields> BY_CLASS =
      new ClassValue<UnwrittenFields>() {
        @Override
        protected UnwrittenFields computeValue(Class<?> type) {
          return new UnwrittenFields(type);
        }
      };

  /** The fields of which no value has yet been seen to arrive. */
  private final Set<Field> doubtful = ConcurrentHashMap.newKeySet();

  private boolean hasOwnSerialForm;

  private UnwrittenFields(Class<?> type) {
    for (Class<?> c = type; c != null && !PlainClass.isTheJdks(c); c = c.getSuperclass()) {
      hasOwnSerialForm |= PlainClass.of(type).hasOwnSerialForm(c);
      for (Field field : c.getDeclaredFields()) {
        if ((Modifier.isTransient(field.getModifiers()) || !Serializable.class.isAssignableFrom(c))
            && !Modifier.isStatic(field.getModifiers())) {
          field.setAccessible(true);
          doubtful.add(field);
        }
      }
    }
  }

  static void check(Object value) {
    UnwrittenFields fields = BY_CLASS.get(value.getClass());
    for (Field field : fields.doubtful) {
      // Without methods of its own, even an empty list would arrive as null.
      if (fields.hasOwnSerialForm ? !isEmpty(field, value) : !isUnset(field, value)) {
        if (!fields.hasOwnSerialForm || isLostInACopy(field, value)) {
          throw new CannotTravel(
              value.getClass(),
              Modifier.isTransient(field.getModifiers())
                  ? "does not serialize its transient field " + field.getName()
                  : "does not serialize the field "
                      + field.getName()
                      + ", since its superclass is not Serializable");
        }
        fields.doubtful.remove(field);
      }
    }
  }

  /** A field that a copy lacks was only a cache, if the class says that the copy is equal. */
  private static boolean isLostInACopy(Field field, Object value) {
    Object copy;
    try {
      copy = SerializedValues.copy(value);
    } catch (IOException | ClassNotFoundException e) {
      // It holds objects that travel beside its serial form, and only its methods can vouch for it.
      return false;
    }
    return copy.getClass() == value.getClass() && isEmpty(field, copy) && !copy.equals(value);
  }

  private static boolean isEmpty(Field field, Object owner) {
    Object value = read(field, owner);
    return isUnset(field, owner)
        || (value instanceof Collection && ((Collection<?>) value).isEmpty())
        || (value instanceof Map && ((Map<?, ?>) value).isEmpty());
  }

  /** Whether the field holds null, zero or false. */
  private static boolean isUnset(Field field, Object owner) {
    return Objects.equals(read(field, owner), Array.get(Array.newInstance(field.getType(), 1), 0));
  }

  private static @Nullable Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + field, e);
    }
  }
}
