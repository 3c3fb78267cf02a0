package dev.pigsmith.udf.internal.reflect;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The fields of a record or a plain class, and the way to make one from their values. */
public final class RecordFields {
  public final Class<?> type;
  public final List<Field> fields;

  /** The constructor without parameters, if a class that is no record has one. */
  public final @Nullable Constructor<?> empty;

  private RecordFields(Class<?> type, List<Field> fields) {
    this.type = type;
    this.fields = fields;
    fields.forEach(field -> field.setAccessible(true));
    empty = isRecord(type) ? null : constructor(type);
    if (empty != null) {
      empty.setAccessible(true);
    }
  }

  /** The kit is Java 8 code, and so knows records by name. */
  public static boolean isRecord(Class<?> type) {
    return type.getSuperclass() != null
        && type.getSuperclass().getName().equals("java.lang.Record");
  }

  /**
   * A record's components, or else the fields that are chosen: a superclass's first, each in order.
   */
  public static RecordFields of(Class<?> type, Predicate<Field> chosen) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> c = type; c != null; c = c.getSuperclass()) {
      fields.addAll(
          0,
          Arrays.stream(c.getDeclaredFields())
              .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
              .filter(field -> !field.isSynthetic() && (isRecord(type) || chosen.test(field)))
              .collect(toList()));
    }
    return new RecordFields(type, fields);
  }

  /** The constructor that takes every field in order, as a record's does. */
  private @Nullable Constructor<?> fullConstructor() {
    return constructor(type, fields.stream().map(Field::getType).toArray(Class<?>[]::new));
  }

  public static @Nullable Constructor<?> constructor(Class<?> type, Class<?>... parameters) {
    return Arrays.stream(type.getDeclaredConstructors())
        .filter(each -> Arrays.equals(each.getParameterTypes(), parameters))
        .filter(each -> !Modifier.isAbstract(type.getModifiers()))
        .findFirst()
        .orElse(null);
  }

  public boolean canBeMade() {
    return empty != null || fullConstructor() != null;
  }

  /** From an Object[] of the fields' values to a new object. */
  public MethodHandle maker() {

    if (empty != null) {
      return settingFields(AuthorHandles.of(empty));
    }
    MethodHandle full = AuthorHandles.of(requireNonNull(fullConstructor()));
    // A class's constructor may take its fields in another order, so they are set again.
    return isRecord(type)
        ? full.asType(full.type().generic()).asSpreader(Object[].class, fields.size())
        : settingFields(full);
  }

  private MethodHandle settingFields(MethodHandle constructor) {
    int count = constructor.type().parameterCount();
    MethodHandle make = constructor.asType(constructor.type().generic());
    make =
        count == 0
            ? MethodHandles.dropArguments(make, 0, Object[].class)
            : make.asSpreader(Object[].class, count);
    return AuthorHandles.thenSetting(
        make, 0, fields.stream().map(AuthorHandles::setter).collect(toList()));
  }
}
