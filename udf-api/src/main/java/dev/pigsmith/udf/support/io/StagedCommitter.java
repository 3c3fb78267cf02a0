package dev.pigsmith.udf.support.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.logging.LogFactory;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.pig.StoreFuncInterface;
import org.jspecify.annotations.Nullable;

/**
 * Builds a job's output in a hidden folder beside its place, and renames that when it is whole.
 * Hadoop's own committer builds it in place, where a killed job leaves what loads as a few rows, or
 * as none. Of two jobs for one place, the first to finish gets it, and the other fails.
 */
public class StagedCommitter extends FileOutputCommitter {
  /** The file systems that rename a folder in one step. An object store copies each file. */
  public static final List<String> SCHEMES =
      Collections.unmodifiableList(Arrays.asList("file", "hdfs", "viewfs", "webhdfs", "swebhdfs"));

  /** What Pig itself puts into the place of an output, also for a job that fails. */
  private static final List<String> PIGS_OWN = Arrays.asList("_logs", ".pig_schema", ".pig_header");

  /** The most bytes of an output's name that fit into the hidden one, which may have 255. */
  private static final int LONGEST_NAME = 200;

  private static final String JOB_NAME = "[0-9a-f-]{36}";

  private final Path output;
  private final Path staged;

  /**
   * Makes a committer for one try at an output.
   *
   * @param job a UUID that all of the job's tasks share, and that no other job has
   */
  StagedCommitter(Path output, String job, TaskAttemptContext task) throws IOException {
    super(staged(output, job), task);
    this.output = output;
    this.staged = staged(output, job);
  }

  static boolean serves(Path output, Configuration conf) throws IOException {
    return SCHEMES.contains(output.getFileSystem(conf).getUri().getScheme());
  }

  /** The committer of a storer's job, or null if it is of another kind. */
  public static @Nullable StagedCommitter of(StoreFuncInterface storer, String location, Job job)
      throws IOException {
    OutputFormat<?, ?> format = storer.getOutputFormat();
    Job own = Job.getInstance(job.getConfiguration());
    if (!(format instanceof FileOutputFormat)) {
      return null;
    }
    storer.setStoreLocation(location, own);
    Path output = FileOutputFormat.getOutputPath(own);
    if (output == null || !serves(output, own.getConfiguration())) {
      return null;
    }
    TaskAttemptID anyTask = new TaskAttemptID("", 0, TaskType.MAP, 0, 0);
    OutputCommitter committer =
        ((FileOutputFormat<?, ?>) format)
            .getOutputCommitter(new TaskAttemptContextImpl(own.getConfiguration(), anyTask));
    return committer instanceof StagedCommitter ? (StagedCommitter) committer : null;
  }

  /** Where the output is built. */
  public final Path folder() {
    return staged;
  }

  private static Path staged(Path output, String job) {
    return child(output.getParent(), prefix(output) + job);
  }

  /** Spark would not hide a name that starts with an underscore and has an equals sign. */
  private static String prefix(Path output) {
    byte[] name = output.getName().getBytes(UTF_8);
    return "."
        + (name.length > LONGEST_NAME ? UUID.nameUUIDFromBytes(name) : output.getName())
        + ".unfinished-";
  }

  private static Path child(Path folder, String name) {
    return new Path(folder, new Path(null, null, "./" + name));
  }

  /** It is gone if someone has deleted the folder, which later tasks then make again. */
  private Path proofOfStart() {
    return new Path(new Path(staged, PENDING_DIR_NAME), "started");
  }

  @Override
  public final void setupJob(JobContext job) throws IOException {
    super.setupJob(job);
    staged.getFileSystem(job.getConfiguration()).mkdirs(proofOfStart());
  }

  /** Adds what is not the work of any one task. */
  void beforeCommit(Path folder) throws IOException {}

  @Override
  public final void commitJob(JobContext job) throws IOException {
    FileSystem files = output.getFileSystem(job.getConfiguration());
    List<Path> meanwhile = writtenInPlace(files, job.getConfiguration());
    if (!files.exists(proofOfStart())) {
      throw new FileException(shown(staged) + " was deleted while the job was writing it.", null);
    }
    beforeCommit(staged);
    super.commitJob(job);
    for (Path each : meanwhile) {
      Path place = child(staged, each.getName());
      if (files.exists(place) || !files.rename(each, place)) {
        throw placeIsTaken();
      }
    }
    deleteIfEmpty(files);
    if (files.exists(output)) {
      throw placeIsTaken();
    }
    if (!files.rename(staged, output)) {
      throw new FileException("cannot rename " + shown(staged) + " to " + shown(output), null);
    }
    // If another job came just before, Hadoop has moved this folder into that one.
    Path within = child(output, staged.getName());
    if (files.exists(within)) {
      files.delete(within, true);
      throw placeIsTaken();
    }
    deleteOtherTries(files);
  }

  /**
   * While the job runs, STREAM puts folders of logs and further outputs into the place, and a plain
   * storer may put a file of its own there.
   */
  private List<Path> writtenInPlace(FileSystem files, Configuration conf) throws IOException {
    List<Path> found = new ArrayList<>();
    for (FileStatus each : inPlace(files)) {
      String name = each.getPath().getName();
      if (name.equals(".pig_schema") || name.equals(".pig_header")) {
        continue;
      }
      if (isAnotherJobs(name, conf)) {
        throw placeIsTaken();
      }
      found.add(each.getPath());
    }
    return found;
  }

  /** Whether an entry of this name in the place shows that another job has written there. */
  boolean isAnotherJobs(String name, Configuration conf) {
    return isMarkOfJob(name) || name.matches("part-.*|.*=.*");
  }

  /** Hadoop keeps one of these in the folder of a job that runs, or has succeeded. */
  static boolean isMarkOfJob(String name) {
    return name.equals(PENDING_DIR_NAME) || name.equals(SUCCEEDED_FILE_NAME);
  }

  private FileStatus[] inPlace(FileSystem files) throws IOException {
    try {
      return files.listStatus(output);
    } catch (FileNotFoundException absent) {
      return new FileStatus[0];
    }
  }

  /** Pig's own files count as nothing, unless a job's output stands beside them. */
  private void deleteIfEmpty(FileSystem files) throws IOException {
    FileStatus[] entries = inPlace(files);
    if (Arrays.stream(entries).allMatch(each -> PIGS_OWN.contains(each.getPath().getName()))) {
      for (FileStatus each : entries) {
        files.delete(each.getPath(), true);
      }
      deleteIfThere(files, output, false);
    }
  }

  /** For an absent path Hadoop looks for a checksum file, which it cannot name with a colon. */
  private static void deleteIfThere(FileSystem files, Path folder, boolean withContents)
      throws IOException {
    if (files.exists(folder)) {
      files.delete(folder, withContents);
    }
  }

  /** The place is now taken, so no other try at it can succeed, whether it was killed or runs. */
  private void deleteOtherTries(FileSystem files) {
    Pattern tries = Pattern.compile(Pattern.quote(prefix(output)) + JOB_NAME);
    try {
      for (FileStatus other :
          files.listStatus(output.getParent(), path -> tries.matcher(path.getName()).matches())) {
        files.delete(other.getPath(), true);
      }
    } catch (IOException e) {
      LogFactory.getLog(StagedCommitter.class).info("Cannot tidy up beside " + output, e);
    }
  }

  private FileException placeIsTaken() {
    return new FileException(
        "another job has written " + shown(output) + " meanwhile, and its output stays.", null);
  }

  private static String shown(Path path) {
    return TextFile.shown(path.toString());
  }

  /** Deletes what a failed job has written, and no output of another's. */
  public final void discard(Configuration conf) throws IOException {
    FileSystem files = output.getFileSystem(conf);
    deleteIfThere(files, staged, true);
    deleteIfEmpty(files);
  }

  @Override
  public final boolean isCommitJobRepeatable(JobContext job) {
    return false;
  }

  @Override
  public void abortJob(JobContext job, JobStatus.State state) throws IOException {
    deleteIfThere(staged.getFileSystem(job.getConfiguration()), staged, true);
  }
}
