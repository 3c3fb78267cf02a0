package dev.pigsmith.udf.io;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** Writes a task's lines to its part file. */
final class TextFileOutput extends FileOutputFormat<NullWritable, String> {
  private final TextFileStorer storer;
  private final TextFormat format;
  private final String location;

  TextFileOutput(TextFileStorer storer, TextFormat format, String location) {
    this.storer = storer;
    this.format = format;
    this.location = location;
  }

  @Override
  public LineWriter getRecordWriter(TaskAttemptContext task) throws IOException {
    CompressionCodec codec = codec(task);
    Path file = getDefaultWorkFile(task, codec == null ? "" : codec.getDefaultExtension());
    OutputStream stored = file.getFileSystem(task.getConfiguration()).create(file, false);
    return new LineWriter(
        codec == null ? stored : codec.createOutputStream(stored), format, task.getConfiguration());
  }

  /** Leaves in place any committer that the cluster has chosen, as for an object store. */
  @Override
  public synchronized OutputCommitter getOutputCommitter(TaskAttemptContext task)
      throws IOException {
    OutputCommitter usual = super.getOutputCommitter(task);
    return usual.getClass() == FileOutputCommitter.class
        ? new StagedCommitter(getOutputPath(task), storer.tryName(task.getConfiguration()), task)
        : usual;
  }

  /** As with PigStorage: Pig's settings decide, or else the ending of the folder's name. */
  private @Nullable CompressionCodec codec(TaskAttemptContext task) {
    Configuration conf = task.getConfiguration();
    if (conf.getBoolean("output.compression.enabled", false)) {
      return ReflectionUtils.newInstance(
          conf.getClass("output.compression.codec", GzipCodec.class, CompressionCodec.class), conf);
    }
    return new CompressionCodecFactory(conf).getCodec(new Path(location));
  }

  static final class LineWriter extends RecordWriter<NullWritable, String> {
    final Configuration task;
    private final Writer text;
    private final String ending;

    LineWriter(OutputStream bytes, TextFormat format, Configuration task) {
      this.task = task;
      // An encoder of our own reports what it cannot encode; a charset would write '?'.
      text = new OutputStreamWriter(bytes, format.charset().newEncoder());
      ending = format.lineEnding();
    }

    @Override
    public void write(NullWritable key, String line) throws IOException {
      text.write(line.concat(ending));
    }

    @Override
    public void close(TaskAttemptContext task) throws IOException {
      text.close();
    }
  }
}
