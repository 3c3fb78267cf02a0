package dev.pigsmith.cli.profile;

import dev.pigsmith.local.plan.Intercepted;
import dev.pigsmith.local.plan.Interception;
import dev.pigsmith.local.plan.Place;
import dev.pigsmith.udf.access.CallExpression;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import org.apache.pig.Algebraic;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.builtin.ReadScalars;
import org.jspecify.annotations.Nullable;

/** Times each call of a script, without the time that its arguments take. */
final class CallTimes extends Interception {
  private record Site(Place place, String name) {}

  private record Cost(LongAdder results, LongAdder nanos) {}

  private final Map<Site, Cost> costs = new LinkedHashMap<>();

  @Override
  protected Intercepted.@Nullable Observer observerOf(CallExpression call, PigContext pig) {
    if (call.function() == ReadScalars.class) {
      return null;
    }
    Cost cost =
        costs.computeIfAbsent(
            new Site(Place.of(call), call.name(pig)),
            site -> new Cost(new LongAdder(), new LongAdder()));
    List<String> earlyStages = earlyStages(call.expression().getEvalFunc());
    return (function, signature) ->
        new Stopwatch(cost, !earlyStages.contains(function.getClass().getName()));
  }

  /** Their time is the aggregate's, but they give no result. */
  private static List<String> earlyStages(EvalFunc<?> function) {
    List<String> stages = new ArrayList<>();
    if (function instanceof Algebraic aggregate) {
      stages.add(new FuncSpec(aggregate.getInitial()).getClassName());
      stages.add(new FuncSpec(aggregate.getIntermed()).getClassName());
      stages.removeIf(new FuncSpec(aggregate.getFinal()).getClassName()::equals);
    }
    return stages;
  }

  private record Stopwatch(Cost cost, boolean givesResults) implements Intercepted.Instance {
    @Override
    public @Nullable Object answer(@Nullable Tuple arguments, Intercepted.Step step)
        throws IOException {
      if (givesResults) {
        cost.results().increment();
      }
      return timed(step);
    }

    @Override
    public @Nullable Object start(Intercepted.Step step) throws IOException {
      return answer(null, step);
    }

    @Override
    public void accumulate(Intercepted.Step step) throws IOException {
      timed(step);
    }

    private @Nullable Object timed(Intercepted.Step step) throws IOException {
      long before = System.nanoTime();
      try {
        return step.run();
      } finally {
        cost.nanos().add(System.nanoTime() - before);
      }
    }
  }

  /** The slowest first. */
  List<ProfileTable.Row> rows() {
    return costs.entrySet().stream()
        .map(
            each ->
                new ProfileTable.Row(
                    each.getValue().nanos().sum(),
                    String.format(Locale.ROOT, "%,d", each.getValue().results().sum()),
                    each.getKey().name(),
                    each.getKey().place().toString()))
        .sorted(ProfileTable.SLOWEST_FIRST)
        .toList();
  }
}
