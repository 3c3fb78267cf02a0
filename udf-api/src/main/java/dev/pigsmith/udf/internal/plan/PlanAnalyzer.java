package dev.pigsmith.udf.internal.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.access.CallExpression;
import dev.pigsmith.udf.access.KnownPig;
import dev.pigsmith.udf.access.PigKeys;
import dev.pigsmith.udf.access.PlanSettings;
import dev.pigsmith.udf.access.PlanWalk;
import dev.pigsmith.udf.access.RunningScript;
import dev.pigsmith.udf.support.Determinism;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pig.PigConfiguration;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POUserFunc;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.PigImplConstants;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.OperatorPlan;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/**
 * Reads the plan of a script on the client, between Pig's translation of it and its first job.
 *
 * <p>Pig shows a function nothing but its arguments' types. The whole plan is within reach only
 * after the last call that the planner makes to a function, so this waits for one of two moments.
 * MapReduce and Tez announce their jobs, after their optimizers. Spark announces nothing, but
 * serializes the UDFContext before its optimizers.
 */
final class PlanAnalyzer {
  private final ScriptMetadata plan;
  private final Thread planner = Thread.currentThread();

  /** The calls of this copy of the kit; null until the plan has been read. */
  private @Nullable List<CallExpression> calls;

  private Collection<PhysicalOperator> translated = Collections.emptyList();
  private boolean isSparkPrepared;

  PlanAnalyzer(ScriptMetadata plan) {
    this.plan = plan;
  }

  void await(@Nullable Schema arguments) {
    calls = null;
    isSparkPrepared = false;
    Properties settings = UDFContext.getUDFContext().getClientSystemProps();
    if (settings == null || ScriptState.get() == null) {
      return;
    }
    PlanSettings.restoreAfterEarlierPlan(settings);
    GuardListener.register();
    plan.isUnchecked = UDFContext.getUDFContext().isFrontend();

    PigContext context = RunningScript.context();
    if (context != null) {
      // A Pig that cannot show its plan is refused here, since its optimizers would hide the
      // reason.
      RunningScript.translation(context);
      return;
    }
    // ScriptState keeps a thread's first PigServer. A later one shows its plan only with a job.
    if (PigKeys.isSpark(settings)) {
      throw new WrongCallException(
          "On Spark, functions can see the plan of a thread's first PigServer only. Call"
              + " ScriptState.start(null) before you make another.");
    }
    if (Casters.mayBeNeeded(arguments)) {
      PlanSettings.turnOff(settings, PigConfiguration.PIG_OPT_FETCH);
    }
  }

  /** Notes each call's place, casters and surroundings. Returns whether the plan was in sight. */
  boolean read() {
    return read(RunningScript.context());
  }

  private boolean read(@Nullable PigContext context) {
    Map<Operator, PhysicalOperator> compiled =
        context == null ? null : RunningScript.translation(context);
    if (calls == null && context != null && compiled != null) {
      read(compiled, PigKeys.isSpark(context.getProperties()));
    }
    return calls != null;
  }

  private void read(Map<Operator, PhysicalOperator> compiled, boolean isSpark) {
    // An earlier plan, whose calls have other signatures, stays there until this one is translated.
    Optional<OperatorPlan> logical =
        compiled.keySet().stream()
            .filter(LOLoad.class::isInstance)
            .map(Operator::getPlan)
            .findAny();
    List<CallExpression> ours = new ArrayList<>();
    logical.ifPresent(found -> ours.addAll(CallExpression.allIn(found)));
    ours.removeIf(call -> !plan.calls.containsKey(call.signature()));
    if (ours.isEmpty()) {
      return;
    }
    calls = ours;
    translated = compiled.values();
    CallLocations.note(ours);
    ours.forEach(ConstructorArguments::note);
    SecretCalls.note(logical.get());
    ForeignTypes.note(ours, plan);
    CasterLineage lineage = new CasterLineage(logical.get());
    Map<String, List<CallExpression>> copies =
        ours.stream().collect(groupingBy(CallExpression::signature));
    Set<String> unmarked =
        ours.stream()
            .filter(call -> isSpark || !call.mayMarkEnd())
            .map(CallExpression::signature)
            .collect(toSet());
    copies.forEach(
        (signature, each) -> {
          CallMetadata record = requireNonNull(plan.find(signature));
          record.casters = each.stream().map(lineage::casters).reduce(Casters::with).get();
          record.mayMarkEnd = !unmarked.contains(signature);
          record.constantArguments = new HashSet<>(each.get(0).constantArguments());
          each.forEach(copy -> record.constantArguments.retainAll(copy.constantArguments()));
          record.rowArguments = each.get(0).rowArguments();
        });
    for (PhysicalOperator operator : translated) {
      if (operator instanceof POForEach) {
        AggregateGuards.conditionalCalls((POForEach) operator).stream()
            .map(call -> plan.find(call.getSignature()))
            .filter(Objects::nonNull)
            .forEach(record -> record.isConditional = true);
      }
    }
  }

  /** A call's operators in the plan that Pig is optimizing; none if that is not in sight. */
  Stream<POUserFunc> translated(String signature) {
    return read()
        ? translatedCalls().filter(call -> call.getSignature().equals(signature))
        : Stream.empty();
  }

  private Stream<POUserFunc> translatedCalls() {
    return translated.stream().filter(POUserFunc.class::isInstance).map(POUserFunc.class::cast);
  }

  /** MapReduce or Tez is about to run these jobs. */
  void onJobs(org.apache.pig.impl.plan.OperatorPlan<?> jobs) {
    PigContext context =
        RunningScript.contextOf(jobs)
            .filter(found -> RunningScript.translation(found) != null)
            .orElseThrow(() -> KnownPig.lacks("the script behind its jobs", null));
    if (read(context)) {
      requireNonNull(calls).forEach(this::check);
      List<PhysicalPlan> tasks = PlanWalk.tasks(jobs);
      for (PhysicalPlan task : tasks) {
        AggregateGuards.mendOptimized(task, this::isOurs);
      }
      numberCopies(tasks);
    }
    plan.isUnchecked = false;
  }

  private void check(CallExpression call) {
    CallMetadata record = requireNonNull(plan.find(call.signature()));
    if (record.askedBlindlyForEnd && !record.mayMarkEnd) {
      throw new WrongCallException(
          CallLocations.of(call.signature())
              + "Pig cannot mark the end of the input for this call. FLATTEN its result, and put no STREAM, merge join or collected group before it.");
    }
    // A function that hosts another, such as Try, decides for itself what a failure means.
    if (record.literalCheck != null && record.functionClass.equals(call.function().getName())) {
      record.literalCheck.accept(call.literals());
    }
  }

  /**
   * Tez copies what follows a UNION into each of its inputs, and those copies see different rows.
   * Copies that the logical plan already has, one for each use of an alias in a nested FOREACH, see
   * the same rows and so share a number.
   */
  private void numberCopies(List<PhysicalPlan> jobs) {
    Map<String, Long> written =
        requireNonNull(calls).stream()
            // The stages of an aggregate share its signature, but are no copies of it.
            .filter(call -> !(call.expression().getEvalFunc() instanceof org.apache.pig.Algebraic))
            .collect(groupingBy(CallExpression::signature, counting()));
    jobs.stream()
        .flatMap(job -> PlanWalk.operators(job, POUserFunc.class).stream())
        .distinct()
        .filter(call -> written.containsKey(call.getSignature()))
        .collect(groupingBy(POUserFunc::getSignature))
        .forEach(
            (signature, copies) -> {
              int together = requireNonNull(written.get(signature)).intValue();
              int count = (copies.size() + together - 1) / together;
              for (int i = 0; count > 1 && i < copies.size(); i++) {
                copies
                    .get(i)
                    .setSignature(ExtendedSignature.ofCopy(signature, i / together, count));
              }
            });
  }

  void onSerialization() throws IOException {
    if (!Thread.currentThread().equals(planner) || isSparkPrepared) {
      return;
    }
    RunningScript.detachUdfContext();
    boolean hasOurCalls = read();
    Properties settings = UDFContext.getUDFContext().getClientSystemProps();
    if (settings == null) {
      return;
    }
    // A fetch has no groups, and one copy of each call.
    boolean isFetch = settings.containsKey(PigImplConstants.CONVERTED_TO_FETCH);
    if (hasOurCalls && PigKeys.isSpark(settings) && !isFetch) {
      isSparkPrepared = true;
      prepareForSpark(settings);
    }
    plan.isUnchecked &= !isFetch && !PigKeys.isSpark(settings);
  }

  private void prepareForSpark(Properties settings) throws IOException {
    AggregateGuards.keepFromCombiner(translated, this::isOurs);
    if (!AggregateGuards.accumulateSafely(translated, this::isOurs)) {
      // Spark holds a group in memory either way.
      PlanSettings.turnOff(settings, PigConfiguration.PIG_OPT_ACCUMULATOR);
    }
    if (requireNonNull(calls).stream()
        .anyMatch(call -> Determinism.mayVary(call.function()) && call.feedsASplit())) {
      // Spark would compute the rows again for each branch, with other random values.
      PlanSettings.turnOff(settings, PigConfiguration.PIG_OPT_MULTIQUERY);
    }
    plan.isUnchecked = false;
    String context = ExtendedSignature.packContext();
    translatedCalls()
        .filter(this::isOurs)
        .forEach(call -> call.setSignature(call.getSignature() + context));
  }

  /** False too for a call that another copy of the kit has extended the signature of. */
  private boolean isOurs(POUserFunc call) {
    return plan.calls.containsKey(call.getSignature());
  }
}
