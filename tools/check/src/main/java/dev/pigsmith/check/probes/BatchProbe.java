package dev.pigsmith.check.probes;

import dev.pigsmith.check.laws.Likeness;
import dev.pigsmith.check.laws.Outcomes;
import dev.pigsmith.check.laws.Shown;
import dev.pigsmith.local.jars.UsersKit;
import dev.pigsmith.udf.Batch;
import dev.pigsmith.udf.data.Copies;
import dev.pigsmith.udf.host.HostedFunction;
import dev.pigsmith.udf.support.KitCopies;
import dev.pigsmith.udf.support.OptimizerProtocol;
import dev.pigsmith.udf.support.gather.BatchLengthException;
import dev.pigsmith.udf.support.gather.Outcome;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.pig.data.Tuple;

/** Finds a function whose results for a batch are not those of its rows, in their order. */
final class BatchProbe implements Probe {
  static boolean suits(Class<?> function) {
    return Arrays.stream(function.getMethods())
        .anyMatch(method -> UsersKit.has(method, Batch.class));
  }

  /** Returns the fault of a function that gives a list of the wrong length even for one row. */
  static Stream<String> wrongLength(WorkingCalls tried) {
    return Stream.ofNullable(tried.failure)
        .filter(failure -> KitCopies.isInstance(Shown.root(failure), BatchLengthException.class))
        .map(Shown::failure);
  }

  @Override
  public Optional<String> find(WorkingCalls working) {
    HostedFunction function = working.subject.plan();
    @SuppressWarnings("unchecked") // The protocol gives the type.
    Function<Tuple, Future<?>> start =
        (Function<Tuple, Future<?>>)
            OptimizerProtocol.entries(function.function()).get(OptimizerProtocol.START);
    if (start == null) {
      return Optional.empty();
    }
    // Each row comes twice, for a function that drops repeats.
    List<Tuple> rows = Stream.concat(working.calls.stream(), working.calls.stream()).toList();
    working.subject.supervisor().beforeCall(() -> "a batch of " + rows.size() + " rows");
    List<Future<?>> results = rows.stream().map(Copies::ofRow).map(start).toList();
    try {
      for (int i = 0; i < rows.size(); i++) {
        Future<?> result = results.get(i);
        Outcome alone = working.answers.get(i % working.calls.size());
        Outcome together = Outcomes.of(result::get);
        if (!Outcomes.areAlike(together, alone, Likeness.upToRounding(0))) {
          return Optional.of(
              "%s gives %s alone, but %s as row %d of %d in batches"
                  .formatted(
                      working.subject.show(rows.get(i)),
                      Outcomes.shown(alone),
                      Outcomes.shown(together),
                      i + 1,
                      rows.size()));
        }
      }
      return Optional.empty();
    } finally {
      function.function().finish();
    }
  }
}
