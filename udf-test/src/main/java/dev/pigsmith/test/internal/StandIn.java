package dev.pigsmith.test.internal;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.CollectableLoadFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.LoadCaster;
import org.apache.pig.NonFSLoadFunc;
import org.apache.pig.ResourceSchema;
import org.apache.pig.builtin.Utf8StorageConverter;
import org.apache.pig.impl.io.InterStorage;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.ObjectSerializer;
import org.jspecify.annotations.Nullable;

/** Loads or stores a scratch file in Pig's binary format, whatever location the script names. */
public final class StandIn extends InterStorage implements CollectableLoadFunc, NonFSLoadFunc {
  private final String file;
  private final String schema;

  public StandIn(String file, String schema) {
    this.file = file;
    this.schema = schema;
  }

  static FuncSpec of(String file, @Nullable Schema schema) throws IOException {
    String[] arguments = {file, schema == null ? "" : ObjectSerializer.serialize(schema)};
    return new FuncSpec(StandIn.class.getName(), arguments);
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
