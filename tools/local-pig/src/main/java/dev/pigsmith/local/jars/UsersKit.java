package dev.pigsmith.local.jars;

import dev.pigsmith.udf.Approximate;
import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Asks about a user's function by reflection, since it runs on another copy of the kit. */
public final class UsersKit {
  private UsersKit() {}

  /** As {@code Catalog.signatures}. Throws what that throws for a broken contract. */
  @SuppressWarnings("unchecked") // As Catalog declares it.
  public static List<String> signatures(Class<?> function) throws ReflectiveOperationException {
    for (Class<?> type = function; type != null; type = type.getSuperclass()) {
      if (isTheKits(type, "TypedFunction")) {
        return (List<String>)
            catalog(type).getMethod("signatures", Class.class).invoke(null, function);
      }
    }
    return List.of();
  }

  /** The releases have it in different packages. */
  private static Class<?> catalog(Class<?> contract) throws ClassNotFoundException {
    for (String place : List.of(".host", ".spi.host", ".internal")) {
      String name = contract.getPackageName() + place + ".Catalog";
      if (contract.getResource("/" + name.replace('.', '/') + ".class") != null) {
        return Class.forName(name, true, contract.getClassLoader());
      }
    }
    throw new ClassNotFoundException(contract.getPackageName() + ".host.Catalog");
  }

  /** What {@link Approximate} states, and else 0. */
  public static double tolerance(Class<?> function) {
    return element(function, Approximate.class, "value", Double.class).orElse(0.0);
  }

  public static boolean has(Class<?> function, Class<? extends Annotation> annotation) {
    return find(function, annotation).isPresent();
  }

  /** An element of one of the kit's annotations, if the function has that annotation. */
  public static <T> Optional<T> element(
      Class<?> function, Class<? extends Annotation> annotation, String name, Class<T> type) {
    return find(function, annotation)
        .map(
            found -> {
              try {
                return type.cast(found.annotationType().getMethod(name).invoke(found));
              } catch (ReflectiveOperationException e) {
                throw new LinkageError(found + " has no " + name, e);
              }
            });
  }

  private static Optional<Annotation> find(Class<?> function, Class<?> annotation) {
    return Arrays.stream(function.getAnnotations())
        .filter(each -> isTheKits(each.annotationType(), annotation.getSimpleName()))
        .findFirst();
  }

  private static boolean isTheKits(Class<?> type, String name) {
    return type.getName().matches("dev\\.pigsmith\\..*\\." + name);
  }
}
