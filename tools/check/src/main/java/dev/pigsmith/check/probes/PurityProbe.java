package dev.pigsmith.check.probes;

import dev.pigsmith.check.laws.Likeness;
import dev.pigsmith.check.laws.Outcomes;
import dev.pigsmith.udf.data.Copies;
import dev.pigsmith.udf.host.HostedFunction;
import dev.pigsmith.udf.support.gather.Outcome;
import java.util.Optional;
import org.apache.pig.data.Tuple;

/** Finds a {@code @Pure} function that gives two answers to one call. */
final class PurityProbe implements Probe {
  private static final int ROUNDS = 3;

  @Override
  public Optional<String> find(WorkingCalls working) {
    HostedFunction function = working.subject.plan();
    for (int i = 0; i < ROUNDS * working.calls.size(); i++) {
      Tuple call = working.calls.get(i % working.calls.size());
      Outcome first = working.answers.get(i % working.calls.size());
      working.subject.supervisor().beforeCall(() -> "the call " + working.subject.show(call));
      Outcome again = Outcomes.of(() -> function.exec(Copies.ofRow(call)));
      if (!Outcomes.areAlike(again, first, Likeness.upToRounding(0))) {
        return Optional.of(
            "%s gives %s, and later %s, but it is @Pure"
                .formatted(
                    working.subject.show(call), Outcomes.shown(first), Outcomes.shown(again)));
      }
    }
    return Optional.empty();
  }
}
