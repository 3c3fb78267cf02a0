package dev.pigsmith.hive;

import dev.pigsmith.test.Rows;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.ql.exec.FunctionInfo;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredJavaObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFBaseArithmetic;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFBaseNumeric;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.io.BytesWritable;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;

/** Evaluates a function on literals through Hive's own interfaces, without any of the bridge. */
@SuppressWarnings("deprecation")
final class DirectHive {
  private DirectHive() {}

  /** The result, as {@link #comparable} would give it. To an aggregate, a bag gives columns. */
  static Object evaluate(String name, List<Object> arguments) throws Exception {
    FunctionInfo info = FunctionRegistry.getFunctionInfo(name);
    if (info.isGenericUDAF()) {
      return aggregate(name, arguments);
    }
    ObjectInspector[] types =
        arguments.stream().map(DirectHive::literal).toArray(ObjectInspector[]::new);
    Object[] values = arguments.stream().map(DirectHive::writable).toArray();
    return info.isGenericUDF()
        ? call(info.getGenericUDF(), types, values)
        : table(info.getGenericUDTF(), types, values);
  }

  private static ConstantObjectInspector literal(Object value) {
    if (value instanceof DataByteArray bytes) {
      // Hive's converter leaves spare room in the array, which its length functions then count.
      return PrimitiveObjectInspectorFactory.getPrimitiveWritableConstantObjectInspector(
          TypeInfoFactory.binaryTypeInfo, new BytesWritable(bytes.get()));
    }
    return ObjectInspectorUtils.getConstantObjectInspector(typeOf(value), toJava(value));
  }

  private static Object writable(Object value) {
    return literal(value).getWritableConstantValue();
  }

  private static Object call(GenericUDF udf, ObjectInspector[] types, Object[] values)
      throws Exception {
    if (udf instanceof GenericUDFBaseArithmetic || udf instanceof GenericUDFBaseNumeric) {
      // Hive 3 cannot make a session on this Java, and this is what a session would say.
      FieldUtils.writeField(udf, "confLookupNeeded", false, true);
      FieldUtils.writeField(udf, "ansiSqlArithmetic", true, true);
    }
    ObjectInspector type = udf.initialize(types);
    return read(
        udf.evaluate(
            Arrays.stream(values).map(DeferredJavaObject::new).toArray(DeferredObject[]::new)),
        type);
  }

  private static Object table(GenericUDTF udtf, ObjectInspector[] types, Object[] values)
      throws Exception {
    List<String> names = IntStream.range(0, types.length).mapToObj(i -> "c" + i).toList();
    ObjectInspector type =
        udtf.initialize(
            ObjectInspectorFactory.getStandardStructObjectInspector(names, List.of(types)));
    List<Object> rows = new ArrayList<>();
    udtf.setCollector(row -> rows.add(read(row, type)));
    udtf.process(values);
    udtf.close();
    return rows;
  }

  /** With a map side and a reduce side, as Hive runs it by default. */
  private static Object aggregate(String name, List<Object> arguments) throws Exception {
    List<Tuple> rows = Rows.list((DataBag) arguments.get(0));
    List<Object> constants = arguments.subList(1, arguments.size());
    List<ObjectInspector> types = new ArrayList<>();
    for (Object column : rows.get(0).getAll()) {
      types.add(
          ObjectInspectorUtils.getStandardObjectInspector(
              typeOf(column), ObjectInspectorUtils.ObjectInspectorCopyOption.WRITABLE));
    }
    constants.forEach(constant -> types.add(literal(constant)));
    GenericUDAFEvaluator mapSide =
        FunctionRegistry.getGenericUDAFEvaluator(name, types, false, false);
    ObjectInspector partialType =
        mapSide.init(Mode.PARTIAL1, types.toArray(ObjectInspector[]::new));
    AggregationBuffer partial = mapSide.getNewAggregationBuffer();
    for (Tuple row : rows) {
      mapSide.iterate(
          partial,
          Stream.concat(row.getAll().stream(), constants.stream())
              .map(DirectHive::writable)
              .toArray());
    }
    var asWritable = ObjectInspectorUtils.ObjectInspectorCopyOption.WRITABLE;
    GenericUDAFEvaluator reduceSide =
        FunctionRegistry.getGenericUDAFEvaluator(name, types, false, false);
    ObjectInspector type =
        reduceSide.init(
            Mode.FINAL,
            new ObjectInspector[] {
              ObjectInspectorUtils.getStandardObjectInspector(partialType, asWritable)
            });
    AggregationBuffer whole = reduceSide.getNewAggregationBuffer();
    reduceSide.merge(
        whole,
        ObjectInspectorUtils.copyToStandardObject(
            mapSide.terminatePartial(partial), partialType, asWritable));
    return read(reduceSide.terminate(whole), type);
  }

  private static ObjectInspector typeOf(Object value) {
    if (value instanceof DataBag rows) {
      Tuple row = rows.iterator().next();
      return ObjectInspectorFactory.getStandardListObjectInspector(
          typeOf(row.size() == 1 ? row.getAll().get(0) : row));
    }
    if (value instanceof Tuple fields) {
      return ObjectInspectorFactory.getStandardStructObjectInspector(
          IntStream.rangeClosed(1, fields.size()).mapToObj(i -> "col" + i).toList(),
          fields.getAll().stream().map(DirectHive::typeOf).toList());
    }
    if (value instanceof Map<?, ?> entries) {
      return ObjectInspectorFactory.getStandardMapObjectInspector(
          typeOf(""), typeOf(entries.values().iterator().next()));
    }
    if (value instanceof BigDecimal number) {
      return PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(
          TypeInfoFactory.getDecimalTypeInfo(number.precision(), number.scale()));
    }
    return PrimitiveObjectInspectorFactory.getPrimitiveObjectInspectorFromClass(
        toJava(value).getClass());
  }

  static Object toJava(Object value) {
    if (value instanceof DataBag rows) {
      return new ArrayList<>(
          Rows.list(rows).stream()
              .map(row -> toJava(row.size() == 1 ? row.getAll().get(0) : row))
              .toList());
    }
    if (value instanceof Tuple fields) {
      return fields.getAll().stream().map(DirectHive::toJava).toList();
    }
    if (value instanceof DateTime time) {
      return Timestamp.valueOf(time.toString("yyyy-MM-dd HH:mm:ss.SSS"));
    }
    if (value instanceof BigDecimal number) {
      return HiveDecimal.create(number);
    }
    return value instanceof DataByteArray bytes ? bytes.get() : value;
  }

  private static Object read(Object value, ObjectInspector type) {
    if (value == null) {
      return null;
    }
    if (type instanceof ListObjectInspector array) {
      return array.getList(value).stream()
          .map(each -> read(each, array.getListElementObjectInspector()))
          .toList();
    }
    if (type instanceof MapObjectInspector entries) {
      Map<String, Object> read = new TreeMap<>();
      entries
          .getMap(value)
          .forEach(
              (key, each) ->
                  read.put(
                      String.valueOf(read(key, entries.getMapKeyObjectInspector())),
                      read(each, entries.getMapValueObjectInspector())));
      return read;
    }
    if (type instanceof StructObjectInspector struct) {
      return row(
          struct.getAllStructFieldRefs().stream()
              .map(
                  field ->
                      read(
                          struct.getStructFieldData(value, field), field.getFieldObjectInspector()))
              .toList());
    }
    if (type instanceof UnionObjectInspector union) {
      int tag = union.getTag(value);
      return Arrays.asList(tag, read(union.getField(value), union.getObjectInspectors().get(tag)));
    }
    return atom(((PrimitiveObjectInspector) type).getPrimitiveJavaObject(value));
  }

  static Object atom(Object java) {
    if (java instanceof Date || java instanceof Timestamp) {
      return new DateTime(java.toString().replace(' ', 'T'));
    }
    if (java instanceof Byte || java instanceof Short) {
      return ((Number) java).intValue();
    }
    if (java instanceof HiveDecimal number) {
      return number.bigDecimalValue().stripTrailingZeros();
    }
    if (java instanceof byte[] bytes) {
      return new DataByteArray(bytes.clone());
    }
    return java == null || java instanceof Number || java instanceof Boolean
        ? java
        : java.toString();
  }

  /** A value of Pig's, in lists and sorted maps. */
  static Object comparable(Object value) {
    if (value instanceof DataBag rows) {
      return Rows.list(rows).stream().map(DirectHive::comparable).toList();
    }
    if (value instanceof Tuple fields) {
      return row(fields.getAll().stream().map(DirectHive::comparable).toList());
    }
    if (value instanceof Map<?, ?> entries) {
      Map<Object, Object> sorted = new TreeMap<>();
      entries.forEach((key, each) -> sorted.put(key, comparable(each)));
      return sorted;
    }
    return value instanceof BigDecimal number ? number.stripTrailingZeros() : value;
  }

  /** Pig wraps an array's elements in rows of one column. */
  private static Object row(List<Object> fields) {
    return fields.size() == 1 ? fields.get(0) : fields;
  }
}
