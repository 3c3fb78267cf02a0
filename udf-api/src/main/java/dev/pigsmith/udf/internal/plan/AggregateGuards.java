package dev.pigsmith.udf.internal.plan;

import static dev.pigsmith.udf.access.PlanWalk.inputs;
import static dev.pigsmith.udf.access.PlanWalk.operators;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.access.PlanWalk;
import dev.pigsmith.udf.support.Determinism;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.FuncSpec;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.ConstantExpression;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.ExpressionOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POAnd;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POBinCond;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POCast;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POMapLookUp;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POOr;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POProject;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POUserFunc;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.PODistinct;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POLimit;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POPackage;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POPreCombinerLocalRearrange;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.plan.OperatorKey;
import org.apache.pig.impl.plan.PlanException;
import org.jspecify.annotations.Nullable;

/**
 * Pig's combiner and accumulator each accept calls that they then run wrongly, losing groups. This
 * says which calls they can run, and keeps them from the others.
 */
public final class AggregateGuards {
  private AggregateGuards() {}

  /**
   * Before the optimizers: hides from the combiner each aggregate to which it would not give the
   * same answer and the same warnings.
   */
  public static void keepFromCombiner(
      Collection<PhysicalOperator> translated, Predicate<POUserFunc> minded) throws PlanException {
    for (POForEach foreach : afterGroups(translated)) {
      if (calls(foreach).noneMatch(minded)) {
        continue;
      }
      List<POUserFunc> conditional = conditionalCalls(foreach);
      for (PhysicalPlan column : foreach.getInputPlans()) {
        for (POUserFunc call : calls(column).collect(toList())) {
          if (call.combinable()
              && inputs(call).stream().anyMatch(AggregateGuards::isProjection)
              && !combinesExactly(call, conditional.contains(call))) {
            hideArguments(column, call);
          }
        }
      }
    }
  }

  /** Before the optimizers: whether the accumulator may have every FOREACH that it will accept. */
  static boolean accumulateSafely(
      Collection<PhysicalOperator> translated, Predicate<POUserFunc> minded) {
    return afterGroups(translated).stream()
        .allMatch(foreach -> calls(foreach).noneMatch(minded) || accumulates(foreach));
  }

  /**
   * After the optimizers: undoes the accumulator where it is wrong. A combiner cannot be undone.
   */
  static void mendOptimized(PhysicalPlan task, Predicate<POUserFunc> minded) {
    for (POForEach foreach : operators(task, POForEach.class)) {
      if (calls(foreach).noneMatch(minded)) {
        continue;
      }
      if (foreach.isAccumulative() && !accumulates(foreach)) {
        stopAccumulating(task, foreach);
      }
      if (inputs(foreach).stream().anyMatch(POPreCombinerLocalRearrange.class::isInstance)) {
        for (PhysicalOperator leaf : foreach.getPlanLeafOps()) {
          // Pig itself makes a call of a nested DISTINCT.
          if (leaf instanceof POUserFunc
              && !(((POUserFunc) leaf).getFunc()
                  instanceof org.apache.pig.builtin.Distinct.Initial)) {
            checkCombiner((POUserFunc) leaf);
          }
        }
      }
    }
  }

  /** The combiner evaluates each argument once for each row, in the map task. */
  static void checkCombiner(POUserFunc call) {
    if (inputs(call).stream().noneMatch(AggregateGuards::isRows)
        || !inputs(call).stream().allMatch(input -> isRows(input) || isScalarInMap(input))) {
      throw new WrongCallException(
          CallLocations.of(call.getSignature())
              + "Pig's combiner would give this aggregate a wrong answer, because an argument is"
              + " computed from the group or is a bag that is not the group's. Start the script"
              + " with: SET pig.exec.nocombiner true;");
    }
  }

  /**
   * A value that does not convert would be counted for each row, or in a branch that is not taken.
   */
  private static boolean combinesExactly(POUserFunc call, boolean isConditional) {
    Schema schema = call.getFunc().getInputSchema();
    return inputs(call).stream().anyMatch(AggregateGuards::isRows)
        && inputs(call).stream().allMatch(input -> isRows(input) || isPlainScalar(input))
        && !(isConditional && Casters.mayBeNeeded(schema));
  }

  /**
   * The accumulator evaluates each argument once for each batch, and only passes it on if no
   * operator is involved. It also feeds the aggregates in a branch that is not taken, and stops at
   * the first batch if it can flatten a bag by then.
   */
  private static boolean accumulates(POForEach foreach) {
    PhysicalOperator[] columns = foreach.getPlanLeafOps();
    return IntStream.range(0, columns.length)
            .filter(i -> foreach.getToBeFlattened().get(i))
            .allMatch(
                i ->
                    columns[i] instanceof POUserFunc
                        || columns[i].getResultType() == DataType.TUPLE)
        && conditionalCalls(foreach).isEmpty()
        && calls(foreach)
            .flatMap(call -> inputs(call).stream())
            .allMatch(input -> isPlainScalar(input) || isBatch(input));
  }

  private static boolean isProjection(PhysicalOperator operator) {
    return operator instanceof POProject
        && inputs(operator).stream().allMatch(AggregateGuards::isProjection);
  }

  /** The group's bag, or some of its columns. */
  private static boolean isRows(PhysicalOperator operator) {
    return operator.getResultType() == DataType.BAG && isProjection(operator);
  }

  /** As {@link #isRows}, perhaps by way of a nested statement. */
  private static boolean isBatch(PhysicalOperator operator) {
    return operator instanceof POProject
        && operator.getResultType() == DataType.BAG
        && inputs(operator).stream()
            .allMatch(input -> isBatch(input) || !(input instanceof ExpressionOperator));
  }

  /** A literal that is no bag, or a typed part of the key. */
  private static boolean isPlainScalar(PhysicalOperator operator) {
    byte type = operator.getResultType();
    return operator instanceof ConstantExpression
        ? type != DataType.BAG
        : type != DataType.BYTEARRAY && isKey(operator);
  }

  private static boolean isKey(PhysicalOperator operator) {
    return operator instanceof POProject
        && operator.getResultType() != DataType.BAG
        && !((POProject) operator).isProjectToEnd()
        && inputs(operator).stream().allMatch(AggregateGuards::isKey);
  }

  /** Pig's copy of any other operator still reads its operands from the reduce task's plan. */
  private static boolean isScalarInMap(PhysicalOperator operator) {
    boolean survivesCopying =
        operator instanceof ConstantExpression
            || operator instanceof POCast
            || operator instanceof POMapLookUp
            || isKey(operator)
            || (operator instanceof POUserFunc
                && !Determinism.mayVary(((POUserFunc) operator).getFunc().getClass()));
    return survivesCopying
        && operator.getResultType() != DataType.BAG
        && inputs(operator).stream().allMatch(AggregateGuards::isScalarInMap);
  }

  /** The calls that {@code ?:}, CASE, AND or OR may skip. */
  static List<POUserFunc> conditionalCalls(POForEach foreach) {
    List<POUserFunc> skipped = new ArrayList<>();
    for (PhysicalOperator leaf : foreach.getPlanLeafOps()) {
      addConditionalCalls(leaf, false, skipped);
    }
    return skipped;
  }

  private static void addConditionalCalls(
      PhysicalOperator operator, boolean isSkipped, List<POUserFunc> calls) {
    if (isSkipped && operator instanceof POUserFunc) {
      calls.add((POUserFunc) operator);
    }
    boolean chooses =
        operator instanceof POBinCond || operator instanceof POAnd || operator instanceof POOr;
    List<PhysicalOperator> operands = inputs(operator);
    for (int i = 0; i < operands.size(); i++) {
      addConditionalCalls(operands.get(i), isSkipped || (chooses && i > 0), calls);
    }
  }

  /** Neither optimizer looks through a plain function. */
  private static void hideArguments(PhysicalPlan column, POUserFunc call) throws PlanException {
    for (PhysicalOperator argument : new ArrayList<>(inputs(call))) {
      if (isProjection(argument) && !((POProject) argument).isProjectToEnd()) {
        POUserFunc unchanged =
            new POUserFunc(
                OperatorKey.genOpKey(call.getOperatorKey().scope),
                -1,
                null,
                new FuncSpec(Unchanged.class.getName()));
        unchanged.setResultType(argument.getResultType());
        column.add(unchanged);
        column.doInsertBetween(argument, unchanged, call, false);
        unchanged.setInputs(column.getPredecessors(unchanged));
      }
    }
    call.setInputs(column.getPredecessors(call));
  }

  /** Pig can set the mode of an operator but not unset it, so new operators take their place. */
  private static void stopAccumulating(PhysicalPlan task, POForEach foreach) {
    POPackage batches = (POPackage) task.getPredecessors(foreach).get(0);
    POPackage whole =
        new POPackage(
            OperatorKey.genOpKey(batches.getOperatorKey().scope),
            batches.getRequestedParallelism(),
            null,
            batches.getPkgr());
    whole.setNumInps(batches.getNumInps());
    whole.setResultType(batches.getResultType());
    whole.addOriginalLocation(batches.getAlias(), batches.getOriginalLocations());
    try {
      POForEach plain = foreach.clone();
      for (PhysicalPlan column : plain.getInputPlans()) {
        // Pig's copy of a nested DISTINCT forgets its type.
        operators(column, PODistinct.class)
            .forEach(distinct -> distinct.setResultType(DataType.BAG));
      }
      task.replace(batches, whole);
      task.replace(foreach, plain);
      plain.setInputs(task.getPredecessors(plain));
    } catch (CloneNotSupportedException | PlanException e) {
      throw new WrongCallException(
          "Pig's accumulator would give "
              + foreach.getAlias()
              + " a wrong answer. Start the script"
              + " with: SET opt.accumulator false;",
          e);
    }
  }

  private static List<POForEach> afterGroups(Collection<PhysicalOperator> translated) {
    return translated.stream()
        .filter(operator -> operator instanceof POForEach && followsGroup(operator))
        .map(POForEach.class::cast)
        .distinct()
        .collect(toList());
  }

  private static boolean followsGroup(PhysicalOperator operator) {
    return inputs(operator).stream()
        .anyMatch(
            input ->
                input instanceof POPackage || (input instanceof POLimit && followsGroup(input)));
  }

  private static Stream<POUserFunc> calls(POForEach foreach) {
    return foreach.getInputPlans().stream().flatMap(AggregateGuards::calls);
  }

  /** Not those of a nested FOREACH, which run on single rows. */
  private static Stream<POUserFunc> calls(PhysicalPlan column) {
    return PlanWalk.operators(column)
        .filter(POUserFunc.class::isInstance)
        .map(POUserFunc.class::cast);
  }

  /** Returns its argument. */
  public static final class Unchanged extends org.apache.pig.EvalFunc<Object> {
    @Override
    public @Nullable Object exec(Tuple arguments) throws IOException {
      return arguments.get(0);
    }
  }
}
