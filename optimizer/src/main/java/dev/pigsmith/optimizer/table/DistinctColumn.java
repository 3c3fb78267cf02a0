package dev.pigsmith.optimizer.table;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.optimizer.expression.ExpressionCompiler;
import dev.pigsmith.optimizer.expression.RowExpression;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.Copies;
import dev.pigsmith.udf.data.Sizes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POUserFunc;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.data.NonSpillableDataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** A nested DISTINCT under a combiner. It keeps a set for each key, and not a bag for each row. */
final class DistinctColumn implements TableColumn {
  private static final long serialVersionUID = 1L;
  private static final int BYTES_OF_A_SET = 160;
  private static final int BYTES_OF_A_MEMBER = 48;

  /** The columns of the rows that are to be distinct, or none for the rows as they are. */
  private final List<PhysicalPlan> plans;

  private transient RowExpression @Nullable [] columns;

  private static final class Seen {
    /** By {@link TableKeys}. A row of one column is its value. */
    final KeyIndex members = new KeyIndex();

    /**
     * The rows that have no such form, or a crowded hash. Pig's later stages drop their repeats.
     */
    final List<Tuple> others = new ArrayList<>();
  }

  private DistinctColumn(List<PhysicalPlan> plans) {
    this.plans = plans;
  }

  /** Returns null unless the call is Pig's first stage, on the bag or on columns of its rows. */
  static @Nullable DistinctColumn of(POUserFunc call) {
    if (call.getFunc().getClass() != org.apache.pig.builtin.Distinct.Initial.class) {
      return null;
    }
    PhysicalOperator rows = call.getInputs().get(0);
    if (ExpressionCompiler.fieldOf(rows) == StateTable.BAG) {
      return new DistinctColumn(Collections.emptyList());
    }
    boolean picksColumns =
        rows.getClass() == POForEach.class
            && ExpressionCompiler.fieldOf(rows.getInputs().get(0)) == StateTable.BAG
            && !((POForEach) rows).getToBeFlattened().contains(true)
            && !ExpressionCompiler.obstacleIn(((POForEach) rows).getInputPlans()).isPresent();
    return picksColumns ? new DistinctColumn(((POForEach) rows).getInputPlans()) : null;
  }

  @Override
  public Object start(@Nullable Object key, Tuple firstRow) {
    return new Seen();
  }

  @Override
  public long add(Object state, @Nullable Object key, Tuple row) throws IOException {
    Seen seen = (Seen) state;
    Object value = valueOf(row);
    Object hashed = TableKeys.of(value);
    long bytes = seen.members.size() == 0 && seen.others.isEmpty() ? BYTES_OF_A_SET : 0;
    int number = TableKeys.NONE.equals(hashed) ? KeyIndex.CROWDED : seen.members.find(hashed);
    if (number == KeyIndex.CROWDED) {
      seen.others.add(rowOf(Copies.deep(value)));
    } else if (number == KeyIndex.ABSENT) {
      seen.members.add(TableKeys.copy(hashed));
    } else {
      return 0;
    }
    return bytes + BYTES_OF_A_MEMBER + Sizes.of(value);
  }

  private @Nullable Object valueOf(Tuple row) throws IOException {
    if (plans.isEmpty()) {
      return row;
    }
    columns = columns == null ? new ExpressionCompiler().compile(plans) : columns;
    return columns.length == 1
        ? columns[0].of(row)
        : Values.tupleOf(RowExpression.evaluate(columns, row));
  }

  private Tuple rowOf(@Nullable Object value) {
    return plans.size() == 1 ? Values.tuple(value) : (Tuple) requireNonNull(value);
  }

  @Override
  public boolean mayHideMemory() {
    return false;
  }

  @Override
  public long bytesIfDue(Object state) {
    return 0;
  }

  @Override
  public Object partialResult(Object state) {
    List<Tuple> rows = ((Seen) state).others;
    KeyIndex members = ((Seen) state).members;
    for (int i = 0; i < members.size(); i++) {
      rows.add(rowOf(TableKeys.toPigs(members.key(i))));
    }
    return Values.tuple(new NonSpillableDataBag(rows));
  }
}
