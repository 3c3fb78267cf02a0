package dev.pigsmith.storage;

import dev.pigsmith.storage.internal.json.JsonWriter;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.LineStorer;
import dev.pigsmith.udf.Schemas;
import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceStatistics;
import org.apache.pig.StoreMetadata;
import org.apache.pig.builtin.JsonMetadata;
import org.apache.pig.data.Tuple;

@Doc(
    "Stores JSON Lines: an object for each row, with the aliases as keys. It keeps the schema"
        + " beside the files, where JsonLoader finds it.")
public class JsonStorage extends LineStorer implements StoreMetadata {
  @Override
  protected String format(Tuple row) throws IOException {
    if (schema() == null) {
      throw new IllegalArgumentException(
          "JsonStorage needs names for the keys, and the relation has no schema. Give it one with AS");
    }
    return JsonWriter.write(row, Schemas.tuple(null, schema()));
  }

  @Override
  public void storeSchema(ResourceSchema schema, String location, Job job) throws IOException {
    JsonMetadata files = new JsonMetadata();
    files.setFieldDel((byte) '\t');
    files.setRecordDel((byte) '\n');
    files.storeSchema(schema, location, job);
  }

  @Override
  public void storeStatistics(ResourceStatistics statistics, String location, Job job) {}
}
