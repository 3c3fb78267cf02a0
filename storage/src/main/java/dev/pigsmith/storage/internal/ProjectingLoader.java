package dev.pigsmith.storage.internal;

import dev.pigsmith.udf.io.TextFileLoader;
import dev.pigsmith.udf.io.TextFormat;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pig.LoadPushDown;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** A loader whose tasks know its schema, and which of the columns the script uses. */
public abstract class ProjectingLoader extends TextFileLoader implements LoadPushDown {
  private static final String SCHEMA = "schema";
  private static final String USED = "used";

  protected ProjectingLoader(TextFormat format) {
    super(format);
  }

  /**
   * Keeps the schema for the tasks. Once Pig has it, it adds no casts, which would turn a value
   * that does not fit into null.
   */
  protected final Schema promise(Schema schema) {
    Schema.setSchemaDefaultType(schema, DataType.BYTEARRAY);
    planned().put(SCHEMA, schema);
    return schema;
  }

  protected final @Nullable Schema promised() throws IOException {
    return (Schema) plan().get(SCHEMA);
  }

  /** The positions in the schema of the columns that a row must have, in order. */
  protected final int[] usedColumns(Schema schema) throws IOException {
    int[] used = (int[]) plan().get(USED);
    return used == null ? IntStream.range(0, schema.size()).toArray() : used;
  }

  @Override
  public final List<OperatorSet> getFeatures() {
    return Collections.singletonList(OperatorSet.PROJECTION);
  }

  @Override
  public final RequiredFieldResponse pushProjection(RequiredFieldList required) {
    if (!planned().containsKey(SCHEMA) || required.getFields() == null) {
      return new RequiredFieldResponse(false);
    }
    planned().put(USED, required.getFields().stream().mapToInt(RequiredField::getIndex).toArray());
    return new RequiredFieldResponse(true);
  }
}
