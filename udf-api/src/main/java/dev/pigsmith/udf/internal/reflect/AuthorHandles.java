package dev.pigsmith.udf.internal.reflect;

import dev.pigsmith.udf.WrongCallException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Method handles for an author's methods and constructors. */
public final class AuthorHandles {
  private AuthorHandles() {}

  static MethodHandle getter(Field field) {
    try {
      return MethodHandles.lookup().unreflectGetter(field);
    } catch (IllegalAccessException e) {
      throw new WrongCallException("Cannot read " + field, e);
    }
  }

  static MethodHandle setter(Field field) {
    try {
      return MethodHandles.lookup().unreflectSetter(field);
    } catch (IllegalAccessException e) {
      throw new WrongCallException("Cannot set " + field, e);
    }
  }

  /** Returns the handle of one of the kit's own methods, which must have no overload. */
  public static MethodHandle named(Class<?> owner, String name) {
    return of(
        Arrays.stream(owner.getDeclaredMethods())
            .filter(each -> each.getName().equals(name))
            .findFirst()
            .orElseThrow(() -> new NoSuchMethodError(name)));
  }

  public static MethodHandle of(Executable method) {
    try {
      // A public method may be inherited from a class that is not public.
      method.setAccessible(true);
      MethodHandle handle =
          method instanceof Method
              ? MethodHandles.lookup().unreflect((Method) method)
              : MethodHandles.lookup().unreflectConstructor((Constructor<?>) method);
      return handle.asFixedArity();
    } catch (IllegalAccessException e) {
      throw new WrongCallException("Cannot call " + method, e);
    }
  }

  /** From an Object[] to one of its elements. */
  static MethodHandle element(int position) {
    return MethodHandles.insertArguments(
        MethodHandles.arrayElementGetter(Object[].class), 1, position);
  }

  /** Makes an object from an Object[], and gives each setter an element, from {@code first} on. */
  static MethodHandle thenSetting(MethodHandle make, int first, List<MethodHandle> setters) {
    MethodHandle filled =
        MethodHandles.dropArguments(MethodHandles.identity(Object.class), 1, Object[].class);
    for (int i = setters.size() - 1; i >= 0; i--) {
      MethodHandle set =
          setters.get(i).asType(MethodType.methodType(void.class, Object.class, Object.class));
      filled =
          MethodHandles.foldArguments(
              filled, MethodHandles.filterArguments(set, 1, element(first + i)));
    }
    return MethodHandles.foldArguments(filled, make);
  }

  /** Returns a handle from an object to a new list of what the getters give. */
  public static MethodHandle gettingAll(List<MethodHandle> getters) {
    MethodHandle list =
        MethodHandles.insertArguments(named(AuthorHandles.class, "newList"), 0, getters.size());
    MethodHandle all = MethodHandles.dropArguments(list, 0, Object.class);
    for (MethodHandle getter : getters) {
      MethodHandle get = getter.asType(MethodType.genericMethodType(1));
      MethodHandle add =
          MethodHandles.filterArguments(named(AuthorHandles.class, "append"), 1, get);
      all = MethodHandles.foldArguments(add, all);
    }
    return all;
  }

  static List<Object> newList(int capacity) {
    return new ArrayList<>(capacity);
  }

  static List<Object> append(List<Object> list, Object value) {
    list.add(value);
    return list;
  }
}
