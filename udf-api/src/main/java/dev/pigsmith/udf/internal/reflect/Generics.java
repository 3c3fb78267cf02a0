package dev.pigsmith.udf.internal.reflect;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads Java's generic types. */
public final class Generics {
  private Generics() {}

  public static Class<?> erasure(Type type) {
    if (type instanceof ParameterizedType) {
      return (Class<?>) ((ParameterizedType) type).getRawType();
    }
    if (type instanceof GenericArrayType) {
      return Array.newInstance(erasure(component(type)), 0).getClass();
    }
    if (type instanceof WildcardType) {
      return erasure(((WildcardType) type).getUpperBounds()[0]);
    }
    return type instanceof TypeVariable
        ? erasure(((TypeVariable<?>) type).getBounds()[0])
        : (Class<?>) type;
  }

  public static Type component(Type array) {
    return array instanceof GenericArrayType
        ? ((GenericArrayType) array).getGenericComponentType()
        : erasure(array).getComponentType();
  }

  /** What the type gives the variables of its class, and of all that the class extends. */
  public static Map<TypeVariable<?>, Type> arguments(Type type) {
    Map<TypeVariable<?>, Type> found = new HashMap<>();
    Class<?> raw = erasure(type);
    if (type instanceof ParameterizedType) {
      Type[] given = ((ParameterizedType) type).getActualTypeArguments();
      for (int i = 0; i < given.length; i++) {
        found.put(raw.getTypeParameters()[i], given[i]);
      }
    }
    Stream.concat(Stream.of(raw.getGenericSuperclass()), Arrays.stream(raw.getGenericInterfaces()))
        .filter(Objects::nonNull)
        .forEach(parent -> arguments(parent).forEach(found::putIfAbsent));
    return found;
  }
}
