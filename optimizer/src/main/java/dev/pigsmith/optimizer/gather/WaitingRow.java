package dev.pigsmith.optimizer.gather;

import dev.pigsmith.udf.data.Copies;
import dev.pigsmith.udf.data.Sizes;
import java.io.Serializable;
import java.util.Arrays;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** A row that is held back, and the outcome of each of its steps. */
final class WaitingRow {
  /** The row whose expressions are being computed. */
  static final class Current implements Serializable {
    private static final long serialVersionUID = 1L;

    transient @Nullable WaitingRow row;
  }

  private static final Object NOT_TAKEN = new Object();

  final Tuple fields;

  /** The memory of the fields, and of the values that the steps have given. */
  private long bytes;

  /** Each is a value of Pig's, a Future, a Throwable or {@link #NOT_TAKEN}. */
  private final @Nullable Object[] outcomes;

  /** Keeps a copy, since whoever made the row may fill it again. */
  WaitingRow(Tuple row, int steps) {
    fields = Copies.ofRow(row);
    bytes = Sizes.of(fields);
    outcomes = new Object[steps];
    Arrays.fill(outcomes, NOT_TAKEN);
  }

  void set(int step, @Nullable Object outcome) {
    outcomes[step] = outcome;
    bytes += Sizes.of(outcome);
  }

  long bytes() {
    return bytes;
  }

  /** Whether the step has given a value of which the test holds. */
  boolean gave(int step, Predicate<@Nullable Object> test) {
    return outcomes[step] != NOT_TAKEN
        && !(outcomes[step] instanceof Throwable)
        && test.test(outcomes[step]);
  }

  boolean isReady() {
    for (Object outcome : outcomes) {
      if (outcome instanceof Future && !((Future<?>) outcome).isDone()) {
        return false;
      }
    }
    return true;
  }

  /** Waits for the calls that have been started. */
  void await() throws InterruptedException {
    for (int i = 0; i < outcomes.length; i++) {
      try {
        if (outcomes[i] instanceof Future) {
          set(i, ((Future<?>) outcomes[i]).get());
        }
      } catch (ExecutionException e) {
        outcomes[i] = e.getCause();
      }
    }
  }

  /** A step fails only here, where its value is needed, so a row that LIMIT drops fails nothing. */
  @Nullable Object value(int step) throws ExecException {
    Object outcome = outcomes[step];
    if (outcome instanceof ExecException) {
      throw (ExecException) outcome;
    } else if (outcome instanceof RuntimeException) {
      throw (RuntimeException) outcome;
    } else if (outcome instanceof Error) {
      throw (Error) outcome;
    } else if (outcome instanceof Throwable) {
      throw new ExecException((Throwable) outcome);
    } else if (outcome == NOT_TAKEN) {
      throw new IllegalStateException("Pig has taken a branch that the optimizer did not.");
    }
    return outcome;
  }
}
