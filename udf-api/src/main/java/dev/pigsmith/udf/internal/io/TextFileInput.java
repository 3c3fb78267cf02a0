package dev.pigsmith.udf.internal.io;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.internal.Warnings;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.pig.backend.hadoop.executionengine.util.MapRedUtil;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Finds and splits a loader's files. Its records are whole rows, as Pig's samplers skip them. */
final class TextFileInput extends FileInputFormat<NullWritable, Tuple> {
  private final TextFileLoader loader;
  private final TextFormat format;

  TextFileInput(TextFileLoader loader, TextFormat format) {
    this.loader = loader;
    this.format = format;
  }

  @Override
  protected List<FileStatus> listStatus(JobContext job) throws IOException {
    List<FileStatus> files =
        MapRedUtil.getAllFileRecursively(super.listStatus(job), job.getConfiguration());
    files.sort(Comparator.comparing(file -> file.getPath().toString()));
    return files;
  }

  @Override
  protected boolean isSplitable(JobContext job, Path file) {
    return !format.recordsSpanLines()
        && new TextFile(file, job.getConfiguration(), format).canSplit();
  }

  @Override
  public RecordReader<NullWritable, Tuple> createRecordReader(
      InputSplit split, TaskAttemptContext task) {
    return new SplitReader();
  }

  private final class SplitReader extends RecordReader<NullWritable, Tuple> {
    private @Nullable Lines lines;
    private TextFileLoader.@Nullable Rows rows;
    private @Nullable Tuple row;
    private long length;
    private boolean isSample;

    @Override
    public void initialize(InputSplit split, TaskAttemptContext task) throws IOException {
      FileSplit part = (FileSplit) split;
      length = part.getLength();
      isSample = "SAMPLER".equals(task.getConfiguration().get("pig.job.feature"));
      lines =
          new TextFile(part.getPath(), task.getConfiguration(), format)
              .lines(part.getStart(), part.getStart() + length);
    }

    @Override
    public boolean nextKeyValue() throws IOException {
      Lines source = requireNonNull(lines);
      if (rows == null) {
        rows = loader.rows(source);
      }
      while (true) {
        try {
          row = rows.next();
          return row != null;
        } catch (BadRow bad) {
          if (!format.skipsBadRows()) {
            throw source.failure(bad, format.badRowAdvice());
          }
          // The job that follows a sample reads the same rows, and counts them.
          if (!isSample) {
            Warnings.count(loader, source.warning(bad), BadRow.Counted.BAD_ROW_SKIPPED);
          }
        }
      }
    }

    @Override
    public NullWritable getCurrentKey() {
      return NullWritable.get();
    }

    @Override
    public @Nullable Tuple getCurrentValue() {
      return row;
    }

    @Override
    public float getProgress() throws IOException {
      return lines == null ? 0 : Math.min(1, lines.bytesRead() / (float) Math.max(1, length));
    }

    @Override
    public void close() throws IOException {
      if (lines != null) {
        lines.close();
        lines = null;
      }
    }
  }
}
