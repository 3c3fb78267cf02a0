package dev.pigsmith.udf.internal.aggregate;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.internal.call.BoundMethod;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.SingleTupleBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate at one call site, on each of Pig's paths. A partial result is a tuple of the scalar
 * arguments followed by the state's values or its {@link DeferredRows}, or an empty tuple if the
 * result is null.
 */
final class Aggregator {
  private static final Tuple EMPTY = Values.tuple();

  private final AggregateSite site;

  private final StateHandles methods;

  Aggregator(AggregateSite site, StateHandles methods) {
    this.site = site;
    this.methods = methods;
  }

  /** One group on its way through the aggregate. */
  static final class Group {
    final Tuple scalars;

    /** Null once the result is known to be null. */
    @Nullable Object state;

    final @Nullable BagAligner aligner;

    Group(Tuple scalars, @Nullable Object state, @Nullable BagAligner aligner) {
      this.scalars = scalars;
      this.state = state;
      this.aligner = aligner;
    }
  }

  /** For a whole group at once. This does without a Group, which the JIT would allocate. */
  @Nullable Object result(Tuple arguments) throws FunctionException {
    Tuple scalars = scalars(arguments);
    BagAligner aligner = site.newAligner();
    return end(scalars, add(start(scalars, arguments), aligner, arguments), aligner);
  }

  /** For an accumulator: starts a group from the scalar arguments of a call. */
  Group start(Tuple arguments) throws FunctionException {
    Tuple scalars = scalars(arguments);
    return new Group(scalars, start(scalars, arguments), site.newAligner());
  }

  void add(Group group, Tuple arguments) throws FunctionException {
    group.state = add(group.state, group.aligner, arguments);
  }

  @Nullable Object end(Group group) throws FunctionException {
    return end(group.scalars, group.state, group.aligner);
  }

  /** The combiner's initial stage. */
  Tuple partial(Tuple arguments) throws FunctionException {
    Tuple scalars = scalars(arguments);
    BagAligner aligner = site.newAligner();
    Object state = start(scalars, arguments);
    return save(scalars, add(forShuffle(state), aligner, arguments), aligner);
  }

  /** Its intermediate stage. */
  Tuple mergedPartial(DataBag partials) throws FunctionException {
    if (partials.size() == 1) {
      return partials.iterator().next();
    }
    Group merged = merge(partials);
    return save(merged.scalars, merged.state, null);
  }

  /** Its final stage. */
  @Nullable Object mergedResult(DataBag partials) throws FunctionException {
    return end(merge(partials));
  }

  /** For a table of states: a new one, or null if these scalar arguments make the result null. */
  @Nullable Object startWith(Tuple scalars) throws FunctionException {
    try {
      return forShuffle(newState(scalars));
    } catch (Throwable cause) {
      throw site.failure(scalars, null, cause);
    }
  }

  /** Adds one row, which has the columns of all the call's bags. */
  void addOne(Object state, Tuple row) throws FunctionException {
    try {
      if (state instanceof DeferredRows) {
        ((DeferredRows) state).add(row);
      } else if (site.add == null) {
        methods.add.invokeExact(site.function, state, (Object) new SingleTupleBag(row));
      } else {
        addRow(site.function, state, site.add, row);
      }
    } catch (Throwable cause) {
      throw site.failure(row, row, cause);
    }
  }

  boolean hasFixedSize(Object state) {
    return methods.save == null
        && !(state instanceof DeferredRows)
        && site.fieldsOf(state).hasFixedSize;
  }

  private @Nullable Object forShuffle(@Nullable Object state) {
    return state == null || methods.save != null ? state : site.forShuffle(state);
  }

  private Tuple scalars(Tuple arguments) {
    return site.scalarPositions.length == 0 ? EMPTY : site.scalars(arguments);
  }

  private @Nullable Object start(Tuple scalars, Tuple arguments) throws FunctionException {
    try {
      return newState(scalars);
    } catch (Throwable cause) {
      // As in a scalar function, a null wins over a bad value elsewhere in the call.
      if (site.givesNullForItsBags(arguments)) {
        return null;
      }
      throw site.failure(arguments, null, cause);
    }
  }

  private @Nullable Object newState(Tuple scalars) throws Throwable {
    if (site.start == null) {
      return (Object) methods.start.invokeExact();
    }
    try {
      return (Object) methods.start.invokeExact(site.function, (Object) null, site.start, scalars);
    } catch (RuntimeException failure) {
      site.start.throwUnlessNull(scalars, failure);
      return null;
    }
  }

  /** Returns the state, or null once the result is known to be null. */
  private @Nullable Object add(
      @Nullable Object state, @Nullable BagAligner aligner, Tuple arguments)
      throws FunctionException {
    if (state == null) {
      return null;
    }
    Iterable<Tuple> rows;
    try {
      rows = aligner == null ? site.bag(arguments, 0) : site.zip(aligner, arguments);
    } catch (Throwable cause) {
      throw site.failure(arguments, null, cause);
    }
    return rows == null ? null : addAll(state, rows, arguments);
  }

  private Object addAll(Object state, Iterable<Tuple> rows, Tuple arguments)
      throws FunctionException {
    Tuple row = null;
    try {
      if (state instanceof DeferredRows) {
        (rows instanceof DataBag ? Values.rows((DataBag) rows) : rows)
            .forEach(((DeferredRows) state)::add);
        return state;
      }
      if (site.add == null) {
        methods.add.invokeExact(site.function, state, (Object) rows);
        return state;
      }
      Object function = site.function;
      BoundMethod add = requireNonNull(site.add);
      for (Tuple each : rows instanceof DataBag ? Values.rows((DataBag) rows) : rows) {
        row = each;
        addRow(function, state, add, row == null ? EMPTY : row);
      }
      return state;
    } catch (Throwable cause) {
      throw site.failure(arguments, row, cause);
    }
  }

  private void addRow(Object function, Object state, BoundMethod add, Tuple row) throws Throwable {
    try {
      Object unused = (Object) methods.add.invokeExact(function, state, add, row);
    } catch (RuntimeException failure) {
      add.throwUnlessNull(row, failure);
    }
  }

  private Group merge(DataBag partials) throws FunctionException {
    int scalarCount = site.scalarPositions.length;
    Tuple current = EMPTY;
    try {
      Group merged = null;
      for (Tuple partial : partials) {
        current = partial;
        if (partial.size() == 0) {
          return new Group(EMPTY, null, null);
        }
        Tuple scalars =
            scalarCount == 0 ? EMPTY : Values.tupleOf(partial.getAll().subList(0, scalarCount));
        Object state =
            merged != null && merged.state instanceof DeferredRows
                ? merged.state
                : requireNonNull(forShuffle(newState(scalars)), "start returned null");
        if (state instanceof DeferredRows) {
          ((DeferredRows) state).rows.addAll((DataBag) partial.get(scalarCount));
        } else if (methods.restore == null) {
          state = site.fieldsOf(state).restore(state, partial, scalarCount);
        } else {
          methods.restore.invokeExact(site.function, state, partial.get(scalarCount));
        }
        if (merged == null) {
          merged = new Group(scalars, state, null);
        } else if (!(state instanceof DeferredRows)) {
          requireNonNull(methods.merge).invokeExact(site.function, merged.state, state);
        }
      }
      return merged != null
          ? merged
          : new Group(EMPTY, scalarCount == 0 ? forShuffle(newState(EMPTY)) : null, null);
    } catch (Throwable cause) {
      throw site.failureToMerge(current, cause);
    }
  }

  Tuple save(Tuple scalars, @Nullable Object state, @Nullable BagAligner aligner)
      throws FunctionException {
    if (state == null) {
      return Values.tuple();
    }
    try {
      checkZipped(aligner);
      int scalarCount = site.scalarPositions.length;
      boolean isByField = methods.save == null && !(state instanceof DeferredRows);
      List<@Nullable Object> partial =
          new ArrayList<>(scalarCount + (isByField ? site.fieldsOf(state).count() : 1));
      for (int i = 0; i < scalarCount; i++) {
        partial.add(scalars.get(i));
      }
      if (isByField) {
        site.fieldsOf(state).save(state, partial);
      } else if (state instanceof DeferredRows) {
        partial.add(((DeferredRows) state).rows);
      } else {
        partial.add((Object) requireNonNull(methods.save).invokeExact(site.function, state));
      }
      // A state without fields must not look like a null result.
      return partial.isEmpty() ? Values.tuple((Object) null) : Values.tupleOf(partial);
    } catch (Throwable cause) {
      throw site.failureAtEnd(scalars, cause);
    }
  }

  private @Nullable Object end(Tuple scalars, @Nullable Object state, @Nullable BagAligner aligner)
      throws FunctionException {
    if (state == null) {
      return null;
    }
    if (state instanceof DeferredRows) {
      DeferredRows deferred = (DeferredRows) state;
      return end(scalars, addAll(deferred.state, deferred.rows, scalars), aligner);
    }
    try {
      checkZipped(aligner);
      Object result = (Object) methods.result.invokeExact(site.function, state);
      return site.writer.orNull(result);
    } catch (Throwable cause) {
      throw site.failureAtEnd(scalars, cause);
    }
  }

  private static void checkZipped(@Nullable BagAligner aligner) {
    if (aligner != null) {
      aligner.checkEqualTotals();
    }
  }
}
