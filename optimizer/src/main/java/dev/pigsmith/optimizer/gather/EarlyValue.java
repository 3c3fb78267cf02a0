package dev.pigsmith.optimizer.gather;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.optimizer.plan.Operators;
import java.util.Collections;
import java.util.List;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.POStatus;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.Result;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.ExpressionOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhyPlanVisitor;
import org.apache.pig.data.Tuple;

/**
 * Stands in an expression for a part of it that a {@link RowGatherer} has computed for this row.
 */
final class EarlyValue extends ExpressionOperator {
  private static final long serialVersionUID = 1L;

  /** The step that computes it. */
  final int step;

  private final WaitingRow.Current current;

  EarlyValue(PhysicalOperator replaced, int step, WaitingRow.Current current) {
    super(Operators.keyBeside(replaced));
    this.step = step;
    this.current = current;
    setResultType(replaced.getResultType());
  }

  /** Once for each row, since Pig asks again to learn that there is no more. */
  private Result next() throws ExecException {
    if (!isInputAttached()) {
      return new Result(POStatus.STATUS_EOP, null);
    }
    detachInput();
    return new Result(POStatus.STATUS_OK, requireNonNull(current.row).value(step));
  }

  @Override
  public Result getNextBoolean() throws ExecException {
    return next();
  }

  @Override
  public Result getNextInteger() throws ExecException {
    return next();
  }

  @Override
  public Result getNextLong() throws ExecException {
    return next();
  }

  @Override
  public Result getNextFloat() throws ExecException {
    return next();
  }

  @Override
  public Result getNextDouble() throws ExecException {
    return next();
  }

  @Override
  public Result getNextBigInteger() throws ExecException {
    return next();
  }

  @Override
  public Result getNextBigDecimal() throws ExecException {
    return next();
  }

  @Override
  public Result getNextDateTime() throws ExecException {
    return next();
  }

  @Override
  public Result getNextDataByteArray() throws ExecException {
    return next();
  }

  @Override
  public Result getNextString() throws ExecException {
    return next();
  }

  @Override
  public Result getNextMap() throws ExecException {
    return next();
  }

  @Override
  public Result getNextTuple() throws ExecException {
    return next();
  }

  @Override
  public Result getNextDataBag() throws ExecException {
    return next();
  }

  @Override
  protected List<ExpressionOperator> getChildExpressions() {
    return Collections.emptyList();
  }

  @Override
  public void visit(PhyPlanVisitor visitor) {}

  @Override
  public boolean supportsMultipleInputs() {
    return false;
  }

  @Override
  public String name() {
    return "EarlyValue(" + step + ") - " + getOperatorKey();
  }

  @Override
  public Tuple illustratorMarkup(Object in, Object out, int equivalenceClass) {
    return (Tuple) out;
  }
}
