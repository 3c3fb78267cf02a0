package dev.pigsmith.optimizer.gather;

import dev.pigsmith.optimizer.gather.EarlyStep.Branch;
import dev.pigsmith.optimizer.gather.EarlyStep.Needs;
import dev.pigsmith.udf.access.PlanWalk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.Add;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.BinaryExpressionOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.Divide;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.ExpressionOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.Mod;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.Multiply;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POAnd;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POBinCond;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POOr;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POUserFunc;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.Subtract;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.UnaryExpressionOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.plan.PlanException;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the gathered calls out of one statement's expressions. In {@code (n > 0 ? f(n) : 0)} there
 * are two steps, {@code n > 0} and then {@code f(n)} if that is true. Each is computed once, and an
 * {@link EarlyValue} takes its place.
 */
final class EarlySteps {
  /** These give null for a null on the left, without a look at the right. */
  private static final List<Class<?>> ARITHMETIC =
      Arrays.asList(Add.class, Subtract.class, Multiply.class, Divide.class, Mod.class);

  final ArrayList<EarlyStep> steps = new ArrayList<>();
  final WaitingRow.Current current = new WaitingRow.Current();
  private final Set<POUserFunc> gathered;

  EarlySteps(Set<POUserFunc> gathered) {
    this.gathered = gathered;
  }

  /** Returns what is left of the expression. */
  PhysicalPlan cutFrom(PhysicalPlan expression) throws PlanException {
    PhysicalOperator last = expression.getLeaves().get(0);
    return holdsCall(last) ? planOf(cut(last, null)) : expression;
  }

  /** The calls that {@link #cutFrom} would move: the gathered ones, and those that they need. */
  Set<POUserFunc> callsMadeEarly(PhysicalPlan expression) {
    Set<POUserFunc> calls = new HashSet<>();
    addEarlyCalls(expression.getLeaves().get(0), false, calls);
    return calls;
  }

  private void addEarlyCalls(PhysicalOperator operator, boolean isInStep, Set<POUserFunc> calls) {
    boolean isEarly = isInStep || (operator instanceof POUserFunc && gathered.contains(operator));
    if (isEarly && operator instanceof POUserFunc) {
      calls.add((POUserFunc) operator);
    }
    List<PhysicalOperator> operands = operands(operator);
    boolean firstDecides =
        IntStream.range(0, operands.size())
            .anyMatch(i -> needs(operator, i) != null && holdsCall(operands.get(i)));
    for (int i = 0; i < operands.size(); i++) {
      addEarlyCalls(operands.get(i), isEarly || (i == 0 && firstDecides), calls);
    }
  }

  private boolean holdsCall(PhysicalOperator operator) {
    return (operator instanceof POUserFunc && gathered.contains(operator))
        || operands(operator).stream().anyMatch(this::holdsCall);
  }

  private PhysicalOperator cut(PhysicalOperator operator, @Nullable Branch branch)
      throws PlanException {
    if (!holdsCall(operator)) {
      return operator;
    }
    List<PhysicalOperator> operands = new ArrayList<>(operands(operator));
    for (int i = 0; i < operands.size(); i++) {
      Needs needs = needs(operator, i);
      Branch inner = branch;
      if (needs != null && holdsCall(operands.get(i))) {
        PhysicalOperator first = operands.get(0);
        // Pig asks a condition for a boolean, though MATCHES declares another type.
        first.setResultType(needs == Needs.NOT_NULL ? first.getResultType() : DataType.BOOLEAN);
        EarlyValue deciding =
            first instanceof EarlyValue ? (EarlyValue) first : addStep(first, branch);
        operands.set(0, deciding);
        inner = new Branch(deciding.step, needs);
      }
      operands.set(i, cut(operands.get(i), inner));
    }
    setOperands(operator, operands);
    return operator instanceof POUserFunc && gathered.contains(operator)
        ? addStep(operator, branch)
        : operator;
  }

  /** Null if Pig computes the operand whatever the first gives. */
  private static @Nullable Needs needs(PhysicalOperator operator, int operand) {
    if (operand == 0) {
      return null;
    } else if (operator instanceof POBinCond) {
      return operand == 1 ? Needs.TRUE : Needs.FALSE;
    } else if (operator instanceof POAnd || operator instanceof POOr) {
      return operator instanceof POAnd ? Needs.NOT_FALSE : Needs.NOT_TRUE;
    }
    return ARITHMETIC.contains(operator.getClass()) ? Needs.NOT_NULL : null;
  }

  private EarlyValue addStep(PhysicalOperator last, @Nullable Branch branch) throws PlanException {
    PhysicalPlan plan = planOf(last);
    int stage = branch == null ? 0 : stageAfter(branch.step);
    for (PhysicalOperator operator : plan) {
      if (operator instanceof EarlyValue) {
        stage = Math.max(stage, stageAfter(((EarlyValue) operator).step));
      }
    }
    steps.add(
        new EarlyStep(plan, last instanceof POUserFunc && gathered.contains(last), stage, branch));
    return new EarlyValue(last, steps.size() - 1, current);
  }

  private int stageAfter(int step) {
    return steps.get(step).stage + (steps.get(step).isCall ? 1 : 0);
  }

  private static List<PhysicalOperator> operands(PhysicalOperator operator) {
    if (operator instanceof POBinCond) {
      POBinCond choice = (POBinCond) operator;
      return Arrays.asList(choice.getCond(), choice.getLhs(), choice.getRhs());
    } else if (operator instanceof BinaryExpressionOperator) {
      BinaryExpressionOperator binary = (BinaryExpressionOperator) operator;
      return Arrays.asList(binary.getLhs(), binary.getRhs());
    } else if (operator instanceof UnaryExpressionOperator) {
      return Collections.singletonList(((UnaryExpressionOperator) operator).getExpr());
    }
    return PlanWalk.inputs(operator);
  }

  private static void setOperands(PhysicalOperator operator, List<PhysicalOperator> operands) {
    operator.setInputs(operands);
    if (operator instanceof POBinCond) {
      ((POBinCond) operator).setCond((ExpressionOperator) operands.get(0));
      ((POBinCond) operator).setLhs((ExpressionOperator) operands.get(1));
      ((POBinCond) operator).setRhs((ExpressionOperator) operands.get(2));
    } else if (operator instanceof BinaryExpressionOperator) {
      ((BinaryExpressionOperator) operator).setLhs((ExpressionOperator) operands.get(0));
      ((BinaryExpressionOperator) operator).setRhs((ExpressionOperator) operands.get(1));
    } else if (operator instanceof UnaryExpressionOperator) {
      ((UnaryExpressionOperator) operator).setExpr((ExpressionOperator) operands.get(0));
    }
  }

  private static PhysicalPlan planOf(PhysicalOperator last) throws PlanException {
    PhysicalPlan plan = new PhysicalPlan();
    addTo(plan, last);
    return plan;
  }

  private static void addTo(PhysicalPlan plan, PhysicalOperator operator) throws PlanException {
    List<PhysicalOperator> operands = new ArrayList<>(operands(operator));
    plan.add(operator);
    for (PhysicalOperator operand : operands) {
      addTo(plan, operand);
      plan.connect(operand, operator);
    }
  }
}
