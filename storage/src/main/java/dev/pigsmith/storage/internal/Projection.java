package dev.pigsmith.storage.internal;

import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.pig.LoadPushDown.RequiredField;
import org.apache.pig.LoadPushDown.RequiredFieldList;
import org.apache.pig.LoadPushDown.RequiredFieldResponse;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** Keeps a loader's schema in its plan, and which of the columns the script uses. */
public final class Projection {
  private static final String SCHEMA = "schema";
  private static final String USED = "used";

  private Projection() {}

  /**
   * Once Pig has the schema, it adds no casts, which would turn a value that does not fit into
   * null.
   */
  public static Schema promise(Properties plan, Schema schema) {
    Schema.setSchemaDefaultType(schema, DataType.BYTEARRAY);
    plan.put(SCHEMA, schema);
    return schema;
  }

  public static @Nullable Schema promised(Properties plan) {
    return (Schema) plan.get(SCHEMA);
  }

  public static RequiredFieldResponse push(Properties plan, RequiredFieldList required) {
    if (!plan.containsKey(SCHEMA) || required.getFields() == null) {
      return new RequiredFieldResponse(false);
    }
    plan.put(USED, required.getFields().stream().mapToInt(RequiredField::getIndex).toArray());
    return new RequiredFieldResponse(true);
  }

  /** The positions in the schema of the columns that a row must have, in order. */
  public static int[] usedColumns(Properties plan, Schema schema) {
    int[] used = (int[]) plan.get(USED);
    return used == null ? IntStream.range(0, schema.size()).toArray() : used;
  }
}
