package dev.pigsmith.hive.internal.insql;

import static java.util.Objects.requireNonNull;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableBinaryObjectInspector;

import dev.pigsmith.hive.internal.types.Conversion;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.Copies;
import dev.pigsmith.udf.host.CombinerStages;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.util.Collections;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.io.BytesWritable;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.InterSedes;
import org.apache.pig.data.InterSedesFactory;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.ObjectSerializer;
import org.jspecify.annotations.Nullable;

/**
 * A Pig function over a SQL group. An Algebraic's stages serve Hive's partial modes; any other
 * function's rows cross the shuffle, and it is called once on them all.
 *
 * <p>Hive sends this object to its tasks with the plan. Spark hands one evaluator's buffer to
 * another, so a buffer is the same in every mode.
 */
@SuppressWarnings("deprecation") // AggregationBuffer is still what evaluators take.
public final class SqlAggregate extends GenericUDAFEvaluator implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final InterSedes SHUFFLE = InterSedesFactory.getInterSedesInstance();

  private String definition = "";
  private int first;

  /** As text, which each engine's serializer can carry. */
  private String serializedLayout = "";

  private transient @Nullable MapredContext task;
  private transient @Nullable Running running;

  /** For Hive's plan serializer. */
  public SqlAggregate() {}

  /** The function's own arguments start at {@code first}. */
  public SqlAggregate(String definition, ObjectInspector[] types, int first)
      throws UDFArgumentException {
    this.definition = definition;
    this.first = first;
    try {
      GroupLayout layout = new GroupLayout(types, first);
      serializedLayout = ObjectSerializer.serialize(layout);
      PigFunction.plan(definition, layout.schema, null);
    } catch (IOException e) {
      throw new UDFArgumentException(e);
    }
  }

  @Override
  public void configure(MapredContext task) {
    this.task = task;
  }

  @Override
  public ObjectInspector init(Mode mode, ObjectInspector[] types) throws HiveException {
    super.init(mode, types);
    running = new Running(mode, types);
    return mode == Mode.PARTIAL1 || mode == Mode.PARTIAL2
        ? writableBinaryObjectInspector
        : running.type;
  }

  @Override
  public AggregationBuffer getNewAggregationBuffer() {
    return new SqlGroup();
  }

  @Override
  public void reset(AggregationBuffer group) {
    ((SqlGroup) group).clear();
  }

  @Override
  public void iterate(AggregationBuffer group, @Nullable Object[] values) throws HiveException {
    Running call = requireNonNull(running);
    Tuple row = requireNonNull(call.arguments).toPig(values);
    call.function.perform(row, () -> call.add((SqlGroup) group, call.start(row)));
  }

  @Override
  public Object terminatePartial(AggregationBuffer group) throws HiveException {
    Running call = requireNonNull(running);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    call.function.perform(
        null,
        () -> {
          DataBag items = ((SqlGroup) group).all();
          boolean merges = call.stages != null && items.size() > 0;
          SHUFFLE.writeDatum(
              new DataOutputStream(bytes), merges ? Values.bag(call.combine(items)) : items);
        });
    return new BytesWritable(bytes.toByteArray());
  }

  @Override
  public void merge(AggregationBuffer group, @Nullable Object partial) throws HiveException {
    if (partial == null) {
      return;
    }
    Running call = requireNonNull(running);
    // Spark merges with evaluators of any mode, and then passes what terminatePartial gave.
    byte[] bytes =
        partial instanceof BytesWritable
            ? ((BytesWritable) partial).copyBytes()
            : (byte[]) ((PrimitiveObjectInspector) call.firstInput).getPrimitiveJavaObject(partial);
    call.function.perform(
        null,
        () -> {
          for (Tuple item :
              (DataBag) SHUFFLE.readDatum(new DataInputStream(new ByteArrayInputStream(bytes)))) {
            call.add((SqlGroup) group, item);
          }
        });
  }

  @Override
  public @Nullable Object terminate(AggregationBuffer group) throws HiveException {
    Running call = requireNonNull(running);
    return call.function.run(null, () -> call.toSql.of(call.result(((SqlGroup) group).all())));
  }

  @Override
  public void close() {
    if (running != null) {
      running.function.finish();
    }
  }

  /** The function in one task. A group's items are an Algebraic's partial results, or else rows. */
  private final class Running {
    final GroupLayout layout;
    final PigFunction function;
    final ObjectInspector firstInput;
    final ObjectInspector type;
    final Conversion toSql;

    /** Null in the modes that read partial results. */
    final @Nullable SqlArguments arguments;

    /** Null unless the function is an Algebraic. */
    final @Nullable CombinerStages stages;

    Running(Mode mode, ObjectInspector[] types) throws HiveException {
      try {
        layout = (GroupLayout) ObjectSerializer.deserialize(serializedLayout);
      } catch (IOException e) {
        throw new HiveException(e);
      }
      function = PigFunction.plan(definition, layout.schema, task);
      firstInput = types[0];
      type = function.sqlType(function.result);
      toSql = function.toSql(function.result, type);
      arguments =
          mode == Mode.PARTIAL1 || mode == Mode.COMPLETE ? new SqlArguments(types, first) : null;
      stages = function.newStages();
    }

    Tuple start(Tuple row) throws IOException {
      Tuple parts = layout.parts(row);
      return stages == null
          ? parts
          : kept(
              stages.initial.exec(
                  function.hosted.cast(layout.call(Collections.singleton(parts), Values::bag))));
    }

    void add(SqlGroup group, Tuple item) throws IOException {
      if (stages == null) {
        group.addRow(item);
      } else {
        group.addPartial(item, this::combine);
      }
    }

    Tuple combine(DataBag partials) throws IOException {
      return kept(requireNonNull(stages).intermediate.exec(Values.tuple(partials)));
    }

    /** A stage may fill one tuple again and again, since Pig would have written each at once. */
    private Tuple kept(Object partial) {
      return Copies.ofRow((Tuple) partial);
    }

    @Nullable Object result(DataBag items) throws IOException {
      return stages == null || items.size() == 0
          ? function.hosted.exec(layout.call(items, Values::growingBag))
          : stages.last.exec(Values.tuple(items));
    }
  }
}
