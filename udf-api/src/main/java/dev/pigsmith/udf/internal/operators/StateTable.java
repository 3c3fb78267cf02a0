package dev.pigsmith.udf.internal.operators;

import dev.pigsmith.udf.Values;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigMapReduce;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.POStatus;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.Result;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.SizeUtil;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.plan.OperatorKey;
import org.jspecify.annotations.Nullable;

/**
 * Aggregates before the sort. Pig's combiner builds, serializes and sorts a partial result for
 * every row. This keeps a state for each key instead, and gives their partial results when its
 * memory is full and at the end of the input.
 */
final class StateTable extends POForEach {
  private static final long serialVersionUID = 1L;

  /** All the tables of a task share a tenth of the heap. */
  private static final int SHARE_OF_HEAP = 10;

  private static final int BYTES_PER_ENTRY = 96;

  /** Among so many rows, one in a hundred repeats a key even if there are millions of keys. */
  private static final int ROWS_IN_A_TRIAL = 50_000;

  private static final int ROWS_BETWEEN_TRIALS = 2_000_000;

  private final TableColumn[] columns;
  private int tablesInTask = 1;

  private transient @Nullable Map<@Nullable Object, Object[]> states;
  private transient @Nullable Iterator<Map.Entry<@Nullable Object, Object[]>> leaving;
  private transient long mostBytes;
  private transient long bytes;
  private transient long rows;

  /** While this is positive, each row goes on by itself. */
  private transient long rowsToPass;

  private StateTable(POForEach foreach, TableColumn[] columns) {
    super(
        OperatorKey.genOpKey(foreach.getOperatorKey().scope),
        foreach.getRequestedParallelism(),
        foreach.getInputPlans(),
        foreach.getToBeFlattened());
    this.columns = columns;
  }

  /** Takes the FOREACH of a key and first stages; null unless each stage is the kit's. */
  static @Nullable StateTable inPlaceOf(POForEach foreach) {
    TableColumn[] columns =
        foreach.getInputPlans().stream().skip(1).map(TableColumn::of).toArray(TableColumn[]::new);
    return Arrays.asList(columns).contains(null) ? null : new StateTable(foreach, columns);
  }

  void shareMemoryAmong(int tables) {
    tablesInTask = tables;
  }

  @Override
  public boolean needEndOfAllInputProcessing() {
    return true;
  }

  @Override
  public Result getNextTuple() throws ExecException {
    try {
      return next(states == null ? begin() : states);
    } catch (UncheckedIOException e) {
      throw e.getCause() instanceof ExecException
          ? (ExecException) e.getCause()
          : new ExecException(e);
    }
  }

  private Map<@Nullable Object, Object[]> begin() {
    int tasksInJvm =
        PigMapReduce.sJobConfInternal.get().getInt("mapreduce.local.map.tasks.maximum", 1);
    mostBytes = Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP / tablesInTask / tasksInJvm;
    states = new HashMap<>();
    return states;
  }

  private Result next(Map<@Nullable Object, Object[]> table) throws ExecException {
    while (true) {
      if (leaving != null && leaving.hasNext()) {
        Map.Entry<@Nullable Object, Object[]> entry = leaving.next();
        leaving.remove();
        return partials(entry.getKey(), entry.getValue());
      }
      leaving = null;
      Result input = processInput();
      if (input.returnStatus == POStatus.STATUS_OK && rowsToPass > 0) {
        rowsToPass--;
        Object[] alone = new Object[columns.length];
        add(alone, (Tuple) input.result);
        return partials(((Tuple) input.result).get(0), alone);
      } else if (input.returnStatus == POStatus.STATUS_OK) {
        add(table, (Tuple) input.result);
      } else if (input.returnStatus == POStatus.STATUS_EOP
          && parentPlan.endOfAllInput
          && !table.isEmpty()) {
        empty(table);
      } else if (input.returnStatus != POStatus.STATUS_NULL) {
        return input;
      }
    }
  }

  /** Takes a key, and a bag of one row. */
  private void add(Map<@Nullable Object, Object[]> table, Tuple keyed) throws ExecException {
    Object key = keyed.get(0);
    Object[] entry = table.get(key);
    if (entry == null) {
      entry = new Object[columns.length];
      table.put(key, entry);
      bytes += BYTES_PER_ENTRY + SizeUtil.getPigObjMemSize(key);
    }
    bytes += add(entry, keyed);
    rows++;
    boolean isFull = bytes > mostBytes;
    if (isFull || rows == ROWS_IN_A_TRIAL) {
      double keysPerRow = table.size() / (double) rows;
      rowsToPass = keysPerRow > (isFull ? 0.8 : 0.99) ? ROWS_BETWEEN_TRIALS : 0;
      if (isFull || rowsToPass > 0) {
        empty(table);
      }
    }
  }

  /** Returns the bytes by which the states may have grown. */
  private long add(Object[] entry, Tuple keyed) throws ExecException {
    Tuple row = ((DataBag) keyed.get(1)).iterator().next();
    long growth = 0;
    for (int i = 0; i < columns.length; i++) {
      if (entry[i] == null) {
        entry[i] = columns[i].start(keyed);
      }
      growth += columns[i].add(entry[i], row);
    }
    return growth;
  }

  private void empty(Map<@Nullable Object, Object[]> table) {
    leaving = table.entrySet().iterator();
    bytes = 0;
    rows = 0;
  }

  private static Result partials(@Nullable Object key, Object[] entry) {
    List<@Nullable Object> fields = new ArrayList<>(1 + entry.length);
    fields.add(key);
    for (Object state : entry) {
      fields.add(((Supplier<?>) state).get());
    }
    return new Result(POStatus.STATUS_OK, Values.tupleOf(fields));
  }
}
