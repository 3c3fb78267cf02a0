package dev.pigsmith.udf.internal.state;

import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Refuses an object of which Java's serialization would leave something behind. It passes over
 * transient fields, and those of a superclass that is not Serializable. A class's own methods may
 * make up for that or not, so some of its objects are copied to see. A library's methods are
 * trusted, since libraries keep views and counters in such fields, and no author can change them.
 */
final class UnwrittenFields {
  private static final ClassValue<UnwrittenFields> BY_CLASS =
      new ClassValue<UnwrittenFields>() {
        @Override
        protected UnwrittenFields computeValue(Class<?> type) {
          return new UnwrittenFields(type);
        }
      };

  /** So many objects of a class are copied, and after those ever fewer. */
  private static final int FIRST_COPIES = 64;

  /** The JDK's bases for a collection, which hold no members themselves. */
  private static final List<Class<?>> SKELETONS =
      Arrays.asList(AbstractCollection.class, AbstractSet.class, AbstractMap.class);

  private final List<Field> doubtful = new ArrayList<>();
  private final AtomicLong objectsWithValues = new AtomicLong();
  private final String owner;
  private boolean hasOwnSerialForm;

  private UnwrittenFields(Class<?> type) {
    owner = ownerOf(type);
    for (Class<?> c = type; c != null && !PlainClass.isTheJdks(c); c = c.getSuperclass()) {
      hasOwnSerialForm |= PlainClass.of(type).hasOwnSerialForm(c);
      for (Field field : instanceFields(c)) {
        if (Modifier.isTransient(field.getModifiers()) || !Serializable.class.isAssignableFrom(c)) {
          doubtful.add(field);
        }
      }
    }
  }

  /** The first two names of the class's package, such as "com.acme.", or as many as it has. */
  private static String ownerOf(Class<?> type) {
    String name = type.getName();
    int second = name.indexOf('.', name.indexOf('.') + 1);
    return name.substring(0, (second < 0 ? name.indexOf('.') : second) + 1);
  }

  static void check(Object value, Class<?> function) {
    Field lost = BY_CLASS.get(value.getClass()).lostField(value, function);
    if (lost != null) {
      throw new CannotTravel(
          value.getClass(),
          Modifier.isTransient(lost.getModifiers())
              ? "does not serialize its transient field " + lost.getName()
              : "does not serialize the field "
                  + lost.getName()
                  + ", since its superclass is not Serializable");
    }
  }

  private @Nullable Field lostField(Object value, Class<?> function) {
    if (doubtful.isEmpty()) {
      return null;
    }
    if (!hasOwnSerialForm) {
      return first(field -> !isUnset(field, value) && !isView(read(field, value), value));
    }
    Object copy = owner.equals(ownerOf(function)) ? sampledCopy(value) : null;
    return first(
        field -> copy != null && differs(field, value, copy) && !isCache(field, value, copy));
  }

  /**
   * Whether a collection or a map has nothing in its fields but its owner and other such views, so
   * that no data is lost with it. Guava's tables, for one, keep their views in transient fields.
   */
  private static boolean isView(@Nullable Object candidate, Object owner) {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    seen.add(owner);
    return holdsNothingBut(seen, candidate);
  }

  private static boolean holdsNothingBut(Set<Object> seen, @Nullable Object candidate) {
    if (candidate == null || !seen.add(candidate)) {
      return true;
    }
    Class<?> part = candidate.getClass();
    for (; !PlainClass.isTheJdks(part); part = part.getSuperclass()) {
      for (Field field : instanceFields(part)) {
        if (!holdsNothingBut(seen, read(field, candidate))) {
          return false;
        }
      }
    }
    return SKELETONS.contains(part);
  }

  private static List<Field> instanceFields(Class<?> type) {
    List<Field> fields = new ArrayList<>(Arrays.asList(type.getDeclaredFields()));
    fields.removeIf(field -> Modifier.isStatic(field.getModifiers()));
    fields.forEach(field -> field.setAccessible(true));
    return fields;
  }

  private @Nullable Field first(Predicate<Field> test) {
    return doubtful.stream().filter(test).findFirst().orElse(null);
  }

  /** Null for an object that is not among the samples, or whose copy shows nothing. */
  private @Nullable Object sampledCopy(Object value) {
    if (first(field -> !isEmpty(field, value)) == null) {
      return null;
    }
    long count = objectsWithValues.incrementAndGet();
    return count > FIRST_COPIES && Long.bitCount(count) > 1 ? null : copyOf(value);
  }

  /**
   * Null if it holds objects that travel beside its serial form, or comes back as another class.
   */
  private static @Nullable Object copyOf(Object value) {
    try {
      Object copy = SerializedValues.copy(value);
      return copy.getClass() == value.getClass() ? copy : null;
    } catch (IOException | ClassNotFoundException e) {
      return null;
    }
  }

  /** Numbers and texts are compared. Of any other object it is only known whether it is there. */
  private static boolean differs(Field field, Object value, Object copy) {
    Object original = read(field, value);
    return (original != null && Transport.isAtom(original.getClass()))
        ? !original.equals(read(field, copy))
        : !isEmpty(field, value) && isEmpty(field, copy);
  }

  /** A field was only a cache if an equals method that knows of it finds the copy equal. */
  private static boolean isCache(Field field, Object value, Object copy) {
    try {
      Class<?> judge = value.getClass().getMethod("equals", Object.class).getDeclaringClass();
      return field.getDeclaringClass().isAssignableFrom(judge) && copy.equals(value);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("Every class has equals.", e);
    }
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
