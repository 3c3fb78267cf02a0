package dev.pigsmith.udf.internal;

import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Calls one method at one call site. A call allocates nothing but its result. */
public final class Invoker {
  private final Object function;
  private final Argument[] arguments;
  private final MethodHandle call;

  Invoker(Signature signature, CallSite site, List<Source> sources) {
    function = site.function();
    arguments = new Argument[signature.takesAll() ? 0 : sources.size()];
    Arrays.setAll(arguments, i -> new Argument(site, signature.parameter(i), sources.get(i), i));
    List<Class<?>> usual = new ArrayList<>();
    for (int i = 0; i < Math.min(sources.size(), signature.fixedCount()); i++) {
      usual.add(signature.takesAll() ? Tuple.class : arguments[i].usualClass());
    }
    call = signature.handleFor(usual);
  }

  /** Returns null, without a call, if a value is null and its parameter is not Nullable. */
  public @Nullable Object invoke(@Nullable Object state, Tuple row) throws Throwable {
    try {
      return (Object) call.invokeExact(function, state, arguments, row);
    } catch (RuntimeException failure) {
      // A null wins over a value elsewhere in the row that does not parse or fit.
      for (Argument argument : arguments) {
        if (argument.isAbsent(row)) {
          return null;
        }
      }
      throw failure;
    }
  }
}
