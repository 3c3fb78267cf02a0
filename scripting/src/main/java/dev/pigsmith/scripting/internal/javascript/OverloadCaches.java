package dev.pigsmith.scripting.internal.javascript;

import java.lang.reflect.Field;
import java.util.List;
import java.util.function.Supplier;
import org.mozilla.javascript.NativeJavaMethod;
import org.mozilla.javascript.NativeJavaObject;
import org.mozilla.javascript.Wrapper;

/**
 * Keeps one call from deciding another's overload. Rhino remembers its choice by the arguments'
 * classes, which are the same for a number and for a Java object that holds one, though it chooses
 * otherwise for each. It has no setting for this, so its private list is emptied.
 */
final class OverloadCaches {
  private static final Field CHOICES = field(NativeJavaMethod.class, "overloadCache");
  private static final Field MEMBERS = field(NativeJavaObject.class, "members");
  private static final Field CONSTRUCTORS = field(MEMBERS.getType(), "ctors");

  private OverloadCaches() {}

  static NativeJavaMethod constructorsOf(NativeJavaObject type) {
    return (NativeJavaMethod) read(CONSTRUCTORS, read(MEMBERS, type));
  }

  /** Makes a call of a method, which neither uses nor leaves a choice if it has such an object. */
  static <T> T around(NativeJavaMethod method, Object[] arguments, Supplier<T> call) {
    if (!hasWrappedNumber(arguments)) {
      return call.get();
    }
    List<?> choices = (List<?>) read(CHOICES, method);
    choices.clear();
    try {
      return call.get();
    } finally {
      choices.clear();
    }
  }

  private static boolean hasWrappedNumber(Object[] arguments) {
    for (Object each : arguments) {
      if (each instanceof Wrapper && ((Wrapper) each).unwrap() instanceof Number) {
        return true;
      }
    }
    return false;
  }

  private static Field field(Class<?> owner, String name) {
    try {
      Field field = owner.getDeclaredField(name);
      field.setAccessible(true);
      return field;
    } catch (NoSuchFieldException e) {
      throw new LinkageError("This version of Rhino lacks the field " + name, e);
    }
  }

  private static Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + field, e);
    }
  }
}
