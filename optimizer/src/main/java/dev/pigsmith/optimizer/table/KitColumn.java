package dev.pigsmith.optimizer.table;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.optimizer.expression.ExpressionCompiler;
import dev.pigsmith.optimizer.plan.Operators;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.access.PlanWalk;
import dev.pigsmith.udf.support.OptimizerProtocol;
import dev.pigsmith.udf.support.Warnings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.apache.pig.PigWarning;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POProject;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POUserFunc;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** An aggregate on the kit, whose states the table holds through the {@link OptimizerProtocol}. */
@SuppressWarnings("unchecked") // The protocol gives the types.
final class KitColumn implements TableColumn {
  private static final long serialVersionUID = 1L;
  private static final Tuple NO_SCALARS = Values.tuple();

  private final PhysicalPlan plan;
  private final POUserFunc call;
  private final boolean hasScalars;

  /** The fields of a row that the call's bags hold, side by side; null for the row as it is. */
  private final int @Nullable [] fields;

  private transient @Nullable Tuple projected;
  private transient @Nullable Function<Tuple, Object> newState;
  private transient @Nullable BooleanSupplier hasFixedSize;

  private KitColumn(
      PhysicalPlan plan, POUserFunc call, boolean hasScalars, int @Nullable [] fields) {
    this.plan = plan;
    this.call = call;
    this.hasScalars = hasScalars;
    this.fields = fields;
  }

  /** Null unless the call is a first stage of the kit's, on columns that are known. */
  static @Nullable KitColumn of(PhysicalPlan plan, POUserFunc call) {
    if (!OptimizerProtocol.entries(call.getFunc()).containsKey(OptimizerProtocol.NEW_STATE)) {
      return null;
    }
    List<PhysicalOperator> arguments = PlanWalk.inputs(call);
    List<PhysicalOperator> bags =
        arguments.stream().filter(each -> each.getResultType() == DataType.BAG).collect(toList());
    boolean hasScalars = bags.size() < arguments.size();
    if (bags.size() == 1 && isWholeRow(bags.get(0))) {
      return new KitColumn(plan, call, hasScalars, null);
    }
    List<Integer> fields = new ArrayList<>();
    for (PhysicalOperator bag : bags) {
      Schema input = call.getFunc().getInputSchema();
      Schema columns =
          input == null ? null : Schemas.columns(input.getFields().get(arguments.indexOf(bag)));
      if (columns != null && isWholeRow(bag)) {
        IntStream.range(0, columns.size()).forEach(fields::add);
      } else if (bag instanceof POProject
          && !((POProject) bag).isProjectToEnd()
          && !isWholeRow(bag)
          && isWholeRow(bag.getInputs().get(0))) {
        fields.addAll(((POProject) bag).getColumns());
      } else {
        return null;
      }
    }
    return new KitColumn(
        plan, call, hasScalars, fields.stream().mapToInt(field -> field).toArray());
  }

  private static boolean isWholeRow(PhysicalOperator bag) {
    return ExpressionCompiler.fieldOf(bag) == StateTable.BAG;
  }

  @Override
  public Object start(@Nullable Object key, Tuple firstRow) throws ExecException {
    if (newState == null) {
      Operators.prepare(call.getFunc());
      Map<?, ?> protocol = OptimizerProtocol.entries(call.getFunc());
      hasFixedSize = (BooleanSupplier) protocol.get(OptimizerProtocol.HAS_FIXED_SIZE);
      newState =
          (Function<Tuple, Object>) requireNonNull(protocol.get(OptimizerProtocol.NEW_STATE));
    }
    return newState.apply(hasScalars ? scalars(StateTable.groupOf(key, firstRow)) : NO_SCALARS);
  }

  /** The call's arguments, without its bags. */
  private Tuple scalars(Tuple group) throws ExecException {
    plan.attachInput(group);
    List<@Nullable Object> values = new ArrayList<>();
    for (PhysicalOperator argument : call.getInputs()) {
      if (argument.getResultType() != DataType.BAG) {
        values.add(Operators.valueOf(argument));
      }
    }
    return Values.tupleOf(values);
  }

  @Override
  public long add(Object state, @Nullable Object key, Tuple row) throws ExecException {
    // An aggregate may change the row that it is given.
    if (fields != null && (projected == null || projected.size() != fields.length)) {
      projected = TupleFactory.getInstance().newTuple(fields.length);
    }
    Tuple given = fields == null ? row : requireNonNull(projected);
    for (int i = 0; fields != null && i < fields.length; i++) {
      given.set(i, fields[i] < row.size() ? row.get(fields[i]) : missingField());
    }
    return ((ToLongFunction<Tuple>) state).applyAsLong(given);
  }

  private @Nullable Object missingField() {
    Warnings.count(call, "A row lacks a field.", PigWarning.ACCESSING_NON_EXISTENT_FIELD);
    return null;
  }

  @Override
  public boolean mayHideMemory() {
    return hasFixedSize == null || !hasFixedSize.getAsBoolean();
  }

  @Override
  public long bytesIfDue(Object state) {
    return 0;
  }

  @Override
  public @Nullable Object partialResult(Object state) {
    return ((Supplier<?>) state).get();
  }
}
