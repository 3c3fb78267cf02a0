package dev.pigsmith.hive.internal;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.serde2.ByteStream;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.lazy.ByteArrayRef;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryFactory;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryStruct;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryUtils;
import org.apache.hadoop.hive.serde2.lazybinary.objectinspector.LazyBinaryObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/**
 * A Hive aggregate in one of its modes. Partial results travel in the format of Hive's own shuffle,
 * so they arrive exactly as the function expects, whatever their type.
 */
@SuppressWarnings("deprecation") // AggregationBuffer is still what evaluators take.
final class Evaluator {
  final GenericUDAFEvaluator hive;
  final ObjectInspector output;

  private final List<ObjectInspector> outputAsRow;
  private final ByteStream.Output written = new ByteStream.Output();

  /** Null in the mode that reads rows. */
  private final @Nullable LazyBinaryStruct partial;

  /**
   * Initializes the evaluator.
   *
   * @param first the evaluator whose partial results this one merges; null to read rows
   */
  Evaluator(
      GenericUDAFEvaluator hive, Mode mode, ObjectInspector[] arguments, @Nullable Evaluator first)
      throws HiveException {
    this.hive = hive;
    if (first == null) {
      partial = null;
      output = hive.init(mode, arguments);
    } else {
      TypeInfo type = TypeInfoUtils.getTypeInfoFromObjectInspector(first.output);
      ObjectInspector lazy = LazyBinaryUtils.getLazyBinaryObjectInspectorFromTypeInfo(type);
      partial =
          (LazyBinaryStruct)
              LazyBinaryFactory.createLazyBinaryObject(
                  LazyBinaryObjectInspectorFactory.getLazyBinaryStructObjectInspector(
                      Collections.singletonList("partial"), Collections.singletonList(lazy)));
      output = hive.init(mode, new ObjectInspector[] {lazy});
    }
    outputAsRow = Collections.singletonList(output);
  }

  byte[] write(@Nullable Object partialResult) throws SerDeException {
    written.reset();
    LazyBinarySerDe.serializeStruct(written, new Object[] {partialResult}, outputAsRow);
    return written.toByteArray();
  }

  void merge(AggregationBuffer into, byte[] bytes) throws HiveException {
    ByteArrayRef source = new ByteArrayRef();
    source.setData(bytes);
    requireNonNull(partial).init(source, 0, bytes.length);
    hive.merge(into, partial.getField(0));
  }
}
