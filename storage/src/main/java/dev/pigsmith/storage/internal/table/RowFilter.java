package dev.pigsmith.storage.internal.table;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.access.PlanWalk;
import dev.pigsmith.udf.spi.PigType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pig.data.DataType;
import org.apache.pig.newplan.logical.expression.AndExpression;
import org.apache.pig.newplan.logical.expression.BinaryExpression;
import org.apache.pig.newplan.logical.expression.CastExpression;
import org.apache.pig.newplan.logical.expression.ConstantExpression;
import org.apache.pig.newplan.logical.expression.EqualExpression;
import org.apache.pig.newplan.logical.expression.GreaterThanEqualExpression;
import org.apache.pig.newplan.logical.expression.GreaterThanExpression;
import org.apache.pig.newplan.logical.expression.IsNullExpression;
import org.apache.pig.newplan.logical.expression.LessThanEqualExpression;
import org.apache.pig.newplan.logical.expression.LessThanExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.NotEqualExpression;
import org.apache.pig.newplan.logical.expression.NotExpression;
import org.apache.pig.newplan.logical.expression.OrExpression;
import org.apache.pig.newplan.logical.expression.ProjectExpression;
import org.apache.pig.newplan.logical.expression.RegexExpression;
import org.apache.pig.newplan.logical.expression.ScalarExpression;
import org.apache.pig.newplan.logical.expression.UnaryExpression;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;
import org.jspecify.annotations.Nullable;

/**
 * Tells from bounds on some rows' values that a script's FILTER keeps none of them. The FILTER
 * stays in the script, so whatever is not understood here only costs time. Rows for which Pig would
 * call a function before it drops them are never ruled out.
 *
 * <p>A condition is a list of an operator and its operands, such as {@code ["<", ["column", 2],
 * ["value", 7]]}, since a plan must hold no object of our classes.
 */
final class RowFilter {
  private static final List<Object> UNKNOWN = Collections.singletonList("unknown");

  /** A condition that calls a function, which may fail or have an effect. An ASSERT is one. */
  private static final List<Object> CALL = Collections.singletonList("call");

  private static final List<Object> CONNECTIVES = Arrays.asList("and", "or", "not");
  private static final List<Object> COMPARISONS = Arrays.asList("==", "<", "matches");

  /** Pig has two engines for MATCHES, which agree on these patterns and on text of one line. */
  private static final Pattern PLAIN_PATTERN = Pattern.compile("(?:[\\w :|-]|\\.\\*?)*+");

  private static final Pattern PLAIN_TEXT = Pattern.compile("[ -~]*+");

  private final IntFunction<@Nullable ValueRange> columns;

  private RowFilter(IntFunction<@Nullable ValueRange> columns) {
    this.columns = columns;
  }

  /**
   * Joins the conditions of all the uses of a LOAD into one.
   *
   * @param columns the column at each place of a row
   */
  static List<Object> of(List<List<LogicalExpression>> uses, int[] columns) throws IOException {
    List<Object> any = node("or");
    for (List<LogicalExpression> conditions : uses) {
      List<Object> all = node("and");
      for (LogicalExpression condition : conditions) {
        all.add(of(condition, columns));
      }
      any.add(all);
    }
    return any;
  }

  private static List<Object> of(LogicalExpression expression, int[] columns) throws IOException {
    boolean joinsConditions =
        expression instanceof AndExpression
            || expression instanceof OrExpression
            || expression instanceof NotExpression;
    if (!joinsConditions && hasCall(expression)) {
      return CALL;
    }
    if (expression instanceof ProjectExpression) {
      ProjectExpression project = (ProjectExpression) expression;
      return project.isRangeOrStarProject() || project.getColNum() >= columns.length
          ? UNKNOWN
          : node("column", columns[project.getColNum()]);
    }
    if (expression instanceof ConstantExpression) {
      Object value = ((ConstantExpression) expression).getValue();
      return value == null || DataType.isComplex(value) ? UNKNOWN : node("value", value);
    }
    if (expression instanceof UnaryExpression) {
      List<Object> operand = of(((UnaryExpression) expression).getExpression(), columns);
      if (expression instanceof CastExpression) {
        return node("cast", operand, expression.getType());
      }
      if (expression instanceof IsNullExpression) {
        return node("null", operand);
      }
      return expression instanceof NotExpression ? node("not", operand) : UNKNOWN;
    }
    return expression instanceof BinaryExpression
        ? binary((BinaryExpression) expression, columns)
        : UNKNOWN;
  }

  /** To Pig a scalar is a call too, but it only reads a value. */
  private static boolean hasCall(LogicalExpression expression) {
    return PlanWalk.reachable(expression, expression.getPlan()::getSuccessors).stream()
        .anyMatch(
            each -> each instanceof UserFuncExpression && !(each instanceof ScalarExpression));
  }

  private static List<Object> binary(BinaryExpression expression, int[] columns)
      throws IOException {
    List<Object> left = of(expression.getLhs(), columns);
    List<Object> right = of(expression.getRhs(), columns);
    if (expression instanceof AndExpression || expression instanceof OrExpression) {
      return node(expression instanceof AndExpression ? "and" : "or", left, right);
    }
    if (expression instanceof EqualExpression || expression instanceof NotEqualExpression) {
      List<Object> equal = node("==", left, right);
      return expression instanceof EqualExpression ? equal : node("not", equal);
    }
    if (expression instanceof LessThanExpression) {
      return node("<", left, right);
    }
    if (expression instanceof GreaterThanExpression) {
      return node("<", right, left);
    }
    if (expression instanceof LessThanEqualExpression) {
      return node("not", node("<", right, left));
    }
    if (expression instanceof GreaterThanEqualExpression) {
      return node("not", node("<", left, right));
    }
    return expression instanceof RegexExpression ? node("matches", left, right) : UNKNOWN;
  }

  private static List<Object> node(Object... parts) {
    return new ArrayList<>(Arrays.asList(parts));
  }

  /**
   * False if the script neither keeps one of the rows nor calls a function for one.
   *
   * @param columns the range of each column, or null where it is unknown
   */
  static boolean mayKeepAny(@Nullable Object filter, IntFunction<@Nullable ValueRange> columns) {
    RowFilter rows = new RowFilter(columns);
    return filter == null || rows.mayBe(true, filter) || rows.mayCall(filter);
  }

  /** Pig evaluates an AND from left to right, and stops at a false operand but not at a null. */
  private boolean mayCall(Object condition) {
    List<?> parts = (List<?>) condition;
    Object operator = parts.get(0);
    if (!CONNECTIVES.contains(operator)) {
      return parts.equals(CALL);
    }
    for (Object operand : parts.subList(1, parts.size())) {
      if (mayCall(operand)) {
        return true;
      }
      if (operator.equals("and") && !mayBe(true, operand) && !mayBeNull(operand)) {
        break;
      }
    }
    return false;
  }

  private boolean mayBeNull(Object condition) {
    List<?> parts = (List<?>) condition;
    Stream<?> operands = parts.stream().skip(1);
    if (CONNECTIVES.contains(parts.get(0))) {
      return operands.anyMatch(this::mayBeNull);
    }
    if (COMPARISONS.contains(parts.get(0))) {
      return operands.map(this::range).anyMatch(range -> range == null || range.mayBeNull);
    }
    return !parts.get(0).equals("null");
  }

  /** A comparison with null is neither true nor false. */
  private boolean mayBe(boolean truth, Object condition) {
    List<?> parts = (List<?>) condition;
    String operator = (String) parts.get(0);
    switch (operator) {
      case "and":
      case "or":
        Stream<?> operands = parts.stream().skip(1);
        return operator.equals("and") == truth
            ? operands.allMatch(operand -> mayBe(truth, operand))
            : operands.anyMatch(operand -> mayBe(truth, operand));
      case "not":
        return mayBe(!truth, parts.get(1));
      case "null":
        ValueRange tested = range(parts.get(1));
        return tested == null || (truth ? tested.mayBeNull : tested.least != null);
      case "==":
      case "<":
      case "matches":
        ValueRange left = range(parts.get(1));
        ValueRange right = range(parts.get(2));
        return left == null || right == null || mayCompare(truth, operator, left, right);
      default:
        return true;
    }
  }

  private static boolean mayCompare(
      boolean truth, String operator, ValueRange left, ValueRange right) {
    if (left.least == null || left.most == null || right.least == null || right.most == null) {
      return false;
    }
    if (left.least.getClass() != right.least.getClass()) {
      return true;
    }
    int lowest = compare(left.least, right.most);
    int highest = compare(left.most, right.least);
    if (operator.equals("==")) {
      return truth ? lowest <= 0 && highest >= 0 : lowest != 0 || highest != 0;
    }
    if (operator.equals("<")) {
      return truth ? lowest < 0 : highest >= 0;
    }
    String text = left.least.toString();
    String pattern = right.least.toString();
    boolean isKnown =
        left.least.equals(left.most)
            && right.least.equals(right.most)
            && PLAIN_TEXT.matcher(text).matches()
            && PLAIN_PATTERN.matcher(pattern).matches();
    return !isKnown || text.matches(pattern) == truth;
  }

  @SuppressWarnings("unchecked") // Both are simple values of one class.
  private static int compare(Object one, Object other) {
    return ((Comparable<Object>) one).compareTo(other);
  }

  private @Nullable ValueRange range(Object operand) {
    List<?> parts = (List<?>) operand;
    switch ((String) parts.get(0)) {
      case "column":
        return columns.apply((Integer) parts.get(1));
      case "value":
        return ValueRange.of(parts.get(1));
      case "cast":
        ValueRange before = range(parts.get(1));
        return before == null
            ? null
            : before.as(PigType.of(Schemas.field(null, (Byte) parts.get(2))));
      default:
        return null;
    }
  }
}
