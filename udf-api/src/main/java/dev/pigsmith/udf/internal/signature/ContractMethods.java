package dev.pigsmith.udf.internal.signature;

import static java.util.stream.Collectors.joining;

import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.internal.reflect.AuthorHandles;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads the methods of a function's class, and words the refusal of one that breaks the rules. */
public final class ContractMethods {
  private ContractMethods() {}

  public static WrongCallException broken(Class<?> function, String expected) {
    return new WrongCallException(
        function.getName() + " is not a valid Pig function: " + expected + ".");
  }

  /** The public methods of that name, inherited ones included, in a fixed order. */
  public static List<Method> methods(Class<?> function, String name) {
    Map<String, Method> bySignature = new TreeMap<>();
    for (Class<?> c = function; c != null; c = c.getSuperclass()) {
      for (Method method : c.getDeclaredMethods()) {
        int modifiers = method.getModifiers();
        if (method.getName().equals(name)
            && Modifier.isPublic(modifiers)
            && !Modifier.isAbstract(modifiers)
            && !method.isSynthetic()) {
          bySignature.putIfAbsent(Arrays.toString(method.getParameterTypes()), method);
        }
      }
    }
    Arrays.stream(function.getMethods())
        .filter(
            method -> method.getName().equals(name) && method.isDefault() && !method.isSynthetic())
        .forEach(
            method -> bySignature.putIfAbsent(Arrays.toString(method.getParameterTypes()), method));
    return new ArrayList<>(bySignature.values());
  }

  /** Returns a handle whose first argument is the function, even for a static method. */
  public static MethodHandle handle(Method method) {
    MethodHandle handle = AuthorHandles.of(method);
    return Modifier.isStatic(method.getModifiers())
        ? MethodHandles.dropArguments(handle, 0, Object.class)
        : handle;
  }

  public static String describe(Method method) {
    return Arrays.stream(method.getParameterTypes())
        .map(Class::getSimpleName)
        .collect(joining(", ", method.getName() + "(", ")"));
  }
}
