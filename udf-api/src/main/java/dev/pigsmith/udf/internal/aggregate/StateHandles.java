package dev.pigsmith.udf.internal.aggregate;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.internal.call.CallHandles;
import dev.pigsmith.udf.internal.reflect.AuthorHandles;
import dev.pigsmith.udf.internal.reflect.RecordFields;
import dev.pigsmith.udf.internal.signature.ContractMethods;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** The methods of an aggregate, in the types that {@link Aggregator} calls. */
final class StateHandles {
  private static final MethodType GIVES = MethodType.genericMethodType(2);
  private static final MethodType TAKES_TWO =
      MethodType.genericMethodType(3).changeReturnType(void.class);

  /** The state's constructor, where there is no {@code start}. */
  final MethodHandle start;

  /**
   * The author's {@code add}. Its argument is a batch if the method asks for one, and otherwise a
   * row.
   */
  final MethodHandle add;

  final @Nullable MethodHandle merge;
  final @Nullable MethodHandle save;
  final @Nullable MethodHandle restore;
  final MethodHandle result;

  StateHandles(AggregateOverload overload, AggregateSite site) {
    start =
        overload.start == null
            ? AuthorHandles.of(requireNonNull(RecordFields.constructor(overload.state)))
                .asType(MethodType.genericMethodType(0))
            : CallHandles.build(overload.start, requireNonNull(site.start).usualClasses);
    add =
        site.add == null
            ? ContractMethods.handle(overload.add.method).asType(TAKES_TWO)
            : CallHandles.build(overload.add, site.add.usualClasses);
    merge = optional(overload.merge, TAKES_TWO);
    save = optional(overload.save, GIVES);
    restore = optional(overload.restore, TAKES_TWO);
    result = ContractMethods.handle(overload.result().method()).asType(GIVES);
  }

  private static @Nullable MethodHandle optional(@Nullable Method method, MethodType type) {
    return method == null ? null : ContractMethods.handle(method).asType(type);
  }
}
