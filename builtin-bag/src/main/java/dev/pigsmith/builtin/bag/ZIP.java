package dev.pigsmith.builtin.bag;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.SpillingBagBuilder;
import dev.pigsmith.udf.values.Fields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value =
        "The rows of several bags side by side. A bag that is shorter, or null, is filled with nulls. Columns that"
            + " share a name get their bag's before it, as in a JOIN.",
    examples = "ZIP({(1), (2)}, {('a', 'b')}) => {(1,a,b),(2,,)}")
public class ZIP extends EvalFunc {
  @Returns(checked = false)
  public DataBag eval(@Nullable DataBag first, @Nullable DataBag... more) {
    List<Iterator<@Nullable Tuple>> sides = new ArrayList<>();
    int[] widths = new int[more.length + 1];
    for (int i = 0; i < widths.length; i++) {
      DataBag given = i == 0 ? first : more[i - 1];
      DataBag bag = given == null ? Values.bag() : given;
      sides.add(Values.rows(bag).iterator());
      widths[i] = width(bag, Schemas.columns(getInputSchema(), i));
    }
    SpillingBagBuilder rows = new SpillingBagBuilder();
    while (sides.stream().anyMatch(Iterator::hasNext)) {
      List<@Nullable Object> fields = new ArrayList<>();
      for (int i = 0; i < widths.length; i++) {
        Tuple row = sides.get(i).hasNext() ? sides.get(i).next() : null;
        for (int column = 0; column < widths[i]; column++) {
          fields.add(row == null ? null : Fields.at(row, column));
        }
      }
      rows.add(Values.tupleOf(fields));
    }
    return rows.bag();
  }

  private static int width(DataBag bag, @Nullable Schema columns) {
    if (columns != null) {
      return columns.size();
    }
    int widest = 1;
    for (Tuple row : Values.rows(bag)) {
      widest = Math.max(widest, row == null ? 0 : row.size());
    }
    return widest;
  }

  @Override
  protected @Nullable FieldSchema resultSchema(Schema arguments) {
    List<FieldSchema> all = new ArrayList<>();
    List<@Nullable String> names = new ArrayList<>();
    List<@Nullable String> longNames = new ArrayList<>();
    for (FieldSchema bag : arguments.getFields()) {
      Schema columns = Schemas.columns(bag);
      if (columns == null) {
        return null;
      }
      for (FieldSchema column : columns.getFields()) {
        all.add(column);
        names.add(column.alias);
        longNames.add(
            bag.alias == null || column.alias == null ? null : bag.alias + "::" + column.alias);
      }
    }
    Schema zipped = new Schema();
    for (int i = 0; i < all.size(); i++) {
      String name = ifUnique(names, i);
      zipped.add(Schemas.named(name == null ? ifUnique(longNames, i) : name, all.get(i)));
    }
    return all.isEmpty() ? null : Schemas.bag(null, zipped);
  }

  private static @Nullable String ifUnique(List<@Nullable String> names, int position) {
    return Collections.frequency(names, names.get(position)) == 1 ? names.get(position) : null;
  }
}
