package dev.pigsmith.builtin.window.internal;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.SpillingBagBuilder;
import dev.pigsmith.udf.spi.Order;
import dev.pigsmith.udf.spi.SpillingSort;
import dev.pigsmith.udf.values.Fields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** OVER's clauses, read for the columns of one bag. */
public final class Window {
  private final List<WindowColumn> added = new ArrayList<>();
  private final Schema schema = new Schema();
  private final int width;
  private final List<SortKey> keys = new ArrayList<>();
  private final List<UntypedKey> untypedKeys = new ArrayList<>();
  private Comparator<Tuple> order = Comparator.comparingInt(row -> 0);

  public Window(List<String> clauses, Schema columns, AggregatePlanner host, ColumnCaster caster) {
    width = columns.size();
    columns.getFields().forEach(column -> schema.add(Schemas.named(column.alias, column)));
    for (int i = 0; i < clauses.size(); i++) {
      Clause clause = new Clause(clauses.get(i), columns);
      if (!clause.skip("ORDER")) {
        WindowColumn column = WindowFunctions.read(clause, keys, host, caster);
        added.add(column);
        schema.add(Schemas.named(readName(clause), column.type));
      } else if (i == 0) {
        clause.expect("BY");
        do {
          keys.add(new SortKey(clause, untypedKeys, caster));
        } while (clause.skip(","));
        order =
            keys.stream()
                .<Comparator<Tuple>>map(key -> key)
                .reduce(Comparator::thenComparing)
                .get();
      } else {
        throw clause.refusal("ORDER BY must be its first argument.");
      }
      clause.expectEnd();
    }
  }

  private @Nullable String readName(Clause clause) {
    String name = clause.skip("AS") ? clause.take("[A-Za-z]\\w*", "a name") : null;
    if (name != null && schema.getFields().stream().anyMatch(column -> name.equals(column.alias))) {
      throw clause.refusal("There is a column " + name + " already.");
    }
    return name;
  }

  /** The row as it is sorted: with the key of each untyped column after its own fields. */
  public Tuple withKeys(Tuple row) throws IOException {
    if (untypedKeys.isEmpty()) {
      return row;
    }
    List<@Nullable Object> fields = ownFields(row);
    for (UntypedKey key : untypedKeys) {
      fields.add(key.of(row));
    }
    return Values.tupleOf(fields);
  }

  private List<@Nullable Object> ownFields(Tuple row) {
    List<@Nullable Object> fields = new ArrayList<>(schema.size());
    for (int column = 0; column < width; column++) {
      fields.add(Fields.at(row, column));
    }
    return fields;
  }

  /** The bag's columns, and then the added ones. */
  public Schema schema() {
    return schema;
  }

  /** Ties go by the whole row, so that the result does not depend on the order of the input. */
  public SpillingSort newSort() {
    return new SpillingSort(order.thenComparing(Order::total));
  }

  public DataBag apply(SpillingSort sort) throws IOException {
    SortedGroup group = new SortedGroup(sort.sorted(), sort.size(), order);
    List<WindowColumn.Pass> passes = new ArrayList<>(added.size());
    added.forEach(column -> passes.add(column.start.apply(group)));
    SpillingBagBuilder result = new SpillingBagBuilder();
    long position = 0;
    for (Tuple row : group.rows) {
      List<@Nullable Object> fields = ownFields(row);
      for (WindowColumn.Pass pass : passes) {
        fields.add(pass.valueAt(position, row));
      }
      result.add(Values.tupleOf(fields));
      position++;
    }
    return result.bag();
  }
}
