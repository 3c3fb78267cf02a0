package dev.pigsmith.udf.internal;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.WrongCallException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Calls the methods of an aggregate that take only states. Tasks share it, and its compiled code.
 */
final class StateMethods {
  private static final MethodType GIVES = MethodType.genericMethodType(2);
  private static final MethodType TAKES_TWO =
      MethodType.genericMethodType(3).changeReturnType(void.class);

  private final Class<?> functionClass;
  private final @Nullable MethodHandle constructor;
  private final @Nullable MethodHandle addBatch;
  private final @Nullable MethodHandle merge;
  private final @Nullable MethodHandle save;
  private final @Nullable MethodHandle restore;
  private final MethodHandle result;
  private @Nullable StateFields fields;

  StateMethods(AggregateOverload overload, Class<?> functionClass) {
    this.functionClass = functionClass;
    constructor = overload.start == null ? constructorOf(overload.state) : null;
    addBatch = handle(overload.add.takesBatch() ? overload.add.method : null, TAKES_TWO);
    merge = handle(overload.merge, TAKES_TWO);
    save = handle(overload.save, GIVES);
    restore = handle(overload.restore, TAKES_TWO);
    result = Contract.handle(overload.result().method()).asType(GIVES);
  }

  private static @Nullable MethodHandle handle(@Nullable Method method, MethodType type) {
    return method == null ? null : Contract.handle(method).asType(type);
  }

  private static MethodHandle constructorOf(Class<?> state) {
    Constructor<?> constructor = requireNonNull(AggregateOverload.constructor(state));
    constructor.setAccessible(true);
    try {
      return MethodHandles.lookup()
          .unreflectConstructor(constructor)
          .asType(MethodType.genericMethodType(0));
    } catch (IllegalAccessException e) {
      throw new WrongCallException("Cannot call " + constructor, e);
    }
  }

  Object construct() throws Throwable {
    return (Object) requireNonNull(constructor).invokeExact();
  }

  void addBatch(Object function, Object state, DataBag rows) throws Throwable {
    requireNonNull(addBatch).invokeExact(function, state, (Object) rows);
  }

  void merge(Object function, Object into, Object from) throws Throwable {
    requireNonNull(merge).invokeExact(function, into, from);
  }

  @Nullable Object result(Object function, Object state) throws Throwable {
    return (Object) result.invokeExact(function, state);
  }

  /** The scalars, then the state in at least one field, since an empty tuple stands for null. */
  Tuple save(Object function, Object state, Tuple scalars) throws Throwable {
    StateFields plain = save == null ? fieldsOf(state) : null;
    ArrayList<@Nullable Object> partial =
        new ArrayList<>(scalars.size() + (plain == null ? 1 : plain.count()));
    for (int i = 0; i < scalars.size(); i++) {
      partial.add(scalars.get(i));
    }
    if (plain == null) {
      partial.add((Object) requireNonNull(save).invokeExact(function, state));
    } else {
      plain.save(state, partial);
    }
    if (partial.isEmpty()) {
      partial.add(null);
    }
    return Values.tupleOf(partial);
  }

  void restore(Object function, Object started, Tuple partial, int first) throws Throwable {
    if (restore == null) {
      fieldsOf(started).restore(started, partial, first);
    } else {
      restore.invokeExact(function, started, partial.get(first));
    }
  }

  /** By the object's own class, which may have more fields than the declared one. */
  private StateFields fieldsOf(Object state) {
    StateFields last = fields;
    if (last == null || last.state != state.getClass()) {
      last = new StateFields(functionClass, state.getClass());
      fields = last;
    }
    return last;
  }
}
