package dev.pigsmith.hive.internal;

import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFAverage;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFSum;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.HiveDecimalObjectInspector;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A call of a Hive aggregate. Rows go through Hive's mode PARTIAL1, the combiner is PARTIAL2, and
 * the result comes from FINAL, as in a Hive query with its default settings.
 */
@SuppressWarnings("deprecation") // AggregationBuffer is still what evaluators take.
public final class GroupCall extends HiveCall {
  /** Partial results wait, since only the next step shows which mode has to merge them. */
  private static final int MOST_WAITING = 1000;

  private @Nullable Instances<Modes> instances;
  private List<Slot> slots = Collections.emptyList();
  private int[] columns = {};

  public GroupCall(Definition definition, Caster caster) {
    super(definition, caster);
  }

  @Override
  ObjectInspector initialize(ObjectInspector[] types) throws Exception {
    Evaluator first = new Evaluator(function.newEvaluator(types), Mode.PARTIAL1, types, null);
    return new Evaluator(function.newEvaluator(types), Mode.FINAL, types, first).output;
  }

  /** Starts a group from the arguments that are not bags. */
  public Group start(@Nullable Schema schema, Tuple scalars) throws Exception {
    if (instances == null) {
      CallPlan plan = planToRun(schema, 1);
      slots = plan.slots;
      columns = IntStream.range(0, slots.size()).filter(i -> slots.get(i).isColumn).toArray();
      instances = new Instances<>(plan, caster, Modes::new, Modes::close);
    }
    @Nullable Object[] values = new Object[slots.size()];
    int next = 0;
    for (int i = 0; i < values.length; i++) {
      if (!slots.get(i).isColumn && slots.get(i).argument != Slot.ABSENT) {
        values[i] = scalars.get(next++);
      }
    }
    return new Group(instances.get(values), values);
  }

  @Override
  public void finish() throws Exception {
    if (instances != null) {
      instances.disposeAll();
    }
  }

  /** The evaluators for one set of constants, each made when it is first needed. */
  private final class Modes {
    final Arguments arguments;
    final Evaluator first;
    private final Map<Mode, Evaluator> later = new EnumMap<>(Mode.class);
    private @Nullable Conversion result;

    /** Hive's sum and avg make null of a total with too many digits, and later skip that null. */
    final boolean mayOverflow;

    Modes(Arguments arguments) throws Exception {
      this.arguments = arguments;
      first = create(Mode.PARTIAL1, null);
      mayOverflow =
          (function.is(GenericUDAFSum.class) || function.is(GenericUDAFAverage.class))
              && arguments.types[0] instanceof HiveDecimalObjectInspector;
    }

    private Evaluator create(Mode mode, @Nullable Evaluator source) throws Exception {
      GenericUDAFEvaluator hive = function.newEvaluator(arguments.types);
      hive.configure(context());
      return new Evaluator(hive, mode, arguments.types, source);
    }

    Evaluator get(Mode mode) throws Exception {
      if (!later.containsKey(mode)) {
        later.put(mode, create(mode, first));
      }
      return later.get(mode);
    }

    Conversion result() throws Exception {
      if (result == null) {
        result = FromHive.of(get(Mode.FINAL).output).conversion;
      }
      return result;
    }

    void close() throws IOException {
      first.hive.close();
      for (Evaluator evaluator : later.values()) {
        evaluator.hive.close();
      }
    }
  }

  /** One group on its way through the aggregate. */
  public final class Group {
    private final Modes modes;
    private final @Nullable Object[] values;
    private final List<byte[]> waiting = new ArrayList<>(1);
    private @Nullable AggregationBuffer rows;
    private @Nullable AggregationBuffer combined;
    private boolean hasValue;

    private Group(Modes modes, @Nullable Object[] values) {
      this.modes = modes;
      this.values = values;
    }

    public void add(Tuple row) throws Exception {
      ToHive.checkWidth(row, columns.length);
      for (int i = 0; i < columns.length; i++) {
        values[columns[i]] = i < row.size() ? row.get(i) : null;
      }
      @Nullable Object[] converted = modes.arguments.convert(values);
      hasValue |= converted[0] != null;
      if (rows == null) {
        rows = modes.first.hive.getNewAggregationBuffer();
      }
      try {
        modes.first.hive.iterate(rows, converted);
      } catch (HiveException e) {
        throw Failures.rethrown(e);
      }
    }

    public void merge(Group other) throws Exception {
      hasValue |= other.hasValue;
      waiting.addAll(other.partials());
      if (waiting.size() > MOST_WAITING) {
        combineWaiting();
      }
    }

    /** Whether any value came, and then the partial result if any row did. */
    public Tuple save() throws Exception {
      List<byte[]> partials = partials();
      if (partials.size() > 1) {
        combineWaiting();
        partials = partials();
      }
      return Values.tuple(hasValue, partials.isEmpty() ? null : new DataByteArray(partials.get(0)));
    }

    public void restore(Tuple saved) throws IOException {
      hasValue = (Boolean) saved.get(0);
      if (saved.get(1) != null) {
        waiting.add(((DataByteArray) saved.get(1)).get());
      }
    }

    public @Nullable Object result() throws Exception {
      Evaluator last = modes.get(Mode.FINAL);
      AggregationBuffer all = last.hive.getNewAggregationBuffer();
      for (byte[] partial : partials()) {
        last.merge(all, partial);
      }
      return modes.result().of(checked(last.hive.terminate(all), last));
    }

    /** Ends the open buffers, so that everything so far is waiting, the earliest first. */
    private List<byte[]> partials() throws Exception {
      if (combined != null) {
        waiting.add(0, end(combined, modes.get(Mode.PARTIAL2)));
        combined = null;
      }
      if (rows != null) {
        waiting.add(end(rows, modes.first));
        rows = null;
      }
      return waiting;
    }

    private byte[] end(AggregationBuffer buffer, Evaluator evaluator) throws Exception {
      return evaluator.write(checked(evaluator.hive.terminatePartial(buffer), evaluator));
    }

    private void combineWaiting() throws Exception {
      Evaluator combiner = modes.get(Mode.PARTIAL2);
      if (combined == null) {
        combined = combiner.hive.getNewAggregationBuffer();
      }
      for (byte[] partial : waiting) {
        combiner.merge(combined, partial);
      }
      waiting.clear();
    }

    private @Nullable Object checked(@Nullable Object output, Evaluator evaluator) {
      if (modes.mayOverflow && hasValue) {
        ObjectInspector type = evaluator.output;
        Object total = output;
        if (type instanceof StructObjectInspector) {
          StructField sum = ((StructObjectInspector) type).getStructFieldRef("sum");
          total = ((StructObjectInspector) type).getStructFieldData(output, sum);
          type = sum.getFieldObjectInspector();
        }
        if (total == null
            || ((PrimitiveObjectInspector) type).getPrimitiveJavaObject(total) == null) {
          throw new ArithmeticException(
              "the total has too many digits for Hive's " + type.getTypeName());
        }
      }
      return output;
    }
  }
}
