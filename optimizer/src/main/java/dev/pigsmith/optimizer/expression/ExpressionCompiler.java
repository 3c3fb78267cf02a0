package dev.pigsmith.optimizer.expression;

import static dev.pigsmith.udf.access.PlanWalk.inputs;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.optimizer.plan.Operators;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.access.PlanWalk;
import dev.pigsmith.udf.support.OptimizerProtocol;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.ConstantExpression;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.ExpressionOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POCast;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POMapLookUp;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POProject;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POUserFunc;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.builtin.Distinct;
import org.apache.pig.builtin.MonitoredUDF;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Turns Pig's expressions into plain calls. Its operators wrap each value in an object and report
 * progress at each step, which takes longer than most of them do. An operator or a type that is not
 * listed here, in {@link Arithmetic}, {@link Conditions} or {@link Conversions} is run by Pig, with
 * everything below it.
 */
public final class ExpressionCompiler {
  /** For each field, the type to which every reader casts its text, or else BYTEARRAY. */
  private final Map<Integer, Byte> readAs = new HashMap<>();

  private boolean readsWholeRows;
  private boolean hasEffects;

  /** Why these plans cannot be compiled: they do not give exactly one value for each row. */
  public static Optional<String> obstacleIn(List<PhysicalPlan> plans) {
    return plans.stream()
        .flatMap(PlanWalk::operators)
        .map(ExpressionCompiler::obstacleOf)
        .filter(Objects::nonNull)
        .findFirst();
  }

  private static @Nullable String obstacleOf(PhysicalOperator operator) {
    if (operator instanceof POUserFunc && ((POUserFunc) operator).needEndOfAllInputProcessing()) {
      return "a function in it gives rows at the end of the input";
    }
    boolean isNested =
        operator instanceof POProject
            ? operator.getClass() != POProject.class || ((POProject) operator).isOverloaded()
            : !(operator instanceof ExpressionOperator);
    return isNested ? "it has nested statements" : null;
  }

  /** Compiles each plan. None may have an {@linkplain #obstacleIn obstacle}. */
  public RowExpression[] compile(List<PhysicalPlan> plans) throws IOException {
    return compileEach(plans.stream().map(plan -> plan.getLeaves().get(0)).collect(toList()));
  }

  /** Whether what has been compiled may call a function, count a warning, or fail on a value. */
  public boolean hasEffects() {
    return hasEffects;
  }

  /**
   * The fields that what has been compiled only casts from text, each with its one type. It gives
   * the same values if such a field has that type already.
   */
  public Map<Integer, Byte> fieldsThatAreOnlyCast() {
    Map<Integer, Byte> cast = new HashMap<>(readAs);
    cast.values().removeIf(type -> readsWholeRows || type == DataType.BYTEARRAY);
    return cast;
  }

  private RowExpression[] compileEach(List<PhysicalOperator> operators) throws IOException {
    RowExpression[] expressions = new RowExpression[operators.size()];
    for (int i = 0; i < expressions.length; i++) {
      expressions[i] = compile(operators.get(i));
    }
    return expressions;
  }

  /** Compiles an operator whose value is wanted in its own type. */
  public RowExpression compile(PhysicalOperator operator) throws IOException {
    return compile(operator, operator.getResultType());
  }

  /** A condition is asked for a boolean, though MATCHES, for one, declares another type. */
  public RowExpression compileCondition(PhysicalOperator operator) throws IOException {
    return compile(operator, DataType.BOOLEAN);
  }

  private RowExpression compile(PhysicalOperator operator, byte wanted) throws IOException {
    RowExpression known = give(wanted, operator) ? compileKnown(operator) : null;
    if (known != null) {
      return known;
    }
    hasEffects = true;
    PlanWalk.roots(operator).forEach(this::noteRead);
    return byPig(operator, wanted);
  }

  private @Nullable RowExpression compileKnown(PhysicalOperator operator) throws IOException {
    if (operator instanceof ConstantExpression) {
      Object value = ((ConstantExpression) operator).getValue();
      return row -> value;
    } else if (fieldOf(operator) >= 0) {
      noteRead(operator);
      return field(operator);
    } else if (columnOf(operator) >= 0) {
      return fieldOfTuple(operator);
    } else if (operator.getClass() == POUserFunc.class) {
      return call((POUserFunc) operator);
    } else if (operator.getClass() == POMapLookUp.class) {
      return lookUp((POMapLookUp) operator);
    } else if (operator.getClass() == POCast.class) {
      return Conversions.compile((POCast) operator, this);
    }
    RowExpression arithmetic = Arithmetic.compile(operator, this);
    return arithmetic != null ? arithmetic : Conditions.compile(operator, this);
  }

  /** The position of the row's field that the operator reads, or -1 if it does anything else. */
  public static int fieldOf(PhysicalOperator operator) {
    return inputs(operator).isEmpty() ? columnOf(operator) : -1;
  }

  /** The one column that the operator takes from a row or from its operand, or else -1. */
  private static int columnOf(PhysicalOperator operator) {
    boolean takesOne =
        operator.getClass() == POProject.class
            && !((POProject) operator).isProjectToEnd()
            && ((POProject) operator).getColumns().size() == 1;
    return takesOne ? ((POProject) operator).getColumns().get(0) : -1;
  }

  /** Pig deals with a row that is too short, and with a value that is no bag or tuple after all. */
  static RowExpression field(PhysicalOperator projection) {
    int column = columnOf(projection);
    RowExpression pigs =
        row -> {
          projection.attachInput(row);
          return Operators.valueOf(projection);
        };
    byte type = projection.getResultType();
    if (type == DataType.BAG || type == DataType.TUPLE) {
      Class<?> expected = Operators.classOf(projection);
      return row ->
          column < row.size() && expected.isInstance(row.get(column))
              ? row.get(column)
              : pigs.of(row);
    }
    return row -> column < row.size() ? row.get(column) : pigs.of(row);
  }

  /** Compiles {@code t.x}, unless x is a bag, which Pig reads by other rules. */
  private @Nullable RowExpression fieldOfTuple(PhysicalOperator projection) throws IOException {
    PhysicalOperator source = inputs(projection).get(0);
    if (!give(DataType.TUPLE, source) || give(DataType.BAG, projection)) {
      return null;
    }
    // A tuple that is too short counts a warning.
    hasEffects = true;
    RowExpression tuple = compile(source);
    RowExpression field = field(projection);
    return row -> {
      Tuple fields = (Tuple) tuple.of(row);
      return fields == null ? null : field.of(fields);
    };
  }

  private @Nullable RowExpression call(POUserFunc call) throws IOException {
    List<PhysicalOperator> given = inputs(call);
    // Pig hands the whole row to a call without arguments, and spreads a range over several.
    if (given.isEmpty()
        || given.stream()
            .anyMatch(each -> each instanceof POProject && ((POProject) each).isProjectToEnd())) {
      return null;
    }
    hasEffects = true;
    RowExpression[] arguments = compileEach(given);
    org.apache.pig.EvalFunc<?> function = call.getFunc();
    if (function.getClass() == Distinct.Final.class) {
      return row -> NestedDistinct.merged((DataBag) arguments[0].of(row));
    }
    if (OptimizerProtocol.isKnown(function)
        && !function.getClass().isAnnotationPresent(MonitoredUDF.class)) {
      Operators.prepare(function);
      Object keepsNoTuple =
          OptimizerProtocol.entries(function).get(OptimizerProtocol.KEEPS_NO_TUPLE);
      return keepsNoTuple != null && ((BooleanSupplier) keepsNoTuple).getAsBoolean()
          ? onOneTuple(function, given, arguments)
          : row -> function.exec(Values.tupleOf(RowExpression.evaluate(arguments, row)));
    }
    return row -> {
      call.attachInput(Values.tupleOf(RowExpression.evaluate(arguments, row)));
      return Operators.valueOf(call);
    };
  }

  /** Calls a function without making a tuple of arguments for each row. */
  private static RowExpression onOneTuple(
      org.apache.pig.EvalFunc<?> function,
      List<PhysicalOperator> operators,
      RowExpression[] arguments) {
    List<@Nullable Object> values = new ArrayList<>();
    for (PhysicalOperator each : operators) {
      values.add(
          each instanceof ConstantExpression ? ((ConstantExpression) each).getValue() : null);
    }
    int[] varying =
        IntStream.range(0, arguments.length)
            .filter(i -> !(operators.get(i) instanceof ConstantExpression))
            .toArray();
    Tuple given = Values.tupleOf(values);
    return row -> {
      for (int i : varying) {
        values.set(i, arguments[i].of(row));
      }
      return function.exec(given);
    };
  }

  private @Nullable RowExpression lookUp(POMapLookUp lookUp) throws IOException {
    PhysicalOperator source = inputs(lookUp).get(0);
    if (!give(DataType.MAP, source)) {
      return null;
    }
    RowExpression map = compile(source);
    String key = lookUp.getLookUpKey();
    return row -> {
      Map<?, ?> entries = (Map<?, ?>) map.of(row);
      return entries == null ? null : entries.get(key);
    };
  }

  /** Pig asks an operand for the type that it needs, which need not be the operand's own. */
  static boolean give(byte type, PhysicalOperator... operands) {
    return Arrays.stream(operands).allMatch(operand -> operand.getResultType() == type);
  }

  static RowExpression byPig(PhysicalOperator operator, byte wanted) {
    PhysicalOperator[] roots = PlanWalk.roots(operator).toArray(PhysicalOperator[]::new);
    return row -> {
      for (PhysicalOperator root : roots) {
        root.attachInput(row);
      }
      return Operators.valueOf(operator, wanted);
    };
  }

  void noteEffect() {
    hasEffects = true;
  }

  void noteRead(int field, byte type) {
    readAs.merge(field, type, (a, b) -> a.equals(b) ? a : Byte.valueOf(DataType.BYTEARRAY));
  }

  private void noteRead(PhysicalOperator root) {
    if (fieldOf(root) >= 0) {
      noteRead(fieldOf(root), DataType.BYTEARRAY);
    } else {
      readsWholeRows |= !(root instanceof ConstantExpression);
    }
  }
}
