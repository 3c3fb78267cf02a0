package dev.pigsmith.udf.access;

import static dev.pigsmith.udf.access.PlanWalk.orNone;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pig.impl.builtin.IdentityColumn;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.OperatorPlan;
import org.apache.pig.newplan.logical.expression.BinCondExpression;
import org.apache.pig.newplan.logical.expression.CastExpression;
import org.apache.pig.newplan.logical.expression.ConstantExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;
import org.apache.pig.newplan.logical.expression.MapLookupExpression;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;
import org.apache.pig.newplan.logical.relational.LOCogroup;
import org.apache.pig.newplan.logical.relational.LOCross;
import org.apache.pig.newplan.logical.relational.LOJoin;
import org.apache.pig.newplan.logical.relational.LOSplitOutput;
import org.apache.pig.newplan.logical.relational.LOUnion;
import org.apache.pig.newplan.logical.relational.LogicalRelationalOperator;
import org.apache.pig.newplan.logical.relational.LogicalSchema;
import org.apache.pig.newplan.logical.relational.LogicalSchema.LogicalFieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * Traces the values of a logical plan back to where they were made. Pig numbers each field with a
 * uid, and most statements keep it. This class links the new uids that are only copies of others.
 *
 * <p>It deals in leaves: the fields that have no declared members, in the order of their schema.
 */
public final class ValueLineage {
  private final Map<Long, Set<Long>> copiedFrom = new HashMap<>();

  public ValueLineage(OperatorPlan plan) {
    try {
      for (Operator statement : (Iterable<Operator>) plan::getOperators) {
        linkFields((LogicalRelationalOperator) statement);
        for (LogicalExpression expression : PlanWalk.expressions(statement)) {
          for (Operator operand : passedOn(expression)) {
            link(leaves(expression), leaves(operand));
          }
        }
      }
    } catch (FrontendException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the uids under which a leaf's values were made. After a UNION there are several. */
  public Set<Long> origins(long uid) {
    Set<Long> origins = new HashSet<>();
    Set<Long> seen = new HashSet<>();
    List<Long> waiting = new ArrayList<>(Collections.singleton(uid));
    while (!waiting.isEmpty()) {
      Long each = waiting.remove(waiting.size() - 1);
      Set<Long> earlier = copiedFrom.get(each);
      if (earlier == null) {
        origins.add(each);
      } else if (seen.add(each)) {
        waiting.addAll(earlier);
      }
    }
    return origins;
  }

  /** Returns the uids of the leaves of an expression's value, or of a statement's rows. */
  public static List<Long> leaves(Operator operator) {
    List<Long> uids = new ArrayList<>();
    try {
      if (operator instanceof LogicalExpression) {
        addLeaves(((LogicalExpression) operator).getFieldSchema(), uids);
      } else {
        LogicalSchema row = ((LogicalRelationalOperator) operator).getSchema();
        orNone(row == null ? null : row.getFields()).forEach(field -> addLeaves(field, uids));
      }
    } catch (FrontendException e) {
      throw new UncheckedIOException(e);
    }
    return uids;
  }

  private static void addLeaves(@Nullable LogicalFieldSchema field, List<Long> uids) {
    if (field != null && field.schema != null && field.schema.size() > 0) {
      field.schema.getFields().forEach(member -> addLeaves(member, uids));
    } else if (field != null) {
      uids.add(field.uid);
    }
  }

  private void linkFields(LogicalRelationalOperator statement) {
    List<Operator> inputs = orNone(statement.getPlan().getPredecessors(statement));
    if (statement instanceof LOUnion || statement instanceof LOSplitOutput) {
      inputs.forEach(input -> link(leaves(statement), leaves(input)));
    } else if (statement instanceof LOJoin || statement instanceof LOCross) {
      link(leaves(statement), leavesOfAll(inputs));
    } else if (statement instanceof LOCogroup) {
      for (int i = 0; i < inputs.size(); i++) {
        List<Operator> keysAndBags = new ArrayList<>();
        for (LogicalExpressionPlan key : ((LOCogroup) statement).getExpressionPlans().get(i)) {
          keysAndBags.addAll(key.getSources());
        }
        keysAndBags.addAll(inputs);
        link(leaves(statement), leavesOfAll(keysAndBags));
      }
    }
  }

  /** Returns the leaves of several operators, one after the other. */
  public static List<Long> leavesOfAll(List<Operator> operators) {
    List<Long> uids = new ArrayList<>();
    operators.forEach(operator -> uids.addAll(leaves(operator)));
    return uids;
  }

  /** Returns the operands whose values an expression gives as they are. */
  private static List<Operator> passedOn(LogicalExpression expression) throws FrontendException {
    List<Operator> operands = new ArrayList<>();
    if (expression instanceof BinCondExpression) {
      operands.add(((BinCondExpression) expression).getLhs());
      operands.add(((BinCondExpression) expression).getRhs());
      operands.removeIf(ValueLineage::isNull);
    } else if (expression instanceof MapLookupExpression
        || (expression instanceof UserFuncExpression
            && ((UserFuncExpression) expression).getEvalFunc() instanceof IdentityColumn)) {
      operands.addAll(expression.getPlan().getSuccessors(expression));
    }
    return operands;
  }

  private static boolean isNull(Operator value) {
    return value instanceof CastExpression
        ? isNull(value.getPlan().getSuccessors(value).get(0))
        : value instanceof ConstantExpression && ((ConstantExpression) value).getValue() == null;
  }

  /**
   * Links leaf to leaf. Shapes differ only where a schema is unknown, and nothing is linked then.
   */
  private void link(List<Long> copies, List<Long> originals) {
    for (int i = 0; copies.size() == originals.size() && i < copies.size(); i++) {
      if (!originals.get(i).equals(copies.get(i))) {
        copiedFrom.computeIfAbsent(copies.get(i), uid -> new HashSet<>()).add(originals.get(i));
      }
    }
  }
}
