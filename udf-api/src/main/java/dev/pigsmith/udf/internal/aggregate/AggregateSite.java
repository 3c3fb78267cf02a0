package dev.pigsmith.udf.internal.aggregate;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.NullBagAsEmpty;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.internal.call.BoundMethod;
import dev.pigsmith.udf.internal.call.CallSite;
import dev.pigsmith.udf.internal.call.FunctionRuntime;
import dev.pigsmith.udf.internal.state.StateFields;
import dev.pigsmith.udf.internal.types.Converter;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.support.EarlierRowException;
import dev.pigsmith.udf.support.gather.UnknownRowException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** What an {@link Aggregator} knows about its call, and how it words a failure. */
final class AggregateSite {
  private static final DataBag NO_ROWS = Values.bag();

  final Object function;
  final int[] scalarPositions;

  final Converter writer;

  /** Null when the state's constructor serves. */
  final @Nullable BoundMethod start;

  /** Null when {@code add} takes a batch of rows. */
  final @Nullable BoundMethod add;

  private final CallSite site;
  private final int[] bagPositions;
  private final boolean nullBagAsEmpty;
  private final int[] widths;
  private final boolean takesRows;
  private @Nullable StateFields fields;
  private boolean hasWarned;

  AggregateSite(AggregateOverload overload, CallSite site, Schema arguments, Converter writer) {
    AggregateArguments call = new AggregateArguments(arguments);
    this.site = site;
    this.writer = writer;
    function = site.function();
    scalarPositions = call.scalars.stream().mapToInt(source -> source.argument).toArray();
    bagPositions = call.bags.stream().mapToInt(source -> source.argument).toArray();
    widths = call.bags.stream().mapToInt(bag -> call.width(bag, overload.add)).toArray();
    nullBagAsEmpty = function.getClass().isAnnotationPresent(NullBagAsEmpty.class);
    start = overload.bindScalars(site, arguments);
    add = overload.bindRows(site, arguments);
    takesRows = overload.add.takesAll();
  }

  Tuple scalars(Tuple arguments) {
    List<@Nullable Object> scalars = new ArrayList<>(scalarPositions.length);
    for (int position : scalarPositions) {
      scalars.add(arguments.getAll().get(position));
    }
    return Values.tupleOf(scalars);
  }

  /** Null if the bag makes the result null. */
  @Nullable DataBag bag(Tuple arguments, int index) throws IOException {
    Object value = arguments.get(bagPositions[index]);
    if (value != null && !(value instanceof DataBag)) {
      value = site.origin(bagPositions[index], -1).convert(value, PigType.BAG);
    }
    return value == null && nullBagAsEmpty ? NO_ROWS : (DataBag) value;
  }

  /** Null if a bag makes the result null. */
  @Nullable Iterable<Tuple> zip(BagAligner aligner, Tuple arguments) throws IOException {
    DataBag[] bags = new DataBag[bagPositions.length];
    for (int i = 0; i < bags.length; i++) {
      DataBag bag = bag(arguments, i);
      if (bag == null) {
        return null;
      }
      bags[i] = bag;
    }
    return aligner.zip(bags);
  }

  boolean givesNullForItsBags(Tuple arguments) {
    return !nullBagAsEmpty
        && Arrays.stream(bagPositions).anyMatch(i -> arguments.getAll().get(i) == null);
  }

  /** Null for a call with one bag. */
  @Nullable BagAligner newAligner() {
    return widths.length == 1 ? null : new BagAligner(widths, takesRows);
  }

  /** By the object's own class, which may have more fields than the declared one. */
  StateFields fieldsOf(Object state) {
    if (fields == null || fields.state != state.getClass()) {
      fields = new StateFields(function.getClass(), state.getClass());
    }
    return fields;
  }

  /** Returns the state, or what stands in for it if the combiner's stages cannot hand it on. */
  Object forShuffle(Object state) {
    String field = fieldsOf(state).transientObject;
    if (field == null) {
      return state;
    }
    if (!hasWarned) {
      hasWarned = true;
      FunctionRuntime.of(function)
          .services()
          .warn(
              "ROWS_NOT_COMBINED",
              "every row crosses the shuffle, because the state has an object in the transient field "
                  + field
                  + ".");
    }
    return new DeferredRows(state);
  }

  FunctionException failure(Tuple arguments, @Nullable Tuple row, Throwable cause) {
    return row == null && !(cause instanceof EarlierRowException)
        ? site.failure(arguments, cause)
        : failure(onRow(row == null ? arguments : row), cause);
  }

  FunctionException failureToMerge(Tuple partial, Throwable cause) {
    return failure(" failed to merge " + ValueText.ofArguments(partial), cause);
  }

  FunctionException failureAtEnd(Tuple scalars, Throwable cause) {
    String given = scalars.size() == 0 ? "" : ValueText.ofArguments(scalars);
    return failure(given + " failed at the end of a group", cause);
  }

  private FunctionException failure(String event, Throwable cause) {
    if (UnknownRowException.marks(cause)) {
      return site.failure(" failed", cause);
    }
    return cause instanceof EarlierRowException
        ? failure(onRow(((EarlierRowException) cause).row), requireNonNull(cause.getCause()))
        : site.failure(event, cause);
  }

  private static String onRow(Tuple row) {
    return " failed on the row " + ValueText.ofArguments(row);
  }
}
