package dev.pigsmith.udf.internal;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Collections;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Calls one method at one call site. Up to four arguments travel in registers, so a call allocates
 * nothing but its result.
 */
public final class Invoker {
  private static final int DIRECT = 4;

  private final Argument[] arguments;
  private final int fixed;
  private final @Nullable Varargs varargs;
  private final boolean takesRow;
  private final int count;

  /** (state, four values) or, past four, (state, array of values); all as Object. */
  private final MethodHandle target;

  Invoker(Signature signature, CallSite site, List<Source> sources) {
    takesRow = signature.takesAll();
    arguments = new Argument[takesRow ? 0 : sources.size()];
    fixed = takesRow ? 0 : signature.fixedCount();
    for (int i = 0; i < arguments.length; i++) {
      Parameter parameter = signature.parameter(i);
      boolean unboxed = i < fixed && parameter.javaClass.isPrimitive();
      arguments[i] = new Argument(site, parameter, sources.get(i), i, unboxed);
    }
    varargs = signature.isVarargs() ? new Varargs(signature.parameter(fixed).javaClass) : null;
    MethodHandle method = Contract.handle(signature.method, site.function());
    if (!signature.takesState) {
      method = MethodHandles.dropArguments(method, 0, Object.class);
    }
    count = method.type().parameterCount() - 1;
    method = widening(method).asType(MethodType.genericMethodType(count + 1));
    target =
        count > DIRECT
            ? method.asSpreader(Object[].class, count)
            : MethodHandles.dropArguments(
                method, count + 1, Collections.nCopies(DIRECT - count, Object.class));
  }

  /** Returns null, without a call, if a value is null and its parameter is not Nullable. */
  public @Nullable Object invoke(@Nullable Object state, Tuple row) throws Throwable {
    if (count > DIRECT) {
      return invokeWide(state, row);
    }
    Object a = count > 0 ? read(0, row) : null;
    Object b = count > 1 ? read(1, row) : null;
    Object c = count > 2 ? read(2, row) : null;
    Object d = count > 3 ? read(3, row) : null;
    Object absent = Argument.ABSENT;
    if (a == absent || b == absent || c == absent || d == absent) {
      return null;
    }
    return (Object) target.invokeExact(state, a, b, c, d);
  }

  private @Nullable Object invokeWide(@Nullable Object state, Tuple row) throws Throwable {
    Object[] values = new Object[count];
    for (int i = 0; i < count; i++) {
      values[i] = read(i, row);
      if (values[i] == Argument.ABSENT) {
        return null;
      }
    }
    return (Object) target.invokeExact(state, values);
  }

  private @Nullable Object read(int index, Tuple row) throws Throwable {
    try {
      if (index < fixed) {
        return arguments[index].read(row);
      }
      return varargs == null ? row : varargs.read(arguments, fixed, row);
    } catch (RuntimeException badValue) {
      // A null elsewhere in the row wins over a value that does not parse or fit.
      for (Argument argument : arguments) {
        if (argument.isAbsent(row)) {
          return Argument.ABSENT;
        }
      }
      throw badValue;
    }
  }

  private static MethodHandle widening(MethodHandle method) {
    MethodHandle result = method;
    for (int i = 0; i < method.type().parameterCount(); i++) {
      Class<?> type = method.type().parameterType(i);
      if (type == double.class || type == long.class) {
        try {
          MethodHandle unbox =
              MethodHandles.publicLookup()
                  .findVirtual(Number.class, type + "Value", MethodType.methodType(type));
          result = MethodHandles.filterArguments(result, i, unbox);
        } catch (ReflectiveOperationException e) {
          throw new LinkageError("Number has no " + type + "Value", e);
        }
      }
    }
    return result;
  }
}
