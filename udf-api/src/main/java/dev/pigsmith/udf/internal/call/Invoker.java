package dev.pigsmith.udf.internal.call;

import dev.pigsmith.udf.internal.types.Shape;
import java.lang.invoke.MethodHandle;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** One {@code eval} method, bound to one call's arguments. */
final class Invoker {
  private final MethodHandle eval;
  private final Binding binding;
  private final @Nullable Shape shape;

  Invoker(MethodHandle eval, Binding binding, @Nullable Shape shape) {
    this.eval = eval;
    this.binding = binding;
    this.shape = shape;
  }

  /** Returns null, without a call, if a value is null and its parameter is not Nullable. */
  @Nullable Object invoke(Tuple row) throws Throwable {
    Object result;
    try {
      result = (Object) eval.invokeExact(binding.function, (Object) null, binding, row);
    } catch (RuntimeException failure) {
      binding.throwUnlessNull(row, failure);
      return null;
    }
    return shape == null ? result : shape.fit(result);
  }
}
