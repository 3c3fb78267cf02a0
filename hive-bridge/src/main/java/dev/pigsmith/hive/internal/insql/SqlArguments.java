package dev.pigsmith.hive.internal.insql;

import dev.pigsmith.hive.internal.types.Conversion;
import dev.pigsmith.hive.internal.types.FromHive;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** The arguments of a SQL call that go to the Pig function. */
final class SqlArguments {
  final Schema schema = new Schema();

  private final int first;
  private final Conversion[] conversions;

  /** Skips the {@code first} arguments, which name the function. */
  SqlArguments(ObjectInspector[] types, int first) {
    this.first = first;
    conversions = new Conversion[types.length - first];
    for (int i = 0; i < conversions.length; i++) {
      FromHive argument = FromHive.of(types[first + i]);
      schema.add(argument.field);
      conversions[i] = argument.conversion;
    }
  }

  Tuple toPig(@Nullable Object[] values) throws HiveException {
    List<@Nullable Object> converted = new ArrayList<>(conversions.length);
    try {
      for (int i = 0; i < conversions.length; i++) {
        converted.add(conversions[i].of(values[first + i]));
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new HiveException("Pig cannot hold an argument: " + e.getMessage(), e);
    }
    return Values.tupleOf(converted);
  }
}
