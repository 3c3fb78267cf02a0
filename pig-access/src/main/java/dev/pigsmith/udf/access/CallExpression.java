package dev.pigsmith.udf.access;

import static dev.pigsmith.udf.access.PlanWalk.orNone;
import static dev.pigsmith.udf.access.PlanWalk.reachable;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.pig.impl.PigContext;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.OperatorPlan;
import org.apache.pig.newplan.logical.expression.CastExpression;
import org.apache.pig.newplan.logical.expression.ConstantExpression;
import org.apache.pig.newplan.logical.expression.DereferenceExpression;
import org.apache.pig.newplan.logical.expression.MapLookupExpression;
import org.apache.pig.newplan.logical.expression.ProjectExpression;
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
public final class CallExpression {
  private final UserFuncExpression expression;

  private final Operator statement;

  private CallExpression(UserFuncExpression expression, Operator statement) {
    this.expression = expression;
    this.statement = statement;
  }

  public static List<CallExpression> allIn(OperatorPlan plan) {
    List<CallExpression> calls = new ArrayList<>();
    plan.getOperators().forEachRemaining(statement -> calls.addAll(allIn(statement)));
    return calls;
  }

  private static List<CallExpression> allIn(Operator statement) {
    List<CallExpression> calls = new ArrayList<>();
    PlanWalk.expressions(
        statement, call -> calls.add(new CallExpression(call, statement)), cast -> {});
    return calls;
  }

  public String signature() {
    return expression.getSignature();
  }

  public UserFuncExpression expression() {
    return expression;
  }

  /** Returns the operator of the script's own plan, and not of a FOREACH's, that holds the call. */
  public Operator statement() {
    return statement;
  }

  public Class<?> function() {
    return expression.getEvalFunc().getClass();
  }

  /**
   * Returns the function's simple name if Pig or Pigsmith provides it, and otherwise an empty text.
   */
  public String builtinName() {
    return builtinName(function());
  }

  static String builtinName(Class<?> function) {
    return function.getName().matches("(org\\.apache\\.pig\\.builtin|dev\\.pigsmith)\\..*")
        ? function.getSimpleName()
        : "";
  }

  /** Returns the name that a DEFINE or a REGISTER gave the function, or else its class's. */
  public String name(PigContext pig) {
    return DefinedFunctions.in(pig).entrySet().stream()
        .filter(alias -> expression.isViaDefine())
        .filter(alias -> alias.getValue().equals(expression.getFuncSpec()))
        .map(Map.Entry::getKey)
        .sorted()
        .findFirst()
        .orElse(function().getSimpleName());
  }

  public List<Operator> arguments() {
    return orNone(expression.getPlan().getSuccessors(expression));
  }

  /** The arguments that are constants other than null, by their positions. */
  public Map<Integer, Object> literals() {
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
  public Set<Integer> constantArguments() {
    return positionsOf(CallExpression::isConstant);
  }

  /** The positions of the arguments that read a field of the row, at any depth. */
  public Set<Integer> rowArguments() {
    return positionsOf(
        argument ->
            reachable(argument, argument.getPlan()::getSuccessors).stream()
                .anyMatch(ProjectExpression.class::isInstance));
  }

  private Set<Integer> positionsOf(Predicate<Operator> holds) {
    List<Operator> arguments = arguments();
    return IntStream.range(0, arguments.size())
        .filter(i -> holds.test(arguments.get(i)))
        .boxed()
        .collect(toSet());
  }

  private static boolean isConstant(Operator value) {
    if (value instanceof CastExpression
        || value instanceof DereferenceExpression
        || value instanceof MapLookupExpression) {
      return value.getPlan().getSuccessors(value).stream().allMatch(CallExpression::isConstant);
    }
    return value instanceof ConstantExpression || value instanceof ScalarExpression;
  }

  /** Whether the rows of the call's statement go on to several statements. */
  public boolean feedsASplit() {
    return reachable(statement, statement.getPlan()::getSuccessors).stream()
        .anyMatch(LOSplit.class::isInstance);
  }

  /**
   * Pig marks the end of the input by running a FOREACH once more, on nulls. Only FLATTEN removes
   * that row again. And if an earlier step of the task still has rows then, Pig takes the first of
   * them for the mark and drops the rest.
   */
  public boolean mayMarkEnd() {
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
