package dev.pigsmith.udf.io;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.spi.Messages;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.Properties;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.pig.ResourceSchema;
import org.apache.pig.StoreFunc;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** Pig's side of a storer of text files. A subclass turns rows into lines. */
public abstract class TextFileStorer extends StoreFunc {
  private static final String SCHEMA = "schema";
  private static final String TRY = "try";

  private final TextFormat format;
  private String signature = "";
  private String location = "";
  private @Nullable Schema schema;
  private TextFileOutput.@Nullable LineWriter lines;

  protected TextFileStorer(TextFormat format) {
    this.format = format;
  }

  /** Sees the relation's columns before any job, if Pig knows them, and throws to refuse them. */
  protected void checkColumns(Schema columns) {}

  /** Runs once for each part file, before its first row. */
  protected void startFile() throws IOException {}

  /** Any exception fails the job, with a message that shows the row. */
  protected abstract void writeRow(Tuple row) throws Exception;

  protected final void writeLine(String line) throws IOException {
    requireNonNull(lines).write(NullWritable.get(), line);
  }

  /** The schema of the relation that is stored, or null if Pig does not know it. */
  protected final @Nullable Schema schema() {
    return schema;
  }

  /** Whether the script has, so far, a STORE statement with such a storer. */
  public static boolean isInScript() {
    return !Plans.ofClient().stores.isEmpty();
  }

  @Override
  public final void setStoreFuncUDFContextSignature(@Nullable String signature) {
    this.signature = String.valueOf(signature);
    planned().putIfAbsent(TRY, UUID.randomUUID().toString());
  }

  @Override
  public final void checkSchema(ResourceSchema schema) throws IOException {
    Schema columns = Schema.getPigSchema(schema);
    checkColumns(columns);
    planned().put(SCHEMA, columns);
  }

  @Override
  public final void setStoreLocation(String location, Job job) {
    this.location = location;
    FileOutputFormat.setOutputPath(job, new Path(location));
  }

  @Override
  public final OutputFormat<?, ?> getOutputFormat() {
    return new TextFileOutput(this, format, location);
  }

  @Override
  @SuppressWarnings("rawtypes") // As Pig declares it.
  public final void prepareToWrite(RecordWriter writer) throws IOException {
    lines = (TextFileOutput.LineWriter) writer;
    schema = (Schema) received(lines.task).get(SCHEMA);
    startFile();
  }

  @Override
  public final void putNext(Tuple row) throws IOException {
    try {
      writeRow(row);
    } catch (CharacterCodingException e) {
      throw failure(row, "it has a character that " + format.charset() + " lacks", e);
    } catch (Exception | StackOverflowError e) {
      throw failure(row, Messages.cause(e), e);
    }
  }

  @Override
  public final Boolean supportsParallelWriteToStoreLocation() {
    return true;
  }

  private FileException failure(Tuple row, String problem, Throwable cause) {
    return new FileException(
        "cannot store " + Messages.value(row) + " in " + TextFile.shown(location) + ": " + problem,
        cause);
  }

  /** A name for this STORE's job, which differs each time that the script runs. */
  final String tryName(Configuration task) throws IOException {
    return received(task).getProperty(TRY);
  }

  private Properties planned() {
    return Plans.ofClient().stores.computeIfAbsent(signature, key -> new Properties());
  }

  private Properties received(Configuration task) throws IOException {
    Properties plan = Plans.ofTask(task).stores.get(signature);
    if (plan == null) {
      throw Plans.lost("STORE", location);
    }
    return plan;
  }
}
