package dev.pigsmith.storage;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.storage.internal.Options;
import dev.pigsmith.storage.internal.ProjectingLoader;
import dev.pigsmith.storage.internal.json.FirstObjects;
import dev.pigsmith.storage.internal.json.JsonRows;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.io.Lines;
import dev.pigsmith.udf.io.TextFile;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.ResourceSchema;
import org.apache.pig.builtin.JsonMetadata;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

@Doc(
    "Loads JSON Lines, matching keys to fields by name at any depth. The schema is the first"
        + " argument, or else the one that JsonStorage kept, or else the one after AS. A line that"
        + " does not fit fails the job, unless the option 'bad-rows=skip' is given.")
public class JsonLoader extends ProjectingLoader {
  private static final String STORED = "stored";

  private final @Nullable Schema given;

  public JsonLoader() {
    this(new String[0]);
  }

  public JsonLoader(String... arguments) {
    super(
        new Options(
            "JsonLoader",
            Arrays.asList(arguments).subList(hasSchema(arguments) ? 1 : 0, arguments.length)));
    given = hasSchema(arguments) ? Schemas.parse(arguments[0]) : null;
  }

  private static boolean hasSchema(String[] arguments) {
    return arguments.length > 0 && !arguments[0].contains("=");
  }

  @Override
  protected Schema schema(Job job) throws IOException {
    ResourceSchema stored = given == null ? new JsonMetadata().getSchema(location(), job) : null;
    if (stored != null) {
      planned().setProperty(STORED, "");
      return promise(Schema.getPigSchema(stored));
    }
    Schema schema = given == null ? declaredSchema(job) : given;
    Iterator<TextFile> files = files(job);
    if (schema == null) {
      throw new FunctionException(
          TextFile.shown(location())
              + (files == null ? " does not exist, so it has" : " has")
              + " no stored schema. Give one, as in JsonLoader('id:long, name:chararray').",
          null);
    }
    if (files != null && files.hasNext()) {
      FirstObjects.checkKeys(files.next(), schema);
    }
    return promise(schema);
  }

  @Override
  protected Rows rows(Lines lines) throws IOException {
    Schema schema = given == null ? requireNonNull(promised()) : given;
    return new JsonRows(lines, schema, usedColumns(schema), plan().containsKey(STORED));
  }
}
