package dev.pigsmith.hive.internal.inpig;

import dev.pigsmith.hive.internal.runtime.Failures;
import dev.pigsmith.hive.internal.types.Caster;
import dev.pigsmith.udf.values.Fields;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** A call that Pig makes for each row, with an instance of type {@code T} to serve it. */
abstract class RowCall<T> extends HiveCall {
  /** By the number of arguments, which varies only for {@code f(*)} without a schema. */
  private final Map<Integer, Running> byCount = new HashMap<>();

  private @Nullable Running declared;

  RowCall(Definition definition, Caster caster) {
    super(definition, caster);
  }

  abstract T start(Arguments arguments) throws Exception;

  abstract @Nullable Object run(T instance, @Nullable Object[] values) throws Exception;

  abstract void close(T instance) throws Exception;

  final @Nullable Object runRow(@Nullable Schema schema, Tuple row) throws Exception {
    Running running = declared == null ? running(schema, row) : declared;
    try {
      return run(running.instanceFor(row), running.values);
    } catch (HiveException e) {
      throw Failures.rethrown(e);
    }
  }

  /** Hive starts a function even in a task that has no rows. */
  final void ensureStarted(@Nullable Schema schema, Tuple row) throws Exception {
    if (byCount.isEmpty()) {
      running(schema, row).instanceFor(row);
    }
  }

  private Running running(@Nullable Schema schema, Tuple row) throws IOException {
    Running running = byCount.get(row.size());
    if (running == null) {
      running = new Running(planToRun(schema, row.size()));
      byCount.put(row.size(), running);
    }
    declared = schema == null ? null : running;
    return running;
  }

  final void closeAll() throws Exception {
    for (Running running : byCount.values()) {
      running.instances.disposeAll();
    }
  }

  private final class Running {
    final InitializedFunctions<T> instances;
    final int[] positions;
    final @Nullable Object[] values;

    Running(CallPlan plan) throws IOException {
      instances =
          new InitializedFunctions<>(plan, caster, RowCall.this::start, RowCall.this::close);
      positions = plan.slots.stream().mapToInt(slot -> slot.argument).toArray();
      values = new Object[positions.length];
    }

    /** Also leaves the row's values in {@link #values}. */
    T instanceFor(Tuple row) throws Exception {
      for (int i = 0; i < values.length; i++) {
        values[i] = positions[i] == CallArgument.ABSENT ? null : Fields.at(row, positions[i]);
      }
      return instances.get(values);
    }
  }
}
