package dev.pigsmith.test;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.pigsmith.local.access.CallStacks;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.host.Catalog;
import dev.pigsmith.udf.support.Messages;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the functions, loaders and storers of a project, and checks that Pig can use each. */
public final class FunctionClasses {

  private FunctionClasses() {}

  /** Those in a folder of classes on the class path, but for abstract ones and hidden helpers. */
  public static List<Class<?>> in(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '.'))
          .filter(name -> name.endsWith(".class") && !name.contains("-"))
          .sorted()
          .<Class<?>>map(name -> load(name.substring(0, name.lastIndexOf('.'))))
          .filter(Catalog::isFunction)
          .filter(type -> !Modifier.isAbstract(type.getModifiers()))
          .filter(type -> type.getEnclosingClass() == null || isPublic(type))
          .toList();
    }
  }

  /**
   * Checks all that can be known of a class without a call: that Pig can construct it, and that its
   * methods, types and declared schemas keep to its contract.
   *
   * @throws AssertionError with the fault and its remedy
   */
  public static void check(Class<?> function) {
    checkConstructors(function);
    MisspeltMethods.check(function);
    try {
      Catalog.signatures(function);
    } catch (WrongCallException e) {
      throw new AssertionError(e.getMessage(), e);
    }
    checkSuperConstructor(function);
  }

  private static void checkConstructors(Class<?> function) {
    String refusal = "Pig cannot construct " + function.getName();
    if (!isPublic(function)) {
      throw new AssertionError(refusal + ", because the class is not public.");
    }
    if (function.isMemberClass() && !Modifier.isStatic(function.getModifiers())) {
      throw new AssertionError(refusal + ", because the class is not static.");
    }
    if (function.getConstructors().length == 0) {
      throw new AssertionError(refusal + ", because it has no public constructor.");
    }
    for (Constructor<?> constructor : function.getConstructors()) {
      List<Class<?>> types = List.of(constructor.getParameterTypes());
      if (!types.stream().allMatch(String.class::equals)
          && !types.equals(List.of(String[].class))) {
        throw new AssertionError(
            refusal
                + types.stream().map(Class::getSimpleName).collect(joining(", ", "(", ")"))
                + ": DEFINE passes only text, to String parameters or to a lone String..."
                + " Take Strings and parse them, or hide a constructor that is not for Pig.");
      }
    }
  }

  /**
   * Pig's constructor checks an Algebraic's stages, and a loader's reads its schema. What the
   * class's own constructor throws is no fault, since it may want arguments or a cluster.
   */
  private static void checkSuperConstructor(Class<?> function) {
    try {
      function.getConstructor().newInstance();
    } catch (InvocationTargetException e) {
      Throwable cause = requireNonNull(e.getCause());
      Set<String> inherited =
          Stream.<Class<?>>iterate(function, Objects::nonNull, Class::getSuperclass)
              .map(Class::getName)
              .filter(name -> name.matches("(org\\.apache\\.pig|dev\\.pigsmith\\.udf)\\..*"))
              .collect(toSet());
      if (!Collections.disjoint(inherited, CallStacks.classesIn(cause))) {
        throw new AssertionError(
            "Pig cannot construct " + function.getName() + ": " + Messages.cause(cause), cause);
      }
    } catch (ReflectiveOperationException e) {
      // It takes arguments, which only a script knows.
    }
  }

  private static boolean isPublic(Class<?> type) {
    return Modifier.isPublic(type.getModifiers());
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name, false, Thread.currentThread().getContextClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException(name + " is not on the class path.", e);
    }
  }
}
