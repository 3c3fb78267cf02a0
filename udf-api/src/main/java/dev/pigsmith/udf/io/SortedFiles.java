package dev.pigsmith.udf.io;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.InvalidInputException;
import org.apache.pig.backend.hadoop.executionengine.util.MapRedUtil;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** The files at a location, at any depth and in the order of their names. */
public abstract class SortedFiles extends FileInputFormat<NullWritable, Tuple> {
  @Override
  protected final List<FileStatus> listStatus(JobContext job) throws IOException {
    List<FileStatus> files =
        MapRedUtil.getAllFileRecursively(super.listStatus(job), job.getConfiguration());
    files.sort(Comparator.comparing(file -> file.getPath().toString()));
    return files;
  }

  /** Null if there is no such place yet. */
  public final @Nullable List<FileStatus> at(String location, Job job) throws IOException {
    setInputPaths(job, location);
    try {
      return listStatus(job);
    } catch (InvalidInputException absent) {
      return null;
    }
  }
}
