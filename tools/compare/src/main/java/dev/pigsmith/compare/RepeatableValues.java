package dev.pigsmith.compare;

import dev.pigsmith.local.plan.Place;
import dev.pigsmith.local.plan.PlanningHook;
import dev.pigsmith.udf.access.CallExpression;
import dev.pigsmith.udf.access.PlanWalk;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.builtin.Nondeterministic;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.Util;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LogicalPlan;
import org.joda.time.DateTime;

/**
 * Gives both runs the same clock and the same random numbers, so that their rows can be compared,
 * and knows which outputs depend on such things.
 */
final class RepeatableValues implements PlanningHook {
  private static final String HIVES_OWN =
      "(?i)rand|uuid|shuffle|current_(date|timestamp)|unix_timestamp";

  private final long now;
  private final Map<Operator, Set<String>> ofStores = new HashMap<>();

  /** For a later LOAD. */
  private final Map<String, Set<String>> ofLocations = new HashMap<>();

  RepeatableValues(long now) {
    this.now = now;
  }

  /**
   * Whether two calls with the same arguments may answer differently, and compare cannot help it.
   */
  static boolean isBeyondControl(CallExpression call) {
    String[] arguments = call.expression().getFuncSpec().getCtorArgs();
    if (call.builtinName().equals("HiveUDF")) {
      return arguments != null && arguments[0].matches(HIVES_OWN);
    }
    // A built-in that hosts other functions has this annotation only as a precaution.
    return call.builtinName().isEmpty()
        && call.function().getEnclosingClass() != RepeatableValues.class
        && call.function().isAnnotationPresent(Nondeterministic.class);
  }

  Set<String> of(LOStore store) {
    return ofStores.getOrDefault(store, Set.of());
  }

  @Override
  public void beforeOptimizer(LogicalPlan plan, PigContext pig) throws FrontendException {
    Map<Operator, Set<String>> sources = new HashMap<>();
    for (CallExpression call : CallExpression.allIn(plan)) {
      String source = call.name(pig) + " (" + Place.of(call) + "), which " + effect(call);
      if (pin(call) || isBeyondControl(call)) {
        sources.computeIfAbsent(call.statement(), statement -> new TreeSet<>()).add(source);
      }
    }
    for (LOStore store : Util.getLogicalRelationalOperators(plan, LOStore.class)) {
      Set<String> found = upstream(store, sources);
      ofStores.put(store, found);
      ofLocations.put(store.getFileSpec().getFileName(), found);
    }
  }

  private static String effect(CallExpression call) {
    return switch (call.builtinName()) {
      case "CurrentTime" -> "gave both runs the same moment";
      case "RANDOM", "UniqueID" ->
          "gave both runs the same values, but only for rows in the same order";
      default -> "may answer differently on each run";
    };
  }

  private boolean pin(CallExpression call) {
    FuncSpec pinned =
        switch (call.builtinName()) {
          case "CurrentTime" -> new FuncSpec(Clock.class.getName(), String.valueOf(now));
          case "RANDOM" -> new FuncSpec(Dice.class.getName(), seed(Place.of(call)));
          case "UniqueID" -> new FuncSpec(Ids.class.getName(), seed(Place.of(call)));
          default -> null;
        };
    if (pinned != null) {
      call.expression().setFuncSpec(pinned);
    }
    return pinned != null;
  }

  private static String seed(Place place) {
    return String.valueOf((place + ":" + place.column()).hashCode());
  }

  private Set<String> upstream(Operator store, Map<Operator, Set<String>> sources) {
    Set<String> found = new TreeSet<>();
    for (Operator each : PlanWalk.upstream(store)) {
      found.addAll(sources.getOrDefault(each, Set.of()));
      if (each instanceof LOLoad load) {
        found.addAll(ofLocations.getOrDefault(load.getFileSpec().getFileName(), Set.of()));
      }
    }
    return found;
  }

  /** One sequence for a call, however its rows are divided among tasks. */
  private static final Map<String, Random> SEQUENCES = new ConcurrentHashMap<>();

  private static Random sequence(String seed) {
    return SEQUENCES.computeIfAbsent(
        seed, key -> new Random(Long.parseLong(key) * 0x9E3779B97F4A7C15L));
  }

  /** In place of CurrentTime. */
  public static final class Clock extends EvalFunc<DateTime> {
    private final long millis;

    public Clock(String millis) {
      this.millis = Long.parseLong(millis);
    }

    @Override
    public DateTime exec(Tuple arguments) {
      return new DateTime(millis);
    }
  }

  /** In place of RANDOM. */
  @Nondeterministic
  public static final class Dice extends EvalFunc<Double> {
    private final Random sequence;

    public Dice(String seed) {
      sequence = sequence(seed);
    }

    @Override
    public Double exec(Tuple arguments) {
      return sequence.nextDouble();
    }
  }

  /** In place of UniqueID. */
  @Nondeterministic
  public static final class Ids extends EvalFunc<String> {
    private final Random sequence;

    public Ids(String seed) {
      sequence = sequence(seed);
    }

    @Override
    public String exec(Tuple arguments) {
      return "0-" + (sequence.nextLong() >>> 1);
    }
  }
}
