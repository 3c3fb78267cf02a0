package dev.pigsmith.udf.access;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pig.backend.hadoop.executionengine.HExecutionEngine;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POLoad;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.plan.OperatorPlan;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.tools.pigstats.PigStats;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/** Finds the script that Pig is planning on this thread, which it shows to no function. */
public final class RunningScript {
  private RunningScript() {}

  /** Null if it is not in sight: Pig keeps a thread's first PigServer, and that of its last job. */
  @SuppressWarnings("ReferenceEquality") // The running script's context owns these very properties.
  public static @Nullable PigContext context() {
    Properties running = UDFContext.getUDFContext().getClientSystemProps();
    return Stream.of(
            ScriptState.get() == null ? null : ScriptState.get().getPigContext(),
            PigStats.get() == null ? null : PigStats.get().getPigContext())
        .filter(context -> context != null && context.getProperties() == running)
        .findFirst()
        .orElse(null);
  }

  /** The operators of the latest plan that Pig has translated, by their statements. */
  public static @Nullable Map<org.apache.pig.newplan.Operator, PhysicalOperator> translation(
      PigContext context) {
    try {
      return context.getExecutionEngine() instanceof HExecutionEngine
          ? ((HExecutionEngine) context.getExecutionEngine()).getLogToPhyMap()
          : null;
    } catch (NoSuchMethodError e) {
      throw KnownPig.lacks(e.getMessage(), e);
    }
  }

  /** The statements of the latest plan that Pig has translated, or none if it is not in sight. */
  public static Set<org.apache.pig.newplan.Operator> statements() {
    PigContext context = context();
    Map<org.apache.pig.newplan.Operator, ?> translated =
        context == null ? null : translation(context);
    return translated == null ? Collections.emptySet() : translated.keySet();
  }

  /**
   * The context that these jobs belong to, whichever PigServer made them. A LOAD has it, unless Pig
   * has moved that into a sort, and so have the statistics once Pig announces the jobs.
   */
  public static Optional<PigContext> contextOf(OperatorPlan<?> jobs) {
    return Stream.concat(
            PlanWalk.inJobs(jobs, POLoad.class).stream().map(POLoad::getPc),
            Stream.of(PigStats.get().getPigContext()))
        .filter(Objects::nonNull)
        .findFirst();
  }

  /**
   * For code that runs while Pig is in the middle of writing the UDFContext's map. Loaders and
   * functions that it makes may add entries, which would corrupt what Pig writes, so the context
   * goes on with a copy.
   */
  public static void detachUdfContext() {
    PrivateField entries = PrivateField.of(UDFContext.class, "udfConfs");
    UDFContext context = UDFContext.getUDFContext();
    entries.set(context, new HashMap<>((Map<?, ?>) entries.get(context)));
  }
}
