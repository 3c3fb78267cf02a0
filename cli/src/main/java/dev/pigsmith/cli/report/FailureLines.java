package dev.pigsmith.cli.report;

import static java.util.stream.Collectors.joining;

import dev.pigsmith.local.access.PigWording;
import dev.pigsmith.local.plan.Place;
import dev.pigsmith.local.plan.PlanningHook;
import dev.pigsmith.udf.access.CallExpression;
import dev.pigsmith.udf.access.PlanWalk;
import dev.pigsmith.udf.host.EarlyPlanGuards;
import dev.pigsmith.udf.support.Messages;
import dev.pigsmith.udf.support.OptimizerProtocol;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pig.Algebraic;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.builtin.Assert;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.expression.ConstantExpression;
import org.apache.pig.newplan.logical.relational.LogicalPlan;

/** Finds the line of a failure in Pig's own cast, in ASSERT or in a plain Pig function. */
public final class FailureLines implements PlanningHook {
  /** What this class adds to the comment of an ASSERT. */
  private static final Pattern PLACED_COMMENT =
      Pattern.compile("(.*) \\(((?:[^\\n]*, )?line \\d+)\\)", Pattern.DOTALL);

  private static final int MOST_PLACES = 5;

  private record Call(Place place, String function, boolean hasSecretValues) {}

  /** By line and column, which is all that a task knows. */
  private final Map<String, Place> casts = new HashMap<>();

  /** By each class whose code a call runs: its own, an aggregate's stages, and their parents. */
  private final Map<String, Set<Call>> callsByClass = new HashMap<>();

  private boolean hasSecretColumns;

  @Override
  public void beforeOptimizer(LogicalPlan plan, PigContext pig) throws FrontendException {
    casts.clear();
    callsByClass.clear();
    hasSecretColumns |= EarlyPlanGuards.hasSecretColumns();
    for (Operator statement : (Iterable<Operator>) plan::getOperators) {
      placeCasts(statement, plan);
    }
    for (CallExpression call : CallExpression.allIn(plan)) {
      noteClasses(call);
      if (call.function() == Assert.class
          && call.expression().getArguments().size() == 2
          && call.expression().getArguments().get(1) instanceof ConstantExpression comment) {
        // The comment is all that ASSERT says about itself.
        comment.setValue(comment.getValue() + " (" + Place.of(call) + ")");
      }
    }
  }

  private void noteClasses(CallExpression written) throws FrontendException {
    Call call =
        new Call(
            Place.of(written),
            written.function().getName(),
            EarlyPlanGuards.hasSecretValues(written.expression()));
    List<Class<?>> classes = new ArrayList<>(List.of(written.function()));
    if (written.expression().getEvalFunc() instanceof Algebraic aggregate
        && !OptimizerProtocol.isKnown(aggregate)) {
      for (String stage :
          new String[] {aggregate.getInitial(), aggregate.getIntermed(), aggregate.getFinal()}) {
        try {
          classes.add(PigContext.resolveClassName(new FuncSpec(stage).getClassName()));
        } catch (IOException | RuntimeException e) {
          // Pig says so itself, if it needs the stage.
        }
      }
    }
    for (Class<?> own : classes) {
      for (Class<?> each = own;
          each != EvalFunc.class && each != null;
          each = each.getSuperclass()) {
        callsByClass.computeIfAbsent(each.getName(), name -> new LinkedHashSet<>()).add(call);
      }
    }
  }

  /** Whether some secret argument is computed from the script's rows, which no message may show. */
  boolean hasSecretColumns() {
    return hasSecretColumns;
  }

  /** Pig gives no place to the casts that it adds, nor to the statement that it adds for an AS. */
  private void placeCasts(Operator statement, LogicalPlan plan) {
    List<Operator> before = plan.getPredecessors(statement);
    Operator written =
        Place.of(statement.getLocation()).isKnown() || before == null ? statement : before.get(0);
    PlanWalk.expressions(
        statement,
        call -> {},
        cast -> {
          if (!Place.of(cast.getLocation()).isKnown()) {
            cast.setLocation(written.getLocation());
          }
          Place place = Place.of(cast.getLocation());
          casts.put(place.line() + "," + place.column(), place);
        });
  }

  /** The diagnosis with its place before it, if that is known. */
  Optional<String> placed(List<FailureCause> chain, String diagnosis) {
    Optional<Matcher> assertion =
        PigWording.FAILED_ASSERTION
            .in(diagnosis)
            .map(found -> PLACED_COMMENT.matcher(found.group(1)))
            .filter(Matcher::matches);
    if (assertion.isPresent()) {
      String comment = assertion.get().group(1).isEmpty() ? "" : ": " + assertion.get().group(1);
      return Optional.of(assertion.get().group(2) + ": Assertion violated" + comment);
    }
    // The innermost is the one that failed.
    for (int i = chain.size() - 1; i >= 0; i--) {
      Set<Call> calls = callsAtWork(chain.get(i));
      String message = chain.get(i).isPigs() ? chain.get(i).message() : "";
      if (!calls.isEmpty()) {
        return Optional.of(failureOf(calls, chain.get(chain.size() - 1), diagnosis));
      } else if (PigWording.FAILED_OPERATOR.starts(message)) {
        return PigWording.FAILED_EXPRESSION_AT
            .in(message)
            .map(at -> casts.get(at.group(1) + "," + at.group(2)))
            .map(place -> place + ": " + diagnosis);
      }
    }
    return Optional.empty();
  }

  /** Pig names a function only for some of its exceptions, and an aggregate by its stage. */
  private Set<Call> callsAtWork(FailureCause thrown) {
    Optional<String> named =
        PigWording.FAILED_FUNCTION
            .in(thrown.message())
            .filter(found -> thrown.isPigs())
            .map(found -> found.group(1));
    // One function may call another itself, so the outermost counts.
    return named
        .or(
            () ->
                thrown.frames().stream()
                    .filter(callsByClass::containsKey)
                    .reduce((inner, outer) -> outer))
        .map(callsByClass::get)
        .orElse(Set.of());
  }

  private static String failureOf(Set<Call> suspects, FailureCause root, String diagnosis) {
    String places =
        suspects.stream()
            .map(Call::place)
            .sorted()
            .map(Place::toString)
            .distinct()
            .limit(MOST_PLACES)
            .collect(joining(" or "));
    String functions = suspects.stream().map(Call::function).distinct().collect(joining(" or "));
    return places
        + ": "
        + functions
        + (suspects.stream().anyMatch(Call::hasSecretValues)
            ? Messages.failureOnSecrets(root.simpleName())
            : " failed: " + diagnosis);
  }
}
