package dev.pigsmith.udf.internal.plan;

import static dev.pigsmith.udf.support.PlanWalk.orNone;
import static dev.pigsmith.udf.support.PlanWalk.reachable;
import static java.util.stream.Collectors.toSet;

import dev.pigsmith.udf.support.Determinism;
import dev.pigsmith.udf.support.PlanWalk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.OperatorPlan;
import org.apache.pig.newplan.logical.expression.CastExpression;
import org.apache.pig.newplan.logical.expression.ConstantExpression;
import org.apache.pig.newplan.logical.expression.DereferenceExpression;
import org.apache.pig.newplan.logical.expression.MapLookupExpression;
import org.apache.pig.newplan.logical.expression.ScalarExpression;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;
import org.apache.pig.newplan.logical.relational.LOCogroup;
import org.apache.pig.newplan.logical.relational.LODistinct;
import org.apache.pig.newplan.logical.relational.LOForEach;
import org.apache.pig.newplan.logical.relational.LOGenerate;
import org.apache.pig.newplan.logical.relational.LOJoin;
import org.apache.pig.newplan.logical.relational.LOSort;
import org.apache.pig.newplan.logical.relational.LOSplit;
import org.apache.pig.newplan.logical.relational.LOStream;

/** One call in a logical plan, and the statement that holds it. */
final class LogicalCall {
  final UserFuncExpression expression;

  /** An operator of the script's own plan, not of a FOREACH's. */
  final Operator statement;

  private LogicalCall(UserFuncExpression expression, Operator statement) {
    this.expression = expression;
    this.statement = statement;
  }

  static List<LogicalCall> allIn(OperatorPlan plan) {
    List<LogicalCall> calls = new ArrayList<>();
    plan.getOperators().forEachRemaining(statement -> calls.addAll(allIn(statement)));
    return calls;
  }

  private static List<LogicalCall> allIn(Operator statement) {
    List<LogicalCall> calls = new ArrayList<>();
    PlanWalk.expressions(
        statement, call -> calls.add(new LogicalCall(call, statement)), cast -> {});
    return calls;
  }

  String signature() {
    return expression.getSignature();
  }

  String functionClass() {
    return expression.getEvalFunc().getClass().getName();
  }

  void noteConstructor() {
    ConstructorArguments.note(
        expression.getEvalFunc().getClass(), signature(), expression.getFuncSpec());
  }

  List<Operator> arguments() {
    return orNone(expression.getPlan().getSuccessors(expression));
  }

  /** The arguments that are constants other than null, by their positions. */
  Map<Integer, Object> literals() {
    Map<Integer, Object> literals = new HashMap<>();
    List<Operator> arguments = arguments();
    for (int i = 0; i < arguments.size(); i++) {
      Operator argument = arguments.get(i);

      if (argument instanceof ConstantExpression
          && ((ConstantExpression) argument).getValue() != null) {
        literals.put(i, ((ConstantExpression) argument).getValue());
      }
    }
    return literals;
  }

  /** The positions of the arguments that hold nothing but constants and scalar relations. */
  Set<Integer> steadyArguments() {
    List<Operator> arguments = arguments();
    return IntStream.range(0, arguments.size())
        .filter(i -> isSteady(arguments.get(i)))
        .boxed()
        .collect(toSet());
  }

  private static boolean isSteady(Operator value) {
    if (value instanceof CastExpression
        || value instanceof DereferenceExpression
        || value instanceof MapLookupExpression) {
      return value.getPlan().getSuccessors(value).stream().allMatch(LogicalCall::isSteady);
    }
    return value instanceof ConstantExpression || value instanceof ScalarExpression;
  }

  /** Whether the call is nondeterministic, and its rows go on to several statements. */
  boolean drawsBeforeSplit() {
    return Determinism.mayVary(expression.getEvalFunc().getClass())
        && reachable(statement, statement.getPlan()::getSuccessors).stream()
            .anyMatch(LOSplit.class::isInstance);
  }

  /**
   * Pig marks the end of the input by running a FOREACH once more, on nulls. Only FLATTEN removes
   * that row again. And if an earlier step of the task still has rows then, Pig takes the first of
   * them for the mark and drops the rest.
   */
  boolean mayMarkEnd() {
    OperatorPlan plan = statement.getPlan();
    return isFlattened()
        && reachable(statement, each -> startsTask(each) ? null : plan.getPredecessors(each))
            .stream()
            .noneMatch(each -> !each.equals(statement) && holdsRowsBack(each));
  }

  private boolean isFlattened() {
    if (!(statement instanceof LOForEach)) {
      return false;
    }
    LOGenerate generate = (LOGenerate) ((LOForEach) statement).getInnerPlan().getSinks().get(0);
    int column = generate.getOutputPlans().indexOf(expression.getPlan());
    return column >= 0
        && generate.getFlattenFlags()[column]
        && expression.getPlan().getSources().contains(expression);
  }

  private static boolean startsTask(Operator operator) {
    return operator instanceof LOSort
        || operator instanceof LODistinct
        || operator instanceof LOCogroup
        || (operator instanceof LOJoin
            && ((LOJoin) operator).getJoinType() != LOJoin.JOINTYPE.REPLICATED);
  }

  private static boolean holdsRowsBack(Operator operator) {
    if (operator instanceof LOJoin) {
      LOJoin.JOINTYPE type = ((LOJoin) operator).getJoinType();
      return type == LOJoin.JOINTYPE.MERGE || type == LOJoin.JOINTYPE.MERGESPARSE;
    }
    if (operator instanceof LOCogroup) {
      return ((LOCogroup) operator).getGroupType() != LOCogroup.GROUPTYPE.REGULAR;
    }
    return operator instanceof LOStream
        || allIn(operator).stream()
            .anyMatch(call -> call.expression.getEvalFunc().needEndOfAllInputProcessing());
  }
}
