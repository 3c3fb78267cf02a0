package dev.pigsmith.test;

import dev.pigsmith.udf.Accumulator;
import dev.pigsmith.udf.Algebraic;
import dev.pigsmith.udf.TypedFunction;
import dev.pigsmith.udf.values.Suggestions;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** The kit finds methods by name, so the compiler cannot catch a misspelt one. This does. */
final class MisspeltMethods {
  private static final List<String> HOOKS =
      List.of("setUp", "tearDown", "files", "libraries", "resultSchema", "checkCall");
  private static final List<String> AGGREGATE =
      List.of("start", "add", "merge", "result", "save", "restore");

  private MisspeltMethods() {}

  static void check(Class<?> function) {
    if (!TypedFunction.class.isAssignableFrom(function)) {
      return;
    }
    List<String> known = new ArrayList<>(HOOKS);
    known.addAll(Accumulator.class.isAssignableFrom(function) ? AGGREGATE : List.of("eval"));
    for (Class<?> c = function;
        !c.getPackageName().equals("dev.pigsmith.udf");
        c = c.getSuperclass()) {
      for (Method method : c.getDeclaredMethods()) {
        int modifiers = method.getModifiers();
        if (!Modifier.isPrivate(modifiers)
            && !Modifier.isStatic(modifiers)
            && !method.isSynthetic()) {
          check(function, method, known);
        }
      }
    }
  }

  private static void check(Class<?> function, Method method, List<String> known) {
    String name = method.getName();
    String where = function.getSimpleName() + "." + name;
    if (!known.contains(name)) {
      for (String meant : known) {
        if (Suggestions.distance(name, meant) <= 1) {
          throw new AssertionError(where + " is never called by Pig. Did you mean " + meant + "?");
        }
      }
    } else if (!HOOKS.contains(name) && !Modifier.isPublic(method.getModifiers())) {
      throw new AssertionError(where + " is never called by Pig, because it is not public.");
    } else if (name.equals("merge") && !Algebraic.class.isAssignableFrom(function)) {
      throw new AssertionError(where + " is never called by Pig. Extend Algebraic.");
    }
  }
}
