package dev.pigsmith.udf.internal;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.WrongCallException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.jspecify.annotations.Nullable;

/**
 * Calls the methods of an aggregate that take only states, and moves a state to and from a tuple.
 */
final class StateMethods {
  private static final MethodType CONSUMES_TWO =
      MethodType.methodType(void.class, Object.class, Object.class);

  private final Class<?> function;
  private final @Nullable MethodHandle constructor;
  private final @Nullable MethodHandle addBatch;
  private final @Nullable MethodHandle merge;
  private final @Nullable MethodHandle save;
  private final @Nullable MethodHandle restore;
  private final MethodHandle result;
  private @Nullable StateFields fields;

  StateMethods(AggregateOverload overload, Object function) {
    this.function = function.getClass();
    MethodType unary = MethodType.genericMethodType(1);
    constructor = overload.start == null ? constructorOf(overload.state) : null;
    addBatch =
        handle(overload.add.takesBatch() ? overload.add.method : null, function, CONSUMES_TWO);
    merge = handle(overload.merge, function, CONSUMES_TWO);
    save = handle(overload.save, function, unary);
    restore = handle(overload.restore, function, CONSUMES_TWO);
    result = Contract.handle(overload.result().method(), function).asType(unary);
  }

  private static @Nullable MethodHandle handle(
      @Nullable Method method, Object function, MethodType type) {
    return method == null ? null : Contract.handle(method, function).asType(type);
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

  void addBatch(Object state, DataBag rows) throws Throwable {
    requireNonNull(addBatch).invokeExact(state, (Object) rows);
  }

  void merge(Object into, Object from) throws Throwable {
    requireNonNull(merge).invokeExact(into, from);
  }

  @Nullable Object result(Object state) throws Throwable {
    return (Object) result.invokeExact(state);
  }

  /** The scalars, then the state in at least one field, since an empty tuple stands for null. */
  Tuple save(Object state, Tuple scalars) throws Throwable {
    int first = scalars.size();
    int size = save == null ? Math.max(1, fieldsOf(state).count()) : 1;
    Tuple partial = TupleFactory.getInstance().newTuple(first + size);
    for (int i = 0; i < first; i++) {
      partial.set(i, scalars.get(i));
    }
    if (save == null) {
      fieldsOf(state).save(state, partial, first);
    } else {
      partial.set(first, (Object) save.invokeExact(state));
    }
    return partial;
  }

  void restore(Object started, Tuple partial, int first) throws Throwable {
    if (restore == null) {
      fieldsOf(started).restore(started, partial, first);
    } else {
      restore.invokeExact(started, partial.get(first));
    }
  }

  /** By the object's own class, which may have more fields than the declared one. */
  private StateFields fieldsOf(Object state) {
    if (fields == null || fields.state != state.getClass()) {
      fields = new StateFields(function, state.getClass());
    }
    return fields;
  }
}
