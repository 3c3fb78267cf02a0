package dev.pigsmith.local.jars;

import dev.pigsmith.udf.Approximate;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** Asks about a user's function by reflection, since it runs on another copy of the kit. */
public final class UsersKit {
  private UsersKit() {}

  /** As {@code Catalog.signatures}. Throws what that throws for a broken contract. */
  public static List<String> signatures(Class<?> function) throws ReflectiveOperationException {
    return askCatalog("signatures", function);
  }

  /** As {@code Catalog.sampleTypes}. Throws what that throws for a broken contract. */
  public static List<@Nullable Schema> sampleTypes(Class<?> function)
      throws ReflectiveOperationException {
    return askCatalog("sampleTypes", function);
  }

  /** Returns an empty list for a function without a kit, or whose kit lacks the method. */
  @SuppressWarnings("unchecked") // As Catalog declares it.
  private static <T extends @Nullable Object> List<T> askCatalog(String method, Class<?> function)
      throws ReflectiveOperationException {
    for (Class<?> type = function; type != null; type = type.getSuperclass()) {
      if (isTheKits(type, "TypedFunction")) {
        try {
          return (List<T>)
              Class.forName(type.getPackageName() + ".host.Catalog", true, type.getClassLoader())
                  .getMethod(method, Class.class)
                  .invoke(null, function);
        } catch (ClassNotFoundException | NoSuchMethodException e) {
          break;
        }
      }
    }
    return List.of();
  }

  /** What {@link Approximate} states, and else 0. */
  public static double tolerance(Class<?> function) {
    return element(function, Approximate.class, "value", Double.class).orElse(0.0);
  }

  /** Whether a function's class, or one of its methods, has one of the kit's annotations. */
  public static boolean has(AnnotatedElement function, Class<? extends Annotation> annotation) {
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

  private static Optional<Annotation> find(AnnotatedElement function, Class<?> annotation) {
    return Arrays.stream(function.getAnnotations())
        .filter(each -> isTheKits(each.annotationType(), annotation.getSimpleName()))
        .findFirst();
  }

  private static boolean isTheKits(Class<?> type, String name) {
    return type.getName().matches("dev\\.pigsmith\\..*\\." + name);
  }
}
