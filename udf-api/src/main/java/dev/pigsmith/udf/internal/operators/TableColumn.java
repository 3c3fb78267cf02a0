package dev.pigsmith.udf.internal.operators;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POProject;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POUserFunc;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.data.DataType;
import org.apache.pig.data.SingleTupleBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * One aggregate of a {@link StateTable}. Its first stage, as a {@link Function} of the call's
 * scalar arguments, gives a state. That takes rows as a {@link ToLongFunction}, which returns the
 * bytes that each may have added, and gives its partial result as a {@link Supplier}.
 */
final class TableColumn implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final Tuple NO_SCALARS = Values.tuple();

  private final PhysicalPlan plan;
  private final POUserFunc call;
  private final boolean hasScalars;

  /** The fields of a row that the call's bags hold, side by side; null for the row as it is. */
  private final int @Nullable [] fields;

  private transient @Nullable Tuple projected;

  private TableColumn(
      PhysicalPlan plan, POUserFunc call, boolean hasScalars, int @Nullable [] fields) {
    this.plan = plan;
    this.call = call;
    this.hasScalars = hasScalars;
    this.fields = fields;
  }

  /** Null unless the plan calls a first stage of the kit's, on columns that are known. */
  static @Nullable TableColumn of(PhysicalPlan plan) {
    PhysicalOperator leaf = plan.getLeaves().get(0);
    Object stage = leaf instanceof POUserFunc ? ((POUserFunc) leaf).getFunc() : null;
    if (!Replacements.isFirstStage(stage)) {
      return null;
    }
    POUserFunc call = (POUserFunc) leaf;
    List<PhysicalOperator> arguments = Operators.inputs(call);
    List<PhysicalOperator> bags =
        arguments.stream().filter(each -> each.getResultType() == DataType.BAG).collect(toList());
    boolean hasScalars = bags.size() < arguments.size();
    if (bags.size() == 1 && isWholeRow(bags.get(0))) {
      return new TableColumn(plan, call, hasScalars, null);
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
    return new TableColumn(
        plan, call, hasScalars, fields.stream().mapToInt(field -> field).toArray());
  }

  private static boolean isWholeRow(PhysicalOperator bag) {
    return bag instanceof POProject && Operators.inputs(bag).isEmpty();
  }

  @SuppressWarnings("unchecked") // See the class's comment.
  Object start(@Nullable Object key, Tuple firstRow) throws ExecException {
    if (projected == null) {
      projected = TupleFactory.getInstance().newTuple(fields == null ? 0 : fields.length);
      Operators.prepare(call.getFunc());
    }
    Tuple scalars =
        hasScalars ? scalars(Values.tuple(key, new SingleTupleBag(firstRow))) : NO_SCALARS;
    return ((Function<Tuple, Object>) call.getFunc()).apply(scalars);
  }

  /** The call's arguments, without its bags. */
  private Tuple scalars(Tuple keyed) throws ExecException {
    plan.attachInput(keyed);
    List<@Nullable Object> values = new ArrayList<>();
    for (PhysicalOperator argument : call.getInputs()) {
      if (argument.getResultType() != DataType.BAG) {
        values.add(argument.getNext(argument.getResultType()).result);
      }
    }
    return Values.tupleOf(values);
  }

  @SuppressWarnings("unchecked") // See the class's comment.
  long add(Object state, Tuple row) throws ExecException {
    Tuple given = fields == null ? row : requireNonNull(projected);
    for (int i = 0; fields != null && i < fields.length; i++) {
      given.set(i, Operators.field(row, fields[i], call));
    }
    return ((ToLongFunction<Tuple>) state).applyAsLong(given);
  }
}
