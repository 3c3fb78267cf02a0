package dev.pigsmith.check.probes;

import dev.pigsmith.check.inputs.Samples;
import dev.pigsmith.check.laws.AggregatePaths;
import dev.pigsmith.check.laws.GroupRows;
import dev.pigsmith.check.laws.Likeness;
import dev.pigsmith.check.laws.Outcomes;
import dev.pigsmith.local.jars.UsersKit;
import dev.pigsmith.udf.host.HostedFunction;
import dev.pigsmith.udf.support.gather.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;

/**
 * Finds an aggregate whose accumulator, or whose combiner, does not give the whole bag's answer.
 */
record PathProbe(boolean inCombiner) implements Probe {
  private static final int TRIALS = 12;
  private static final int SHUFFLES = 150;

  /** Up to this many rows, every order is tried. */
  private static final int FEW_ROWS = 4;

  /** Rounding that a square root may have made of a difference near zero. */
  private static final double NEGLIGIBLE = 1e-5;

  @Override
  public Optional<String> find(WorkingCalls working) {
    List<Tuple> calls = working.withOddOnes().stream().filter(GroupRows::areIn).toList();
    return Probe.smallest(working.subject, calls, call -> faultOf(working.subject, call));
  }

  private Optional<String> faultOf(Subject subject, Tuple call) {
    Outcome whole = subject.call(call);
    // No group reaches the combiner empty.
    if (!whole.succeeded() || (inCombiner && new GroupRows(call).numbers().isEmpty())) {
      return Optional.empty();
    }
    HostedFunction function = subject.plan();
    GroupRows rows;
    try {
      rows = new GroupRows(function.cast(call));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Likeness likeness = rows.likeness(UsersKit.tolerance(subject.type()), NEGLIGIBLE);
    Predicate<Outcome> isTheSame =
        outcome ->
            Outcomes.areAlike(outcome, whole, likeness) || areOpaque(subject, call, whole, outcome);
    AggregatePaths paths = new AggregatePaths(function, rows, StandInTask::adopt);
    subject.supervisor().beforeCall(() -> "a path of " + subject.show(call));
    Optional<AggregatePaths.Disagreement> wrong =
        inCombiner
            ? paths.inTheCombiner(
                TRIALS, false, isTheSame.or(inAnotherOrder(subject, call, whole, likeness)))
            : paths.inBatches(isTheSame);
    Outcomes.of(
        () -> {
          function.function().finish();
          return null;
        });
    return wrong.map(disagreement -> disagreement.with(whole.value));
  }

  /** Two sketches or geometries may mean the same, and differ in their bytes. */
  private static boolean areOpaque(Subject subject, Tuple call, Outcome whole, Outcome outcome) {
    if (!holdsNewBytes(call, whole) || !holdsNewBytes(call, outcome)) {
      return false;
    }
    subject.supervisor().unchecked("Its paths give different bytes, which may mean the same.");
    return true;
  }

  private static boolean holdsNewBytes(Tuple call, Outcome outcome) {
    Object value =
        outcome.value instanceof Tuple only && only.size() == 1
            ? only.getAll().get(0)
            : outcome.value;
    return value instanceof DataByteArray
        && !Samples.madeBy(List.of(call), List.of(value)).isEmpty();
  }

  /** GROUP promises no order of rows, so the combiner may give the answer for any. */
  private static Predicate<Outcome> inAnotherOrder(
      Subject subject, Tuple call, Outcome whole, Likeness likeness) {
    List<Outcome> answers = new ArrayList<>();
    GroupRows rows = new GroupRows(call);
    return outcome -> {
      if (answers.isEmpty()) {
        orders(rows.numbers()).forEach(order -> answers.add(subject.call(rows.with(order))));
      }
      boolean isUnknown =
          rows.numbers().size() > FEW_ROWS
              && answers.stream().anyMatch(answer -> !Outcomes.areAlike(answer, whole, likeness));
      return isUnknown
          || answers.stream().anyMatch(answer -> Outcomes.areAlike(answer, outcome, likeness));
    };
  }

  private static Stream<List<Integer>> orders(List<Integer> rows) {
    if (rows.size() > FEW_ROWS) {
      Random random = new Random(rows.size());
      return Stream.generate(
              () -> {
                List<Integer> order = new ArrayList<>(rows);
                Collections.shuffle(order, random);
                return order;
              })
          .limit(SHUFFLES);
    }
    return rows.size() < 2
        ? Stream.of(rows)
        : rows.stream()
            .flatMap(
                first ->
                    orders(rows.stream().filter(row -> !row.equals(first)).toList())
                        .map(rest -> Stream.concat(Stream.of(first), rest.stream()).toList()));
  }
}
