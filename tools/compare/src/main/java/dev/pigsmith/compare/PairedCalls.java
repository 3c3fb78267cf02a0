package dev.pigsmith.compare;

import dev.pigsmith.local.plan.Intercepted;
import dev.pigsmith.local.plan.Interception;
import dev.pigsmith.local.plan.Place;
import dev.pigsmith.optimizer.Optimizer;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.access.CallExpression;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.host.HostedFunction;
import dev.pigsmith.udf.support.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Set;
import org.apache.pig.Accumulator;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.PigConfiguration;
import org.apache.pig.PigConstants;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.logical.relational.LogicalPlan;
import org.apache.pig.scripting.jython.JythonFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes each call of ours together with its stock twin, on the same arguments. So a difference is
 * charged to the call that causes it, and not to those that get its result.
 */
final class PairedCalls extends Interception {
  /** Stock's answer comes from a task's state or files, and not from one call. */
  private static final Set<String> NOT_ALONE =
      Set.of("RANDOM", "UniqueID", "CurrentTime", "Bloom", "BuildBloom", "HiveUDTF");

  /** Finding the kind of a difference takes far longer than counting it. */
  private static final int MOST_EXPLAINED = 1000;

  private final Findings findings;

  PairedCalls(Findings findings) {
    this.findings = findings;
  }

  static @Nullable FuncSpec stockTwin(CallExpression call) {
    String name = call.builtinName();
    String[] arguments = call.expression().getFuncSpec().getCtorArgs();
    if (!call.function().getName().startsWith("dev.pigsmith.")
        || NOT_ALONE.contains(name)
        || RepeatableValues.isBeyondControl(call)) {
      return null;
    }
    if (name.equals("Script") && arguments[0].equals("jython")) {
      return new FuncSpec(
          JythonFunction.class.getName(), new String[] {arguments[1], arguments[2]});
    }
    return EvalFunc.class.getResource("builtin/" + name + ".class") == null
        ? null
        : new FuncSpec("org.apache.pig.builtin." + name, arguments);
  }

  @Override
  public void beforeOptimizer(LogicalPlan plan, PigContext pig) throws FrontendException {
    // An aggregate must get its whole group at once, and a call on constants must be made too.
    pig.getProperties().setProperty(PigConfiguration.PIG_EXEC_NO_COMBINER, "true");
    pig.getProperties().setProperty(PigConfiguration.PIG_OPT_ACCUMULATOR, "false");
    pig.getProperties().setProperty(Optimizer.SWITCH, Optimizer.ONLY_GATHERING);
    pig.getProperties()
        .merge(
            PigConstants.PIG_OPTIMIZER_RULES_DISABLED_KEY,
            "ConstantCalculator",
            (theirs, ours) -> theirs + "," + ours);
    super.beforeOptimizer(plan, pig);
  }

  @Override
  protected Intercepted.@Nullable Observer observerOf(CallExpression call, PigContext pig) {
    FuncSpec twin = stockTwin(call);
    if (twin == null) {
      return null;
    }
    String name = call.name(pig);
    Findings.Tally tally =
        findings.calls.computeIfAbsent(
            Place.of(call) + ":" + Place.of(call).column() + name,
            key ->
                new Findings.Tally(
                    Place.of(call), name, Accumulator.class.isAssignableFrom(call.function())));
    return (function, signature) -> new Pair(tally, twin, function, signature);
  }

  /** A value, or the exception that a function threw in its place. */
  record Reply(@Nullable Object value, @Nullable Throwable failure) {
    static Reply of(Intercepted.Step step) {
      try {
        return new Reply(step.run(), null);
      } catch (IOException | RuntimeException | StackOverflowError | LinkageError e) {
        return new Reply(null, e);
      }
    }

    boolean fails() {
      return failure != null;
    }

    @Override
    public String toString() {
      if (failure == null) {
        return ValueText.of(value);
      }
      Throwable root = failure;
      while (root.getCause() != null) {
        root = root.getCause();
      }
      return "fails: " + Messages.cause(root).lines().findFirst().orElse("");
    }
  }

  private static final class Pair implements Intercepted.Instance {
    private final Findings.Tally tally;
    private final String function;
    private final Reply twin;

    Pair(Findings.Tally tally, FuncSpec stock, EvalFunc<?> ours, String signature) {
      this.tally = tally;
      function = ours.getClass().getSimpleName();
      twin = Reply.of(() -> HostedFunction.of(stock, ours.getInputSchema(), signature));
    }

    @Override
    public @Nullable Object answer(@Nullable Tuple given, Intercepted.Step step) {
      Tuple arguments = given == null ? Values.tuple() : given;
      Reply ours = Reply.of(step);
      Reply stock =
          twin.value() instanceof HostedFunction hosted
              ? Reply.of(() -> hosted.exec(Values.tupleOf(new ArrayList<>(arguments.getAll()))))
              : twin;
      boolean agree =
          ours.fails() == stock.fails()
              && ComparableText.of(stock.value())
                  .matches(ComparableText.of(ours.value()), tally.isAggregate);
      synchronized (tally) {
        tally.calls++;
        if (!agree && tally.differing++ < MOST_EXPLAINED) {
          tally.examples.computeIfAbsent(
              DifferenceSections.of(
                  new DifferenceSections.Case(function, arguments, stock, ours, twin.fails())),
              section ->
                  new Findings.Example(
                      tally.name + ValueText.ofArguments(arguments),
                      stock.toString(),
                      ours.toString(),
                      section));
        }
      }
      // A failure becomes null, so that the run goes on to count the other rows.
      return ours.value();
    }
  }
}
