package dev.pigsmith.cli.report;

import dev.pigsmith.local.plan.PlanningHook;
import java.io.PrintStream;
import org.apache.pig.impl.PigContext;
import org.apache.pig.newplan.logical.relational.LogicalPlan;

/** {@code --explain}: what runs on the optimizer's operators, and why the rest does not. */
public final class OperatorReport implements PlanningHook {
  private final PrintStream out;

  /** Whether the latest plan has not reached the optimizer. */
  private boolean isUnexplained;

  public OperatorReport(PrintStream out) {
    this.out = out;
  }

  @Override
  public void beforeOptimizer(LogicalPlan plan, PigContext pig) {
    finish();
    isUnexplained = true;
  }

  @Override
  public void explained(String line) {
    isUnexplained = false;
    out.println(line);
  }

  /** Accounts for a plan that has ended without a job. */
  public void finish() {
    if (isUnexplained) {
      out.println("Pig fetched these rows without a job, on its own operators.");
    }
  }
}
