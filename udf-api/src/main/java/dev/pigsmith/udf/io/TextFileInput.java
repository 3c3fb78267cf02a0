package dev.pigsmith.udf.io;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.spi.Warnings;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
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
import org.apache.pig.tools.pigstats.PigStatusReporter;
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
    return new SplitReader((FileSplit) split, task.getConfiguration());
  }

  private final class SplitReader extends RecordReader<NullWritable, Tuple> {
    private final FileSplit part;
    private final Configuration conf;
    private boolean counts;
    private @Nullable Boolean isSample;
    private @Nullable Lines lines;
    private TextFileLoader.@Nullable Rows rows;
    private @Nullable Tuple row;

    SplitReader(FileSplit part, Configuration conf) {
      this.part = part;
      this.conf = conf;
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext task) throws IOException {
      lines = open();
    }

    @Override
    public boolean nextKeyValue() throws IOException {
      if (rows == null) {
        if (loader.buildsIndex() && format.skipsBadRows()) {
          countSkippedRows();
        }
        rows = loader.rowsInTask(requireNonNull(lines), conf);
        counts = format.skipsBadRows() && !loader.buildsIndex() && loader.countsSkippedRows(conf);
      }
      row = next(rows, requireNonNull(lines), counts);
      return row != null;
    }

    /** In a pass of its own, since an index reads only as far as its first key. */
    private void countSkippedRows() throws IOException {
      try (Lines all = open()) {
        TextFileLoader.Rows each = loader.rowsInTask(all, conf);
        while (next(each, all, true) != null) {
          PigStatusReporter.getInstance().progress();
        }
      }
    }

    private void count(String warning) throws IOException {
      if (isSample == null) {
        isSample = LoadingTask.onlySamples(conf);
        Warnings.countBeforeFirstRow(conf);
      }
      if (!isSample) {
        Warnings.count(loader, warning, BadRow.Counted.BAD_ROW_SKIPPED);
      }
    }

    private Lines open() throws IOException {
      return new TextFile(part.getPath(), conf, format)
          .lines(part.getStart(), part.getStart() + part.getLength());
    }

    private @Nullable Tuple next(TextFileLoader.Rows from, Lines source, boolean isCounted)
        throws IOException {
      while (true) {
        try {
          return from.next();
        } catch (BadRow bad) {
          if (!format.skipsBadRows()) {
            throw source.failure(bad, format.badRowAdvice());
          }
          if (isCounted) {
            count(source.warning(bad));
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
      return lines == null
          ? 0
          : Math.min(1, lines.bytesRead() / (float) Math.max(1, part.getLength()));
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
