package dev.pigsmith.hive.internal.inpig;

import dev.pigsmith.hive.internal.runtime.Failures;
import dev.pigsmith.udf.TypedFunction;
import dev.pigsmith.udf.values.Fields;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** A call that Pig makes for each row, with an instance of type {@code T} to serve it. */
abstract class RowCall<T> extends HiveCall {
  /** By the number of arguments, which varies only for {@code f(*)} without a schema. */
  private final Map<Integer, Running> byCount = new HashMap<>();

  private @Nullable Running declared;

  RowCall(TypedFunction adapter, Definition definition) {
    super(adapter, definition);
  }

  abstract T start(Arguments arguments) throws Exception;

  abstract @Nullable Object run(T instance, @Nullable Object[] values) throws Exception;

  abstract void close(T instance) throws Exception;

  public final @Nullable Object runRow(Tuple row) throws Exception {
    Running running = declared == null ? running(row) : declared;
    try {
      return asDeclared(run(running.instanceFor(row), running.values));
    } catch (HiveException e) {
      throw Failures.rethrown(e);
    }
  }

  /** Hive starts a function even in a task that has no rows. */
  final void ensureStarted(Tuple row) throws Exception {
    if (byCount.isEmpty()) {
      running(row).instanceFor(row);
    }
  }

  private Running running(Tuple row) throws IOException {
    Running running = byCount.get(row.size());
    if (running == null) {
      running = new Running(planToRun(row.size()));
      byCount.put(row.size(), running);
    }
    declared = inputSchema() == null ? null : running;
    return running;
  }

  @Override
  public void tearDown() throws Exception {
    for (Running running : byCount.values()) {
      running.instances.disposeAll();
    }
  }

  private final class Running {
    final InitializedFunctions<T> instances;
    final int[] positions;
    final @Nullable Object[] values;

    Running(CallPlan plan) throws IOException {
      // Hive has one instance for a column, and an instance for each value would split its state.
      for (int i = 0; i < plan.slots.size() && function.mayDependOnEarlierRows(); i++) {
        if (isFromTheRow(plan.slots.get(i).argument)) {
          plan.agreed.preferColumn(i);
        }
      }
      instances =
          new InitializedFunctions<>(
              plan,
              caster,
              argument -> isConstant(argument),
              RowCall.this::start,
              RowCall.this::close);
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
