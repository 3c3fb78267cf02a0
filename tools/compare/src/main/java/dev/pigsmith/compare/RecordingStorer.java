package dev.pigsmith.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pigsmith.local.jobs.StorerWrapper;
import dev.pigsmith.udf.Values;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.pig.FuncSpec;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceStatistics;
import org.apache.pig.StoreFunc;
import org.apache.pig.StoreFuncInterface;
import org.apache.pig.StoreFuncWrapper;
import org.apache.pig.StoreMetadata;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.json.simple.JSONValue;
import org.jspecify.annotations.Nullable;

/** Stands in for a STORE's function. It keeps each row in {@link RowFiles}, and passes it on. */
@SuppressWarnings({"rawtypes", "unchecked"}) // As Pig's interface has them.
public final class RecordingStorer extends StoreFuncWrapper
    implements StoreMetadata, StorerWrapper {
  private static final List<Target> TARGETS = new CopyOnWriteArrayList<>();

  private record Target(FuncSpec storer, Findings.Output output) {}

  private final Findings.Output output;
  private final StoreFuncInterface storer;
  private RowFiles.@Nullable Writer rows;

  public RecordingStorer(String number) {
    Target target = TARGETS.get(Integer.parseInt(number));
    output = target.output();
    storer = (StoreFuncInterface) PigContext.instantiateFuncFromSpec(target.storer());
    setStoreFunc(storer);
  }

  static FuncSpec around(FuncSpec storer, Findings.Output output) {
    TARGETS.add(new Target(storer, output));
    return new FuncSpec(RecordingStorer.class.getName(), String.valueOf(TARGETS.size() - 1));
  }

  @Override
  public Class<?> wrapped() {
    return storer.getClass();
  }

  @Override
  public OutputFormat getOutputFormat() throws IOException {
    OutputFormat format = storer.getOutputFormat();
    return new OutputFormat<Object, Object>() {
      @Override
      public RecordWriter<Object, Object> getRecordWriter(TaskAttemptContext task)
          throws IOException, InterruptedException {
        return new Both(
            format.getRecordWriter(task),
            new RowFiles.Writer(output.folder, task.getTaskAttemptID().toString()));
      }

      @Override
      public void checkOutputSpecs(JobContext job) throws IOException, InterruptedException {
        format.checkOutputSpecs(job);
      }

      @Override
      public OutputCommitter getOutputCommitter(TaskAttemptContext task)
          throws IOException, InterruptedException {
        return format.getOutputCommitter(task);
      }
    };
  }

  @Override
  public void prepareToWrite(RecordWriter writer) throws IOException {
    rows = ((Both) writer).rows;
    storer.prepareToWrite(((Both) writer).real);
  }

  @Override
  public void putNext(Tuple row) throws IOException {
    requireNonNull(rows).write(row);
    storer.putNext(row);
  }

  @Override
  public void storeStatistics(ResourceStatistics statistics, String location, Job job)
      throws IOException {
    if (storer instanceof StoreMetadata metadata) {
      metadata.storeStatistics(statistics, location, job);
    }
  }

  @Override
  public void storeSchema(ResourceSchema schema, String location, Job job) throws IOException {
    if (storer instanceof StoreMetadata metadata) {
      metadata.storeSchema(schema, location, job);
    }
  }

  @Override
  public void cleanupOnSuccess(String location, Job job) throws IOException {
    storer.cleanupOnSuccess(location, job);
    if (storer.getClass().getSimpleName().equals("JsonStorage")) {
      recordWrittenJson(new Path(location), job);
    }
    output.isComplete = true;
  }

  /** The two sides have different JsonStorages, so what counts is what they wrote. */
  private void recordWrittenJson(Path folder, Job job) throws IOException {
    FileUtil.fullyDelete(new File(output.folder));
    output.columns = List.of();
    output.choices = new OpenChoices();
    FileSystem files = folder.getFileSystem(job.getConfiguration());
    try (RowFiles.Writer written = new RowFiles.Writer(output.folder, "json")) {
      for (FileStatus part : files.globStatus(new Path(folder, "part-*"))) {
        CompressionCodec codec =
            new CompressionCodecFactory(job.getConfiguration()).getCodec(part.getPath());
        InputStream bytes = files.open(part.getPath());
        try (BufferedReader lines =
            new BufferedReader(
                new InputStreamReader(
                    codec == null ? bytes : codec.createInputStream(bytes), UTF_8))) {
          for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            Object object = JSONValue.parse(line);
            written.write(Values.tuple(object == null ? line : fromJson(object)));
          }
        }
      }
    }
  }

  /** Text that looks like something else keeps its quotes, so that 1 and "1" differ. */
  private static @Nullable Object fromJson(@Nullable Object value) {
    if (value instanceof Map object) {
      object.replaceAll((key, member) -> fromJson(member));
    } else if (value instanceof List<?> array) {
      return Values.bagOf(array.stream().map(member -> Values.tuple(fromJson(member))).toList());
    }
    return value instanceof String text && text.matches("true|false|-?[\\d.E-]+")
        ? '"' + text + '"'
        : value;
  }

  private static final class Both extends RecordWriter<Object, Object> {
    private final RecordWriter real;
    private final RowFiles.Writer rows;

    Both(RecordWriter real, RowFiles.Writer rows) {
      this.real = real;
      this.rows = rows;
    }

    @Override
    public void write(Object key, Object value) throws IOException, InterruptedException {
      real.write(key, value);
    }

    @Override
    public void close(TaskAttemptContext task) throws IOException, InterruptedException {
      rows.close();
      real.close(task);
    }
  }

  /** Stands in for a storer that is left out. */
  public static final class Nowhere extends StoreFunc {
    @Override
    public OutputFormat getOutputFormat() {
      return new NullOutputFormat<>();
    }

    @Override
    public void setStoreLocation(String location, Job job) {}

    @Override
    public void prepareToWrite(RecordWriter writer) {}

    @Override
    public void putNext(Tuple row) {}
  }
}
