package dev.pigsmith.hive;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluator;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluatorFactory;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.AggregationDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeGenericFuncDesc;
import org.apache.hadoop.hive.ql.plan.UDTFDesc;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFStruct;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.ql.udf.generic.SimpleGenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.pig.data.Tuple;

/**
 * Runs a function as Hive's operators do: analysed on the client, sent through Hive's plan
 * serializer, and initialized again where it runs.
 */
@SuppressWarnings("deprecation")
final class HivePlans {
  private final StructObjectInspector table;
  private final List<List<Object>> rows;

  /** Takes Pig's values, and holds them as Hive's writables. */
  HivePlans(String sqlType, List<Tuple> rows) {
    TypeInfo type = TypeInfoUtils.getTypeInfoFromTypeString(sqlType);
    ObjectInspector java = TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(type);
    table =
        (StructObjectInspector) TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type);
    this.rows =
        rows.stream()
            .map(
                row ->
                    table.getStructFieldsDataAsList(
                        ObjectInspectorUtils.copyToStandardObject(
                            DirectHive.toJava(row),
                            java,
                            ObjectInspectorUtils.ObjectInspectorCopyOption.WRITABLE)))
            .toList();
  }

  /** A column's name, a quoted string, a whole number, or {@code struct(a b)}. */
  private ExprNodeDesc expression(String text) throws HiveException {
    if (text.startsWith("'")) {
      return new ExprNodeConstantDesc(text.substring(1, text.length() - 1).replace("\\\\", "\\"));
    }
    if (text.matches("\\d+")) {
      return new ExprNodeConstantDesc(Integer.valueOf(text));
    }
    if (text.startsWith("struct(")) {
      return ExprNodeGenericFuncDesc.newInstance(
          new GenericUDFStruct(),
          expressions(List.of(text.substring(7, text.length() - 1).split(" ", -1))));
    }
    ObjectInspector column = table.getStructFieldRef(text).getFieldObjectInspector();
    return new ExprNodeColumnDesc(
        TypeInfoUtils.getTypeInfoFromObjectInspector(column), text, "t", false);
  }

  private List<ExprNodeDesc> expressions(List<String> texts) throws HiveException {
    List<ExprNodeDesc> expressions = new ArrayList<>();
    for (String text : texts) {
      expressions.add(expression(text));
    }
    return expressions;
  }

  /** For each row, its first column and the result. */
  List<String> select(GenericUDF function, List<String> arguments) throws HiveException {
    ExprNodeGenericFuncDesc analysed =
        ExprNodeGenericFuncDesc.newInstance(function, expressions(arguments));
    ExprNodeEvaluator<?> evaluator = ExprNodeEvaluatorFactory.get(PlanSerializer.shipped(analysed));
    ObjectInspector type = evaluator.initialize(table);
    assertThat(type.getTypeName()).isEqualTo(analysed.getTypeString());
    List<String> results = new ArrayList<>();
    for (List<Object> row : rows) {
      results.add(row.get(0) + "," + notation(evaluator.evaluate(row), type));
    }
    return results;
  }

  /** For each row that the function gives, the input's first column and the row's columns. */
  List<String> lateralView(GenericUDTF function, List<String> arguments) throws HiveException {
    Inputs inputs = new Inputs(arguments);
    function.initialize(inputs.asStruct(inputs.types));
    GenericUDTF inTask = PlanSerializer.shipped(new UDTFDesc(function, false)).getGenericUDTF();
    StructObjectInspector type = inTask.initialize(inputs.asStruct(inputs.asColumns()));
    List<String> results = new ArrayList<>();
    for (List<Object> row : rows) {
      inTask.setCollector(
          given ->
              results.add(row.get(0) + "," + notation(given, type).replaceAll("^\\(|\\)$", "")));
      inTask.process(inputs.values(row));
    }
    inTask.close();
    return results;
  }

  /**
   * For each value of the second column, that and the result.
   *
   * @param mapTasks 0 to aggregate on the reduce side alone
   */
  List<String> groupBy(PigUDAF function, List<String> arguments, int mapTasks)
      throws HiveException {
    Map<String, List<List<Object>>> groups =
        rows.stream().collect(Collectors.groupingBy(row -> row.get(1).toString()));
    List<String> results = new ArrayList<>();
    for (var group : groups.entrySet()) {
      results.add(
          group.getKey()
              + ","
              + aggregate(function, new Inputs(arguments), group.getValue(), mapTasks));
    }
    return results;
  }

  String ofNoRows(PigUDAF function, List<String> arguments) throws HiveException {
    return aggregate(function, new Inputs(arguments), List.of(), 2);
  }

  private String aggregate(PigUDAF function, Inputs inputs, List<List<Object>> group, int mapTasks)
      throws HiveException {
    GenericUDAFEvaluator analysed =
        function.getEvaluator(
            new SimpleGenericUDAFParameterInfo(inputs.types, false, false, false));
    if (mapTasks == 0) {
      Stage whole = new Stage(analysed, Mode.COMPLETE, inputs.asColumns());
      for (List<Object> row : group) {
        whole.add(inputs.values(row));
      }
      return notation(whole.end(), whole.type);
    }
    ObjectInspector partialType = analysed.init(Mode.PARTIAL1, inputs.types);
    Stage combine = new Stage(analysed, Mode.PARTIAL2, partialType);
    Stage reduce = new Stage(analysed, Mode.FINAL, partialType);
    for (int task = 0; task < mapTasks; task++) {
      Stage map = new Stage(analysed, Mode.PARTIAL1, inputs.types);
      for (int i = task; i < group.size(); i += mapTasks) {
        map.add(inputs.values(group.get(i)));
      }
      (task == 0 ? reduce : combine).add(map.end());
    }
    reduce.add(combine.end());
    return notation(reduce.end(), reduce.type);
  }

  private static final class Stage {
    final GenericUDAFEvaluator evaluator;
    final ObjectInspector type;
    final AggregationBuffer buffer;

    Stage(GenericUDAFEvaluator analysed, Mode mode, ObjectInspector... inputs)
        throws HiveException {
      AggregationDesc plan = new AggregationDesc();
      plan.setGenericUDAFEvaluator(analysed);
      evaluator = PlanSerializer.shipped(plan).getGenericUDAFEvaluator();
      assertThat(evaluator).isNotSameAs(analysed);
      type = evaluator.init(mode, inputs);
      buffer = evaluator.getNewAggregationBuffer();
    }

    void add(Object... values) throws HiveException {
      evaluator.aggregate(buffer, values);
    }

    Object end() throws HiveException {
      return evaluator.evaluate(buffer);
    }
  }

  private final class Inputs {
    final List<ExprNodeEvaluator<?>> evaluators = new ArrayList<>();
    final ObjectInspector[] types;

    Inputs(List<String> arguments) throws HiveException {
      types = new ObjectInspector[arguments.size()];
      for (int i = 0; i < types.length; i++) {
        evaluators.add(ExprNodeEvaluatorFactory.get(expression(arguments.get(i))));
        types[i] = evaluators.get(i).initialize(table);
      }
    }

    /** After a shuffle, a constant is a column like any other. */
    ObjectInspector[] asColumns() {
      return Arrays.stream(types)
          .map(ObjectInspectorUtils::getStandardObjectInspector)
          .toArray(ObjectInspector[]::new);
    }

    StructObjectInspector asStruct(ObjectInspector[] fields) {
      return ObjectInspectorFactory.getStandardStructObjectInspector(
          IntStream.range(0, fields.length).mapToObj(i -> "_col" + i).toList(), List.of(fields));
    }

    Object[] values(List<Object> row) throws HiveException {
      Object[] values = new Object[types.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = evaluators.get(i).evaluate(row);
      }
      return values;
    }
  }

  /** As Pig would print the value. */
  private static String notation(Object value, ObjectInspector type) {
    if (value == null) {
      return "";
    }
    if (type instanceof ListObjectInspector array) {
      ObjectInspector element = array.getListElementObjectInspector();
      String row = element instanceof StructObjectInspector ? "%s" : "(%s)";
      return array.getList(value).stream()
          .map(each -> row.formatted(notation(each, element)))
          .collect(joining(",", "{", "}"));
    }
    if (type instanceof MapObjectInspector entries) {
      return entries.getMap(value).entrySet().stream()
          .map(
              entry ->
                  entry.getKey()
                      + "#"
                      + notation(entry.getValue(), entries.getMapValueObjectInspector()))
          .collect(joining(",", "[", "]"));
    }
    if (type instanceof StructObjectInspector struct) {
      return struct.getAllStructFieldRefs().stream()
          .map(
              field ->
                  notation(
                      struct.getStructFieldData(value, field), field.getFieldObjectInspector()))
          .collect(joining(",", "(", ")"));
    }
    return String.valueOf(
        DirectHive.atom(((PrimitiveObjectInspector) type).getPrimitiveJavaObject(value)));
  }
}
