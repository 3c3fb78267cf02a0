package dev.pigsmith.udf;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.internal.AggregateOverload;
import dev.pigsmith.udf.internal.Aggregator;
import dev.pigsmith.udf.internal.Overloads;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate through which a group streams in constant memory. It has these public methods:
 *
 * <ul>
 *   <li>{@code S start(...)}, which takes the call's arguments that are not bags;
 *   <li>{@code void add(S state, ...)}, which takes the columns of one row, or the row as a {@code
 *       Tuple}. Several bags are zipped. A row is skipped if a column that is not {@code @Nullable}
 *       is null;
 *   <li>{@code result(S state)}, which returns any Pig type.
 * </ul>
 *
 * <p>Overloads of {@code add} may each take their own subclass of {@code S}. Such a state needs no
 * {@code start} if it has a constructor without parameters.
 *
 * @param <S> the mutable state of one group
 */
public abstract class Accumulator<S> extends TypedFunction
    implements org.apache.pig.Accumulator<Object> {
  private @Nullable Aggregator aggregator;
  private Aggregator.@Nullable Group group;

  protected Accumulator() {}

  @Override
  final Overloads<AggregateOverload> overloads() {
    return AggregateOverload.of(getClass());
  }

  @Override
  final void unbind() {
    aggregator = null;
  }

  final Aggregator aggregator(@Nullable Tuple arguments) {
    if (aggregator == null) {
      Schema declared = site.inputSchema();
      if (declared == null && arguments == null) {
        throw wrongCall("Its combiner stages need the schema of the call.");
      }
      Schema input = declared == null ? Schemas.ofValues(requireNonNull(arguments)) : declared;
      AggregateOverload overload = choose(overloads(), input);
      ensureSetUp();
      aggregator = overload.bind(site, input, resultShape(overload, declared));
    }
    return aggregator;
  }

  @Override
  public final @Nullable Object exec(Tuple arguments) throws IOException {
    return aggregator(arguments).result(arguments);
  }

  @Override
  public final void accumulate(Tuple batch) throws IOException {
    if (group == null) {
      group = aggregator(batch).start(batch);
    }
    aggregator(batch).add(group, batch);
  }

  @Override
  public final @Nullable Object getValue() {
    try {
      return group == null ? null : requireNonNull(aggregator).end(group);
    } catch (FunctionException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  @Override
  public final void cleanup() {
    group = null;
  }
}
