package dev.pigsmith.builtin.window;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.builtin.window.internal.AggregatePlanner;
import dev.pigsmith.udf.Accumulator;
import dev.pigsmith.udf.support.gather.HostsFunctions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * What OVER and PIVOT share: a plan that depends on the call's schema, and holds other functions.
 */
abstract class AggregatingFunction<P, S> extends Accumulator<S> implements HostsFunctions {
  private @Nullable AggregatePlanner running;
  private @Nullable P plan;

  /** Reads the DEFINE's arguments for a call, or refuses it. */
  abstract P plan(Schema arguments, AggregatePlanner host) throws IOException;

  abstract FieldSchema resultOf(P plan);

  final P planned() {
    return requireNonNull(plan);
  }

  @Override
  protected final FieldSchema resultSchema(Schema arguments) throws IOException {
    return resultOf(plan(arguments, new AggregatePlanner(this)));
  }

  @Override
  protected final List<String> libraries() {
    return hosted().shipFiles();
  }

  @Override
  public final boolean hasNoEffects() {
    return hosted().haveNoEffects();
  }

  private AggregatePlanner hosted() {
    AggregatePlanner host = new AggregatePlanner(this);
    try {
      plan(arguments(), host);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return host;
  }

  @Override
  protected final void setUp() throws IOException {
    running = new AggregatePlanner(this);
    plan = plan(arguments(), running);
  }

  @Override
  protected final void tearDown() {
    requireNonNull(running).finish();
  }

  private Schema arguments() {
    return getInputSchema() == null ? new Schema() : getInputSchema();
  }
}
