package dev.pigsmith.udf.internal.reflect;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a class by its getters, as a JavaBean, a Lombok value, a Kotlin data class and a Scala case
 * class have them. The tuple has the constructor's parameters, and then whatever has a setter.
 */
final class GetterProperties {
  private final Class<?> type;

  /** By name; a superclass's first, and each class's in order. */
  private final Map<String, Field> fields = new LinkedHashMap<>();

  private GetterProperties(Class<?> type) {
    this.type = type;
    addFields(type);
  }

  static TupleClass of(Class<?> type) {
    return new GetterProperties(type).read();
  }

  private void addFields(@Nullable Class<?> owner) {
    if (owner != null) {
      addFields(owner.getSuperclass());
      Arrays.stream(owner.getDeclaredFields())
          .filter(field -> !Modifier.isStatic(field.getModifiers()))
          .forEach(field -> fields.put(field.getName(), field));
    }
  }

  private TupleClass read() {
    Map<String, Method> setters = setters();
    Constructor<?> chosen = null;
    List<Constructor<?>> full = new ArrayList<>();
    for (Constructor<?> each : type.getConstructors()) {
      if (each.getParameterCount() == 0) {
        chosen = each;
      } else if (!each.isSynthetic()) {
        full.add(each);
      }
    }
    List<String> names = full.size() == 1 ? propertiesOf(full.get(0)) : null;
    if (names != null && (chosen == null || !setters.keySet().containsAll(names))) {
      chosen = full.get(0);
      setters.keySet().removeAll(names);
    } else {
      names = new ArrayList<>();
    }
    if (chosen == null || Modifier.isAbstract(type.getModifiers())) {
      return new TupleClass(type, Collections.emptyList(), true, null);
    }
    names.addAll(setters.keySet());
    List<TupleClass.Member> members = new ArrayList<>();
    for (String name : names) {
      Method getter = requireNonNull(getter(name));
      members.add(
          new TupleClass.Member(
              name, getter.getGenericReturnType(), AuthorHandles.of(getter), fields.get(name)));
    }
    Constructor<?> constructor = chosen;
    return new TupleClass(type, members, true, () -> maker(constructor, setters.values()));
  }

  /** The property that each parameter gives; null if one gives none. */
  private @Nullable List<String> propertiesOf(Constructor<?> constructor) {
    List<String> properties = new ArrayList<>();
    for (List<String> names : ConstructorParameters.names(constructor)) {
      Class<?> taken = constructor.getParameterTypes()[properties.size()];
      Optional<String> property =
          names.stream()
              .filter(name -> hasGetter(name, taken) && !properties.contains(name))
              .findFirst();
      if (!property.isPresent()) {
        return null;
      }
      properties.add(property.get());
    }
    return properties;
  }

  /** Those with a getter, in the order of their fields. Reflection gives methods in no order. */
  private Map<String, Method> setters() {
    Map<String, Method> byName = new TreeMap<>();
    for (Method method : type.getMethods()) {
      if (isSetter(method)) {
        String name = propertyName(method.getName().substring("set".length()));
        if (hasGetter(name, method.getParameterTypes()[0])) {
          byName.put(name, method);
        }
      }
    }
    Map<String, Method> ordered = new LinkedHashMap<>();
    fields.keySet().stream()
        .filter(byName::containsKey)
        .forEach(name -> ordered.put(name, byName.get(name)));
    ordered.putAll(byName);
    return ordered;
  }

  /** JavaBeans spells the setter of xPos as setxPos. */
  private static boolean isSetter(Method method) {
    return method.getName().matches("set\\p{Ll}?\\p{Lu}.*") && isInstanceMethod(method, 1);
  }

  private String propertyName(String capitalized) {
    return fields.keySet().stream()
        .filter(name -> name.equalsIgnoreCase(capitalized))
        .findFirst()
        .orElse(Character.toLowerCase(capitalized.charAt(0)) + capitalized.substring(1));
  }

  private boolean hasGetter(String name, Class<?> result) {
    Method getter = getter(name);
    return getter != null && getter.getReturnType() == result;
  }

  private @Nullable Method getter(String name) {
    return Stream.of("get" + name, "is" + name, name)
        .flatMap(
            wanted ->
                Arrays.stream(type.getMethods())
                    .filter(method -> method.getName().equalsIgnoreCase(wanted))
                    .filter(method -> method.getDeclaringClass() != Object.class)
                    .filter(method -> isInstanceMethod(method, 0))
                    .sorted(Comparator.comparing(Method::isBridge)))
        .findFirst()
        .orElse(null);
  }

  private static boolean isInstanceMethod(Method method, int parameters) {
    return !Modifier.isStatic(method.getModifiers()) && method.getParameterCount() == parameters;
  }

  private static MethodHandle maker(Constructor<?> constructor, Collection<Method> setters) {
    int count = constructor.getParameterCount();
    MethodHandle[] values = new MethodHandle[count];
    Arrays.setAll(values, AuthorHandles::element);
    MethodHandle make = AuthorHandles.of(constructor).asType(MethodType.genericMethodType(count));
    make =
        MethodHandles.permuteArguments(
            MethodHandles.filterArguments(make, 0, values),
            MethodType.methodType(Object.class, Object[].class),
            new int[count]);
    return AuthorHandles.thenSetting(
        make, count, setters.stream().map(AuthorHandles::of).collect(toList()));
  }
}
