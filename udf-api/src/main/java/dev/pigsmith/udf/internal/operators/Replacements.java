package dev.pigsmith.udf.internal.operators;

import dev.pigsmith.udf.spi.Warnings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import org.apache.pig.PigConfiguration;
import org.apache.pig.PigWarning;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POPreCombinerLocalRearrange;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POSplit;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.plan.PlanException;
import org.jspecify.annotations.Nullable;

/** Puts this package's operators into a task's plan. */
public final class Replacements {
  /** The setting that, if false, leaves Pig's own operators in place. */
  public static final String SWITCH = "pigsmith.operators";

  private Replacements() {}

  public static void applyTo(PhysicalPlan task, Properties settings) throws PlanException {
    // Pig's profile of functions is taken by its own operator.
    if (Boolean.parseBoolean(settings.getProperty(SWITCH, "true"))
        && !Boolean.parseBoolean(settings.getProperty(PigConfiguration.PIG_UDF_PROFILE))) {
      List<StateTable> tables = new ArrayList<>();
      replaceIn(task, tables);
      tables.forEach(table -> table.shareMemoryAmong(tables.size()));
    }
  }

  private static void replaceIn(PhysicalPlan plan, List<StateTable> tables) throws PlanException {
    List<PhysicalOperator> operators = new ArrayList<>();
    plan.forEach(operators::add);
    for (PhysicalOperator operator : operators) {
      if (operator instanceof POSplit) {
        for (PhysicalPlan branch : ((POSplit) operator).getPlans()) {
          replaceIn(branch, tables);
        }
      } else if (operator.getClass() == POForEach.class) {
        POForEach foreach = (POForEach) operator;
        boolean startsCombiner =
            inputs(foreach).stream().anyMatch(POPreCombinerLocalRearrange.class::isInstance);
        POForEach faster =
            startsCombiner ? StateTable.inPlaceOf(foreach) : DirectForEach.inPlaceOf(foreach);
        if (faster != null) {
          faster.setResultType(foreach.getResultType());
          faster.addOriginalLocation(foreach.getAlias(), foreach.getOriginalLocations());
          plan.replace(foreach, faster);
          faster.setInputs(plan.getPredecessors(faster));
        }
        if (faster instanceof StateTable) {
          tables.add((StateTable) faster);
        }
      }
    }
  }

  static List<PhysicalOperator> inputs(PhysicalOperator operator) {
    return operator.getInputs() == null ? Collections.emptyList() : operator.getInputs();
  }

  /** As Pig's own projection reads a field, with its warning for a short row. */
  static @Nullable Object field(@Nullable Tuple row, int column, PhysicalOperator reader)
      throws ExecException {
    if (row != null && column >= row.size()) {
      Warnings.count(
          reader,
          "Attempt to access field which was not found in the input",
          PigWarning.ACCESSING_NON_EXISTENT_FIELD);
      return null;
    }
    return row == null ? null : row.get(column);
  }

  /** What Pig's operator for a call does before its first row. */
  static void prepare(org.apache.pig.EvalFunc<?> function) {
    function.setReporter(PhysicalOperator.getReporter());
    function.setPigLogger(PhysicalOperator.getPigLogger());
  }
}
