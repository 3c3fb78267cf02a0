package dev.pigsmith.udf.internal.operators;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.TypedFunction;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.spi.KitCopies;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.POStatus;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.Result;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.ConstantExpression;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.ExpressionOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POProject;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POUserFunc;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.builtin.MonitoredUDF;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.plan.OperatorKey;
import org.jspecify.annotations.Nullable;

/**
 * A FOREACH without FLATTEN that calls the kit's functions itself. Pig's operators wrap each value
 * in an object and report progress at each step, which takes twice as long as most functions do.
 */
final class DirectForEach extends POForEach {
  private static final long serialVersionUID = 1L;

  private transient Expression @Nullable [] columns;

  private interface Expression {
    @Nullable Object of(Tuple row) throws IOException;
  }

  private DirectForEach(POForEach foreach) {
    super(
        OperatorKey.genOpKey(foreach.getOperatorKey().scope),
        foreach.getRequestedParallelism(),
        foreach.getInputPlans(),
        foreach.getToBeFlattened());
  }

  /** Null unless each column is one expression, and some column is a call of the kit's. */
  static @Nullable DirectForEach inPlaceOf(POForEach foreach) {
    boolean isPlain =
        !foreach.isAccumulative()
            && !foreach.getToBeFlattened().contains(true)
            && foreach.getInputPlans().stream()
                .flatMap(column -> StreamSupport.stream(column.spliterator(), false))
                .allMatch(DirectForEach::givesOneValue);
    return isPlain && Arrays.stream(foreach.getPlanLeafOps()).anyMatch(DirectForEach::isDirectCall)
        ? new DirectForEach(foreach)
        : null;
  }

  private static boolean givesOneValue(PhysicalOperator operator) {
    if (operator instanceof POProject) {
      return operator.getClass() == POProject.class && !((POProject) operator).isOverloaded();
    }
    return operator instanceof ExpressionOperator
        && !(operator instanceof POUserFunc
            && ((POUserFunc) operator).needEndOfAllInputProcessing());
  }

  private static boolean isDirectCall(PhysicalOperator operator) {
    Object function = operator instanceof POUserFunc ? ((POUserFunc) operator).getFunc() : null;
    return KitCopies.isInstance(function, TypedFunction.class)
        && !requireNonNull(function).getClass().isAnnotationPresent(MonitoredUDF.class)
        && !Replacements.inputs(operator).isEmpty()
        && Replacements.inputs(operator).stream()
            .noneMatch(input -> input instanceof POProject && ((POProject) input).isProjectToEnd());
  }

  @Override
  public Result getNextTuple() throws ExecException {
    if (columns == null) {
      columns =
          Arrays.stream(getPlanLeafOps()).map(DirectForEach::compile).toArray(Expression[]::new);
    }
    Result input = processInput();
    while (input.returnStatus == POStatus.STATUS_NULL) {
      input = processInput();
    }
    if (input.returnStatus != POStatus.STATUS_OK) {
      return input;
    }
    try {
      return new Result(POStatus.STATUS_OK, evaluate(columns, (Tuple) input.result));
    } catch (ExecException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new ExecException("Error while executing ForEach at " + getOriginalLocations(), e);
    }
  }

  private static Tuple evaluate(Expression[] expressions, Tuple row) throws IOException {
    List<@Nullable Object> values = new ArrayList<>(expressions.length);
    for (Expression each : expressions) {
      values.add(each.of(row));
    }
    return Values.tupleOf(values);
  }

  private static Expression compile(PhysicalOperator operator) {
    List<PhysicalOperator> inputs = Replacements.inputs(operator);
    if (operator instanceof ConstantExpression) {
      Object value = ((ConstantExpression) operator).getValue();
      return row -> value;
    }
    if (operator instanceof POProject
        && inputs.isEmpty()
        && !((POProject) operator).isProjectToEnd()
        && ((POProject) operator).getColumns().size() == 1) {
      int column = ((POProject) operator).getColumns().get(0);
      return row -> Replacements.field(row, column, operator);
    }
    if (isDirectCall(operator)) {
      org.apache.pig.EvalFunc<?> function = ((POUserFunc) operator).getFunc();
      Replacements.prepare(function);
      Expression[] arguments =
          inputs.stream().map(DirectForEach::compile).toArray(Expression[]::new);
      return row -> function.exec(evaluate(arguments, row));
    }
    PhysicalOperator[] roots = roots(operator).toArray(PhysicalOperator[]::new);
    return row -> {
      for (PhysicalOperator root : roots) {
        root.attachInput(row);
      }
      Result value = operator.getNext(operator.getResultType());
      if (value.returnStatus != POStatus.STATUS_OK && value.returnStatus != POStatus.STATUS_NULL) {
        throw new ExecException(operator.name() + " gave no value: " + value.result);
      }
      return value.result;
    };
  }

  private static Stream<PhysicalOperator> roots(PhysicalOperator operator) {
    List<PhysicalOperator> inputs = Replacements.inputs(operator);
    return inputs.isEmpty() ? Stream.of(operator) : inputs.stream().flatMap(DirectForEach::roots);
  }
}
