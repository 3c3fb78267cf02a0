package dev.pigsmith.test.internal;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.pig.Expression;
import org.apache.pig.FuncSpec;
import org.apache.pig.LoadCaster;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceStatistics;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.jspecify.annotations.Nullable;

/**
 * Reads each split with a new instance of a loader, as the tasks on a cluster do. Pig would use one
 * instance for all of them here, which would hide any state that it keeps between rows.
 */
@SuppressWarnings({"rawtypes", "unchecked"}) // As Pig's interface has them.
public final class LoaderPerSplit extends LoadFunc implements LoadMetadata {
  private final FuncSpec function;
  private LoadFunc loader;
  private @Nullable String signature;
  private String location = "";

  /**
   * Wraps a loader. The arguments are its class, with / for the $ that Pig would substitute, and
   * then its own arguments.
   */
  public LoaderPerSplit(String... call) {
    String name = call[0].replace('/', '$');
    function =
        call.length == 1
            ? new FuncSpec(name)
            : new FuncSpec(name, Arrays.copyOfRange(call, 1, call.length));
    loader = (LoadFunc) PigContext.instantiateFuncFromSpec(function);
  }

  @Override
  public InputFormat getInputFormat() {
    return new InputFormat<Object, Object>() {
      @Override
      public List<InputSplit> getSplits(JobContext job) throws IOException, InterruptedException {
        return loader.getInputFormat().getSplits(job);
      }

      @Override
      public RecordReader<Object, Object> createRecordReader(
          InputSplit split, TaskAttemptContext task) throws IOException, InterruptedException {
        loader = (LoadFunc) PigContext.instantiateFuncFromSpec(function);
        loader.setUDFContextSignature(signature);
        loader.setLocation(location, Job.getInstance(task.getConfiguration()));
        return loader.getInputFormat().createRecordReader(split, task);
      }
    };
  }

  @Override
  public String relativeToAbsolutePath(String location, Path directory) throws IOException {
    return loader.relativeToAbsolutePath(location, directory);
  }

  @Override
  public void setUDFContextSignature(@Nullable String signature) {
    this.signature = signature;
    loader.setUDFContextSignature(signature);
  }

  @Override
  public void setLocation(String location, Job job) throws IOException {
    this.location = location;
    loader.setLocation(location, job);
  }

  @Override
  public LoadCaster getLoadCaster() throws IOException {
    return loader.getLoadCaster();
  }

  @Override
  public void prepareToRead(RecordReader reader, PigSplit split) throws IOException {
    loader.prepareToRead(reader, split);
  }

  @Override
  public Tuple getNext() throws IOException {
    return loader.getNext();
  }

  @Override
  public @Nullable ResourceSchema getSchema(String location, Job job) throws IOException {
    return loader instanceof LoadMetadata metadata ? metadata.getSchema(location, job) : null;
  }

  @Override
  public @Nullable ResourceStatistics getStatistics(String location, Job job) {
    return null;
  }

  @Override
  public String @Nullable [] getPartitionKeys(String location, Job job) {
    return null;
  }

  @Override
  public void setPartitionFilter(Expression filter) {}
}
