package dev.pigsmith.test.internal;

import dev.pigsmith.udf.Schemas;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.CollectableLoadFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.LoadCaster;
import org.apache.pig.NonFSLoadFunc;
import org.apache.pig.ResourceSchema;
import org.apache.pig.builtin.Utf8StorageConverter;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.io.InterStorage;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.ObjectSerializer;
import org.jspecify.annotations.Nullable;

/** Loads or stores a scratch file in Pig's binary format, whatever location the script names. */
public final class StandIn extends InterStorage implements CollectableLoadFunc, NonFSLoadFunc {
  private final String file;
  private final String schema;

  private final String location;

  /** The columns after the LOAD's AS, if it has one. */
  private final @Nullable Schema declared;

  public StandIn(String file, String schema, String location, String columns) {
    this.file = file;
    this.schema = schema;
    this.location = location;
    declared = columns.isBlank() ? null : Schemas.parse(columns);
  }

  /** Names the function for a file of rows with this schema, which a statement may declare. */
  static FuncSpec of(String file, @Nullable Schema schema, @Nullable LoadOrStore site)
      throws IOException {
    String[] arguments = {
      file,
      schema == null ? "" : ObjectSerializer.serialize(schema),
      site == null ? "" : site.location(),
      site == null ? "" : site.columns()
    };
    return new FuncSpec(StandIn.class.getName(), arguments);
  }

  @Override
  public @Nullable Tuple getNext() throws IOException {
    Tuple row = super.getNext();
    if (row != null && declared != null) {
      LoadedRows.checkCasts(location, row, declared);
    }
    return row;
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
