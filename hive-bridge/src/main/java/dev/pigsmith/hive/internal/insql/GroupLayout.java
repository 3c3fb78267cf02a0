package dev.pigsmith.hive.internal.insql;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.hive.internal.types.FromHive;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * How the arguments of a SQL aggregate become those of a Pig function. Plain columns make one bag.
 * Otherwise each struct makes a bag, and constants stay as they are. Only types decide, because an
 * optimizer may turn a column into a constant after the query is analysed.
 */
final class GroupLayout implements Serializable {
  private static final long serialVersionUID = 1L;

  /** The Pig function's arguments. */
  final Schema schema = new Schema();

  /** For each of them its value; null for a bag. */
  private final ArrayList<@Nullable Object> constants = new ArrayList<>();

  private final BitSet bags = new BitSet();
  private final boolean hasStructs;

  GroupLayout(ObjectInspector[] types, int first) throws UDFArgumentException, IOException {
    List<ObjectInspector> given = Arrays.asList(types).subList(first, types.length);
    hasStructs = given.stream().anyMatch(type -> type instanceof StructObjectInspector);
    long constantCount = given.stream().filter(GroupLayout::isConstant).count();
    boolean isClear =
        hasStructs
            ? given.stream()
                .allMatch(type -> type instanceof StructObjectInspector || isConstant(type))
            : constantCount == 0 || constantCount == given.size();
    if (given.isEmpty() || !isClear) {
      throw new UDFArgumentException(
          "Pass an aggregate either columns, which make its bag, or a struct for each bag and"
              + " constants for the rest, as in pig_agg('TOP', 3, 0, struct(score, name)).");
    }
    if (!hasStructs) {
      add(Schemas.bag(null, new SqlArguments(types, first).schema), null, true);
      return;
    }
    for (ObjectInspector type : given) {
      FromHive argument = FromHive.of(type);
      if (type instanceof StructObjectInspector) {
        add(Schemas.bag(null, argument.field.schema), null, true);
      } else {
        Object value = ((ConstantObjectInspector) type).getWritableConstantValue();
        add(argument.field, argument.conversion.of(value), false);
      }
    }
  }

  private static boolean isConstant(ObjectInspector type) {
    return type instanceof ConstantObjectInspector;
  }

  private void add(FieldSchema field, @Nullable Object constant, boolean isBag) {
    bags.set(schema.size(), isBag);
    schema.add(field);
    constants.add(constant);
  }

  /** From the values of one SQL row to a tuple with that row's part of each bag. */
  Tuple parts(Tuple values) throws IOException {
    if (!hasStructs) {
      return Values.tuple(values);
    }
    Tuple parts = Values.tuple();
    for (int i : bags.stream().toArray()) {
      int width = requireNonNull(Schemas.columns(schema.getField(i))).size();
      parts.append(values.get(i) == null ? Values.tuple(new Object[width]) : values.get(i));
    }
    return parts;
  }

  /** The Pig function's arguments for these rows, each as {@link #parts} gives it. */
  Tuple call(Iterable<Tuple> rows, Supplier<DataBag> newBag) throws IOException {
    List<@Nullable Object> arguments = new ArrayList<>(constants);
    int part = 0;
    for (int i = bags.nextSetBit(0); i >= 0; i = bags.nextSetBit(i + 1), part++) {
      DataBag bag = newBag.get();
      for (Tuple row : rows) {
        bag.add((Tuple) row.get(part));
      }
      arguments.set(i, bag);
    }
    return Values.tupleOf(arguments);
  }
}
