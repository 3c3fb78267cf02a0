package dev.pigsmith.optimizer.expression;

import static dev.pigsmith.optimizer.expression.ExpressionCompiler.give;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.BinaryComparisonOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.EqualToExpr;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.GTOrEqualToExpr;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.GreaterThanExpr;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.LTOrEqualToExpr;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.LessThanExpr;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.NotEqualToExpr;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POAnd;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POBinCond;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POIsNull;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.PONot;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POOr;
import org.apache.pig.data.DataType;
import org.jspecify.annotations.Nullable;

/** Pig's comparisons of simple values, IS NULL, its logic with nulls, and {@code ?:}. */
final class Conditions {
  private static final Map<Class<?>, IntPredicate> COMPARISONS = new HashMap<>();

  static {
    COMPARISONS.put(EqualToExpr.class, order -> order == 0);
    COMPARISONS.put(NotEqualToExpr.class, order -> order != 0);
    COMPARISONS.put(LessThanExpr.class, order -> order < 0);
    COMPARISONS.put(LTOrEqualToExpr.class, order -> order <= 0);
    COMPARISONS.put(GreaterThanExpr.class, order -> order > 0);
    COMPARISONS.put(GTOrEqualToExpr.class, order -> order >= 0);
  }

  private Conditions() {}

  /** Null for any other operator or type. */
  static @Nullable RowExpression compile(PhysicalOperator operator, ExpressionCompiler compiler)
      throws IOException {
    Class<?> kind = operator.getClass();
    if (COMPARISONS.containsKey(kind)) {
      return comparison((BinaryComparisonOperator) operator, COMPARISONS.get(kind), compiler);
    } else if (kind == POAnd.class || kind == POOr.class) {
      return logic((BinaryComparisonOperator) operator, kind == POOr.class, compiler);
    } else if (kind == POBinCond.class) {
      return choice((POBinCond) operator, compiler);
    } else if (kind == PONot.class) {
      RowExpression operand = compiler.compileCondition(((PONot) operator).getExpr());
      return row -> {
        Boolean value = (Boolean) operand.of(row);
        return value == null ? null : Boolean.valueOf(!value);
      };
    } else if (kind == POIsNull.class
        && give(((POIsNull) operator).getOperandType(), ((POIsNull) operator).getExpr())) {
      RowExpression operand = compiler.compile(((POIsNull) operator).getExpr());
      return row -> operand.of(row) == null;
    }
    return null;
  }

  /** Both sides are computed, even if the left is null. */
  @SuppressWarnings("unchecked") // Both have one class, or Pig's operator would fail as this does.
  private static @Nullable RowExpression comparison(
      BinaryComparisonOperator operator, IntPredicate holds, ExpressionCompiler compiler)
      throws IOException {
    byte type = operator.getOperandType();
    boolean isOrdered =
        DataType.isNumberType(type) || type == DataType.CHARARRAY || type == DataType.DATETIME;
    if (!isOrdered || !give(type, operator.getLhs(), operator.getRhs())) {
      return null;
    }
    RowExpression left = compiler.compile(operator.getLhs());
    RowExpression right = compiler.compile(operator.getRhs());
    boolean ifLess = holds.test(-1);
    boolean ifEqual = holds.test(0);
    boolean ifGreater = holds.test(1);
    return row -> {
      Object a = left.of(row);
      Object b = right.of(row);
      if (a == null || b == null) {
        return null;
      }
      int order = ((Comparable<Object>) a).compareTo(b);
      return order < 0 ? ifLess : order == 0 ? ifEqual : ifGreater;
    };
  }

  /**
   * Compiles AND or OR. {@code deciding} is the value of one side that settles the result: true for
   * OR, and false for AND.
   */
  private static RowExpression logic(
      BinaryComparisonOperator operator, boolean deciding, ExpressionCompiler compiler)
      throws IOException {
    RowExpression left = compiler.compileCondition(operator.getLhs());
    RowExpression right = compiler.compileCondition(operator.getRhs());
    return row -> {
      Boolean a = (Boolean) left.of(row);
      if (a != null && a == deciding) {
        return a;
      }
      Boolean b = (Boolean) right.of(row);
      return (a == null && b != null && b != deciding) ? null : b;
    };
  }

  private static @Nullable RowExpression choice(POBinCond choice, ExpressionCompiler compiler)
      throws IOException {
    if (!give(choice.getResultType(), choice.getLhs(), choice.getRhs())) {
      return null;
    }
    RowExpression condition = compiler.compileCondition(choice.getCond());
    RowExpression ifTrue = compiler.compile(choice.getLhs());
    RowExpression ifFalse = compiler.compile(choice.getRhs());
    return row -> {
      Boolean holds = (Boolean) condition.of(row);
      return holds == null ? null : (holds ? ifTrue : ifFalse).of(row);
    };
  }
}
