package dev.pigsmith.udf.internal;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.NullBagAsEmpty;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate at one call site. A partial result is a tuple of the scalar arguments followed by
 * the state's values, or an empty tuple if the result is null.
 */
public final class Aggregator {
  private static final Tuple EMPTY = Values.tuple();
  private static final DataBag NO_ROWS = Values.bag();

  private final CallSite site;
  private final Object function;
  private final int[] scalarPositions;
  private final int[] bagPositions;
  private final int[] widths;
  private final boolean nullBagAsEmpty;
  private final boolean takesRows;
  private final @Nullable Shape shape;
  private final @Nullable Invoker start;
  private final @Nullable Invoker addRow;
  private final StateMethods methods;

  Aggregator(AggregateOverload overload, CallSite site, AggregateCall call, @Nullable Shape shape) {
    this.site = site;
    this.function = site.function();
    this.shape = shape;
    scalarPositions = call.scalars.stream().mapToInt(source -> source.argument).toArray();
    bagPositions = call.bags.stream().mapToInt(source -> source.argument).toArray();
    widths = call.bags.stream().mapToInt(bag -> call.width(bag, overload.add)).toArray();
    nullBagAsEmpty = function.getClass().isAnnotationPresent(NullBagAsEmpty.class);
    start = overload.start == null ? null : new Invoker(overload.start, site, call.scalars);
    addRow =
        overload.add.takesBatch()
            ? null
            : new Invoker(overload.add, site, call.columns(overload.add));
    takesRows = overload.add.takesAll();
    methods = overload.methods(function.getClass());
  }

  /** Starts a group from the scalar arguments of a call. */
  public Group start(Tuple arguments) throws FunctionException {
    try {
      Tuple scalars =
          scalarPositions.length == 0
              ? EMPTY
              : Values.tupleOf(new ArrayList<>(scalarPositions.length));
      for (int position : scalarPositions) {
        scalars.append(arguments.get(position));
      }
      return new Group(scalars, newState(scalars));
    } catch (Throwable cause) {
      // As in a scalar function, a null wins over a bad value elsewhere in the call.
      if (!nullBagAsEmpty
          && Arrays.stream(bagPositions).anyMatch(i -> arguments.getAll().get(i) == null)) {
        return new Group(EMPTY, null);
      }
      throw site.failure(arguments, cause);
    }
  }

  /** Merges partial results into one group. */
  Group merge(DataBag partials) throws FunctionException {
    Tuple current = EMPTY;
    try {
      Group merged = null;
      for (Tuple partial : partials) {
        current = partial;
        if (partial.size() == 0) {
          return new Group(EMPTY, null);
        }
        Tuple scalars =
            scalarPositions.length == 0
                ? EMPTY
                : Values.tupleOf(partial.getAll().subList(0, scalarPositions.length));
        Object state = requireNonNull(newState(scalars), "start returned null");
        methods.restore(function, state, partial, scalarPositions.length);
        if (merged == null) {
          merged = new Group(scalars, state);
        } else {
          methods.merge(function, requireNonNull(merged.state), state);
        }
      }
      if (merged != null) {
        return merged;
      }
      return new Group(EMPTY, scalarPositions.length == 0 ? newState(EMPTY) : null);
    } catch (Throwable cause) {
      throw site.failure(" failed to merge " + Messages.arguments(current), cause);
    }
  }

  private @Nullable Object newState(Tuple scalars) throws Throwable {
    return start == null ? methods.construct() : start.invoke(null, scalars);
  }

  /** One group on its way through the aggregate. */
  public final class Group {
    private final Tuple scalars;

    /** Null once the result is known to be null. */
    private @Nullable Object state;

    private @Nullable Zipper zipper;

    private Group(Tuple scalars, @Nullable Object state) {
      this.scalars = scalars;
      this.state = state;
    }

    /** Adds the rows of the bags among these arguments. */
    public void add(Tuple arguments) throws FunctionException {
      Tuple row = null;
      try {
        DataBag bag = bag(arguments, 0);
        Iterator<Tuple> rows = bagPositions.length == 1 ? null : zip(bag, arguments);
        Object into = state;
        if (into == null) {
          return;
        }
        if (addRow == null) {
          methods.addBatch(function, into, bag);
          return;
        }
        for (rows = rows == null ? bag.iterator() : rows; rows.hasNext(); ) {
          row = rows.next();
          addRow.invoke(into, row == null ? EMPTY : row);
        }
      } catch (Throwable cause) {
        throw row == null
            ? site.failure(arguments, cause)
            : site.failure(" failed on the row " + Messages.arguments(row), cause);
      }
    }

    private Iterator<Tuple> zip(DataBag first, Tuple arguments) throws IOException {
      DataBag[] bags = new DataBag[bagPositions.length];
      for (int i = 0; i < bags.length; i++) {
        bags[i] = i == 0 ? first : bag(arguments, i);
      }
      if (zipper == null) {
        zipper = new Zipper(widths, takesRows);
      }
      return zipper.zip(bags);
    }

    private DataBag bag(Tuple arguments, int index) throws IOException {
      Object value = arguments.get(bagPositions[index]);
      if (value instanceof DataBag) {
        return (DataBag) value;
      }
      if (value != null) {
        value = site.convertUntyped(bagPositions[index], value, PigType.BAG);
      }
      if (value == null && !nullBagAsEmpty) {
        state = null;
      }
      return value == null ? NO_ROWS : (DataBag) value;
    }

    public @Nullable Object result() throws FunctionException {
      if (state == null) {
        return null;
      }
      try {
        checkZipped();
        Object result = methods.result(function, state);
        return shape == null ? result : shape.fit(result);
      } catch (Throwable cause) {
        throw failure(cause);
      }
    }

    Tuple partial() throws FunctionException {
      if (state == null) {
        return Values.tuple();
      }
      try {
        checkZipped();
        return methods.save(function, state, scalars);
      } catch (Throwable cause) {
        throw failure(cause);
      }
    }

    private void checkZipped() {
      if (zipper != null) {
        zipper.checkEqualTotals();
      }
    }

    private FunctionException failure(Throwable cause) {
      String given = scalars.size() == 0 ? "" : Messages.arguments(scalars);
      return site.failure(given + " failed at the end of a group", cause);
    }
  }
}
