package dev.pigsmith.udf.internal.aggregate;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.internal.signature.Signature;
import dev.pigsmith.udf.internal.signature.Source;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/**
 * The arguments of an aggregate, sorted into scalars for {@code start} and bags for {@code add}.
 */
final class AggregateArguments {
  final List<Source> scalars = new ArrayList<>();
  final List<Source> bags = new ArrayList<>();

  AggregateArguments(Schema arguments) {
    for (Source source : Source.of(arguments)) {
      (source.field.type == DataType.BAG ? bags : scalars).add(source);
    }
    // A map's value, say, is untyped and may turn out to be the bag.
    int last = scalars.size() - 1;
    if (bags.isEmpty() && last >= 0 && Schemas.isUntyped(scalars.get(last).field)) {
      bags.add(scalars.remove(last));
    }
  }

  /** The columns of a zipped row, as {@code add} would take them. */
  List<Source> columns(Signature add) {
    List<Source> columns = new ArrayList<>();
    for (Source bag : bags) {
      Schema known = Schemas.columns(bag.field);
      for (int i = 0; i < width(bag, add); i++) {
        FieldSchema field =
            known == null ? Schemas.field(null, DataType.BYTEARRAY) : known.getFields().get(i);
        columns.add(new Source(field, bag.argument, i));
      }
    }
    return columns;
  }

  /** A lone bag of unknown columns has as many as {@code add} names; a zipped one has one. */
  int width(Source bag, Signature add) {
    Schema known = Schemas.columns(bag.field);
    if (known != null) {
      return known.size();
    }
    return bags.size() == 1 ? Math.max(1, add.fixedCount()) : 1;
  }
}
