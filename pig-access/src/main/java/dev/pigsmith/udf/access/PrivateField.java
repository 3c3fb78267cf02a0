package dev.pigsmith.udf.access;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * A private field of one of Pig's classes. On a build of Pig that lacks it, the script is refused.
 */
public final class PrivateField {
  private final Field field;

  private PrivateField(Field field) {
    this.field = field;
  }

  public static PrivateField of(Class<?> owner, String name) {
    try {
      Field field = owner.getDeclaredField(name);
      field.setAccessible(true);
      return new PrivateField(field);
    } catch (NoSuchFieldException e) {
      throw KnownPig.lacks("the field " + name + " of " + owner.getSimpleName(), e);
    }
  }

  /** Reads a field that Pig never leaves null. The object is null for a static field. */
  public Object get(@Nullable Object owner) {
    return requireNonNull(getOrNull(owner));
  }

  public @Nullable Object getOrNull(@Nullable Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw KnownPig.lacks("access to " + field.getName(), e);
    }
  }

  public void set(Object owner, @Nullable Object value) {
    try {
      field.set(owner, value);
    } catch (IllegalAccessException e) {
      throw KnownPig.lacks("access to " + field.getName(), e);
    }
  }
}
