package dev.pigsmith.udf.internal.call;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.internal.reflect.AuthorHandles;
import dev.pigsmith.udf.internal.signature.ContractMethods;
import dev.pigsmith.udf.internal.signature.Parameter;
import dev.pigsmith.udf.internal.signature.Signature;
import dev.pigsmith.udf.values.Fields;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Builds one method handle that reads a row, checks for nulls and calls a method. Positions and
 * classes are constants in it, so the JIT compiles it as if it were written by hand. It holds no
 * function and no cache, so every task in a JVM shares the compiled code.
 */
public final class CallHandles {
  /** The function, a state if the method takes one, the arguments' readers, and the row. */
  private static final MethodType CALL =
      MethodType.methodType(
          Object.class, Object.class, Object.class, BoundMethod.class, Tuple.class);

  private static final int FIRST_VALUE = 2;

  private CallHandles() {}

  public static MethodHandle build(Signature signature, List<Class<?>> usualClasses) {
    MethodHandle call = ContractMethods.handle(signature.method);
    if (!signature.takesState) {
      call = MethodHandles.dropArguments(call, 1, Object.class);
    }
    if (signature.takesAll()) {
      call =
          usualClasses.isEmpty()
              ? MethodHandles.filterArguments(call, FIRST_VALUE, own("noValues"))
              : call;
      return MethodHandles.dropArguments(call, FIRST_VALUE, BoundMethod.class).asType(CALL);
    }
    call = skippingAbsent(boxed(call));
    int count = call.type().parameterCount() - FIRST_VALUE;
    for (int i = count - 1; i >= 0; i--) {
      Parameter parameter = signature.parameter(i);
      MethodHandle reader =
          i < signature.fixedCount()
              ? reader(i, usualClasses.get(i))
              : MethodHandles.insertArguments(own("gather"), 0, parameter.javaClass, i);
      call = MethodHandles.collectArguments(call, FIRST_VALUE + i, reader);
    }
    int[] sources =
        IntStream.range(0, FIRST_VALUE + 2 * count)
            .map(i -> i < FIRST_VALUE ? i : FIRST_VALUE + i % 2)
            .toArray();
    return MethodHandles.permuteArguments(call, CALL, sources);
  }

  /** {@link Argument#read}, from the binding and the row. */
  private static MethodHandle reader(int position, Class<?> usual) {
    if (usual == Void.class) {
      return MethodHandles.insertArguments(own("read"), 0, position);
    }
    MethodHandle value =
        MethodHandles.guardWithTest(
            own("isUsual").bindTo(usual),
            MethodHandles.dropArguments(MethodHandles.identity(Object.class), 1, BoundMethod.class),
            MethodHandles.insertArguments(own("convert"), 0, position));
    MethodHandle field =
        MethodHandles.insertArguments(AuthorHandles.named(Fields.class, "at"), 1, position);
    return MethodHandles.permuteArguments(
        MethodHandles.filterArguments(value, 0, field),
        MethodType.methodType(Object.class, BoundMethod.class, Tuple.class),
        1,
        0);
  }

  private static MethodHandle boxed(MethodHandle method) {
    MethodHandle result = method;
    for (int i = 0; i < method.type().parameterCount(); i++) {
      Class<?> type = method.type().parameterType(i);
      if (type == double.class || type == long.class) {
        result =
            MethodHandles.filterArguments(
                result, i, own(type == double.class ? "asDouble" : "asLong"));
      }
    }
    // By way of the boxes, since the JDK's own unboxing of an Object is slower.
    return result
        .asType(result.type().wrap().changeReturnType(Object.class))
        .asType(result.type().generic());
  }

  private static MethodHandle skippingAbsent(MethodHandle method) {
    List<Class<?>> parameters = method.type().parameterList();
    MethodHandle skip =
        MethodHandles.dropArguments(MethodHandles.constant(Object.class, null), 0, parameters);
    MethodHandle guarded = method;
    for (int i = FIRST_VALUE; i < parameters.size(); i++) {
      guarded =
          MethodHandles.guardWithTest(
              MethodHandles.dropArguments(own("isAbsent"), 0, parameters.subList(0, i)),
              skip,
              guarded);
    }
    return guarded;
  }

  private static MethodHandle own(String name) {
    return AuthorHandles.named(Steps.class, name);
  }

  /** What the handles are made of. */
  static final class Steps {
    private Steps() {}

    static boolean isUsual(Class<?> usual, @Nullable Object value) {
      return usual.isInstance(value);
    }

    static @Nullable Object convert(int position, @Nullable Object value, BoundMethod binding)
        throws Throwable {
      return binding.arguments[position].convert(value);
    }

    static @Nullable Object read(int position, BoundMethod binding, Tuple row) throws Throwable {
      return binding.arguments[position].read(row);
    }

    static boolean isAbsent(@Nullable Object value) {
      return value == Argument.ABSENT;
    }

    static double asDouble(Object number) {
      return number instanceof Double ? (Double) number : ((Number) number).doubleValue();
    }

    static long asLong(Object number) {
      return number instanceof Integer ? (long) (Integer) number : (long) (Long) number;
    }

    /** For a call without arguments, Pig passes the whole row. */
    static Tuple noValues(Tuple row) {
      return Values.tuple();
    }

    /** The array that a varargs method takes. */
    static Object gather(Class<?> element, int first, BoundMethod binding, Tuple row)
        throws Throwable {
      Argument[] arguments = binding.arguments;
      Object array = Array.newInstance(element, arguments.length - first);
      for (int i = 0; i < arguments.length - first; i++) {
        Object value = arguments[first + i].read(row);
        if (value == Argument.ABSENT) {
          return Argument.ABSENT;
        }
        // Array.set is a native call, too slow for the usual element types.
        if (array instanceof Object[]) {
          ((Object[]) array)[i] = value;
        } else if (array instanceof double[]) {
          ((double[]) array)[i] = (Double) requireNonNull(value);
        } else {
          Array.set(array, i, value);
        }
      }
      return array;
    }
  }
}
