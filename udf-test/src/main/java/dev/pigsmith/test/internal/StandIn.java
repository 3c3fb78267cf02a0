package dev.pigsmith.test.internal;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.values.DeclaredType;
import dev.pigsmith.udf.values.ResultMisfitException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.CollectableLoadFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.LoadCaster;
import org.apache.pig.NonFSLoadFunc;
import org.apache.pig.ResourceSchema;
import org.apache.pig.builtin.Utf8StorageConverter;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.io.InterStorage;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.impl.util.StorageUtil;
import org.jspecify.annotations.Nullable;

/** Loads or stores a scratch file in Pig's binary format, whatever location the script names. */
public final class StandIn extends InterStorage implements CollectableLoadFunc, NonFSLoadFunc {
  private final String file;
  private final String schema;

  /** The columns as which a LOAD reads what the script has stored, or null. */
  private final @Nullable Schema reloaded;

  public StandIn(String file, String schema, String columns) {
    this.file = file;
    this.schema = schema;
    reloaded = columns.isBlank() ? null : Schemas.parse(columns);
  }

  static FuncSpec of(String file, @Nullable Schema schema) throws IOException {
    return of(file, schema, "");
  }

  static FuncSpec of(String file, @Nullable Schema schema, String columns) throws IOException {
    String[] arguments = {file, schema == null ? "" : ObjectSerializer.serialize(schema), columns};
    return new FuncSpec(StandIn.class.getName(), arguments);
  }

  /** A stored value that does not fit its new column is loaded from its text, as from a file. */
  @Override
  public @Nullable Tuple getNext() throws IOException {
    Tuple row = super.getNext();
    for (int i = 0;
        row != null && reloaded != null && i < Math.min(row.size(), reloaded.size());
        i++) {
      row.set(i, reloaded(row.get(i), reloaded.getFields().get(i)));
    }
    return row;
  }

  private static @Nullable Object reloaded(@Nullable Object value, FieldSchema column)
      throws IOException {
    try {
      // The float 0.1 is the double 0.1 after a file, and another number after a cast.
      return value instanceof Float
          ? textOf(value)
          : UntypedFields.in(new DeclaredType(column).fit(value), column);
    } catch (ResultMisfitException e) {
      return textOf(value);
    }
  }

  private static DataByteArray textOf(@Nullable Object value) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    StorageUtil.putField(text, value);
    return new DataByteArray(text.toByteArray());
  }

  @Override
  public String relativeToAbsolutePath(String location, Path folder) {
    return file;
  }

  @Override
  public String relToAbsPathForStoreLocation(String location, Path folder) {
    return file;
  }

  @Override
  public @Nullable ResourceSchema getSchema(String location, Job job) throws IOException {
    return schema.isEmpty()
        ? null
        : new ResourceSchema((Schema) ObjectSerializer.deserialize(schema));
  }

  @Override
  public LoadCaster getLoadCaster() {
    return new Utf8StorageConverter();
  }

  /** A test's rows are one split already. */
  @Override
  public void ensureAllKeyInstancesInSameSplit() {}
}
