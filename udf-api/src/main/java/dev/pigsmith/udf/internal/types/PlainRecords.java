package dev.pigsmith.udf.internal.types;

import static java.lang.invoke.MethodType.methodType;

import dev.pigsmith.udf.internal.reflect.AuthorHandles;
import dev.pigsmith.udf.internal.reflect.TupleClass;
import dev.pigsmith.udf.values.Fields;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A short way between a tuple and a record whose fields need no conversion. Each direction is one
 * method handle, which the JIT compiles without loops or arrays.
 */
final class PlainRecords {
  private PlainRecords() {}

  /** From a tuple to a record, or to null if a field is missing or has another class. */
  static MethodHandle reader(MethodHandle maker, int[] positions, Class<?>[] classes) {
    MethodHandle make = maker.asCollector(Object[].class, positions.length);
    List<Class<?>> values = make.type().parameterList();
    MethodHandle giveUp =
        MethodHandles.dropArguments(MethodHandles.constant(Object.class, null), 0, values);
    MethodHandle[] fields = new MethodHandle[positions.length];
    for (int i = 0; i < fields.length; i++) {
      fields[i] =
          MethodHandles.insertArguments(AuthorHandles.named(Fields.class, "at"), 1, positions[i]);
      MethodHandle fits = step("hasClass").bindTo(classes[i]);
      make =
          MethodHandles.guardWithTest(
              MethodHandles.dropArguments(fits, 0, values.subList(0, i)), make, giveUp);
    }
    return MethodHandles.permuteArguments(
        MethodHandles.filterArguments(make, 0, fields),
        methodType(Object.class, Tuple.class),
        new int[fields.length]);
  }

  /** From a record to a list of its fields' values. */
  static MethodHandle writer(TupleClass struct) {
    MethodHandle list =
        MethodHandles.dropArguments(
            MethodHandles.insertArguments(step("newList"), 0, struct.members.size()),
            0,
            Object.class);
    for (TupleClass.Member member : struct.members) {
      MethodHandle value = member.getter.asType(methodType(Object.class, Object.class));
      list =
          MethodHandles.permuteArguments(
              MethodHandles.filterArguments(step("plus"), 0, list, value), list.type(), 0, 0);
    }
    return list;
  }

  private static MethodHandle step(String name) {
    return AuthorHandles.named(Steps.class, name);
  }

  /** What the handles are made of. */
  static final class Steps {
    private Steps() {}

    static boolean hasClass(Class<?> type, @Nullable Object value) {
      return value != null && value.getClass() == type;
    }

    static List<@Nullable Object> newList(int size) {
      return new ArrayList<>(size);
    }

    static List<@Nullable Object> plus(List<@Nullable Object> list, @Nullable Object value) {
      list.add(value);
      return list;
    }
  }
}
