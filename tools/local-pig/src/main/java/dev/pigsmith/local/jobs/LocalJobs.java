package dev.pigsmith.local.jobs;

import java.io.IOException;
import java.util.List;
import org.apache.commons.logging.LogFactory;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.LocalClientProtocolProvider;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.util.VersionInfo;
import org.apache.pig.PigConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * Gives every core to a local job whose tasks are {@linkplain TaskIndependence independent}. Hadoop
 * finds this class as a service, and shows it each job's final configuration before it makes
 * splits.
 */
public final class LocalJobs extends LocalClientProtocolProvider {
  /** The setting that, if false, runs one task at a time. */
  public static final String ALL_CORES = "pigsmith.local.parallel";

  /**
   * The value of {@code mapreduce.framework.name} that Hadoop's own provider declines, so that this
   * one is asked wherever it stands on the class path.
   */
  public static final String FRAMEWORK = "pigsmith-local";

  /** The setting that, if false, leaves each job to Hadoop's own local runner. */
  public static final String DIRECT = "pigsmith.local.direct";

  /** A user who gives any of these has chosen the splits. */
  private static final List<String> SPLIT_SETTINGS =
      List.of(
          FileInputFormat.SPLIT_MINSIZE,
          FileInputFormat.SPLIT_MAXSIZE,
          PigConfiguration.PIG_MAX_COMBINED_SPLIT_SIZE);

  private static final long STOCKS_SPLIT_BYTES = 32 << 20;

  /** A table of states gains from a long task, in which more rows share each key. */
  private static final long GATHERED_SPLIT_BYTES = 64 << 20;

  /**
   * A small input of a slow function is cut into so many, since one task would leave cores idle.
   */
  private static final int SMALL_SPLITS = 8;

  private static final long SMALLEST_SPLIT_BYTES = 64 << 10;

  @Override
  public @Nullable ClientProtocol create(Configuration job) throws IOException {
    if (FRAMEWORK.equals(job.get(MRConfig.FRAMEWORK_NAME))) {
      job.set(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
    }
    // Pig connects again, with the same configuration, each time it asks how a job is doing.
    boolean isSubmitted = job.get(MRJobConfig.MAPREDUCE_JOB_DIR) != null;
    if (job.getBoolean(ALL_CORES, false) && !isSubmitted && TaskIndependence.holdsFor(job)) {
      LogFactory.getLog(LocalJobs.class).info("The tasks of this job may run side by side.");
      if (TaskIndependence.holdsBesideOtherJobs(job)) {
        JobTurn.share(job);
      }
      if (TaskIndependence.gathersByKey(job)) {
        chooseSplitSize(job);
      }
      job.setIfUnset(
          LocalJobRunner.LOCAL_MAX_MAPS,
          String.valueOf(
              Math.min(
                  Runtime.getRuntime().availableProcessors(),
                  SortBuffers.mostTasks(job, Runtime.getRuntime().maxMemory()))));
    }
    // Under --stock, this setting is absent.
    boolean isFollowed = job.get(DIRECT) != null || RunningTasks.areStoppable();
    ClientProtocol local = isDirect(job) ? DirectJobClient.of(job) : super.create(job);
    // Hadoop also asks about a job for a cluster, whose tasks lack the launcher's classes.
    if (local != null && isFollowed && !isSubmitted) {
      RunningTasks.follow(job);
      if (isDirect(job)
          && RowTrackingMapper.class.getName().equals(job.get(MRJobConfig.MAP_CLASS_ATTR))) {
        InputRowCounts.takeOver(job);
      }
    }
    return local;
  }

  /**
   * Sizes the splits of a job whose tasks gather their rows by key, so that no output shows which
   * task had a row. Any other job keeps stock's splits, which decide its part files and the order
   * of its rows. The size is the same for any number of cores.
   */
  private static void chooseSplitSize(Configuration job) throws IOException {
    if (SPLIT_SETTINGS.stream().anyMatch(name -> job.getLong(name, 0) > 0)) {
      return;
    }
    long bytes = GATHERED_SPLIT_BYTES;
    if (TaskIndependence.callsUsersFunction(job)) {
      long share = TaskIndependence.inputBytes(job) / SMALL_SPLITS + 1;
      bytes = Math.min(bytes, Math.max(SMALLEST_SPLIT_BYTES, share));
    }
    job.setLong(FileInputFormat.SPLIT_MINSIZE, bytes);
    job.setLong(FileInputFormat.SPLIT_MAXSIZE, bytes);
    // Or Pig would put small splits together again.
    job.setLong(PigConfiguration.PIG_MAX_COMBINED_SPLIT_SIZE, Math.min(bytes, STOCKS_SPLIT_BYTES));
  }

  private static boolean isDirect(Configuration job) {
    return job.getBoolean(DIRECT, false)
        && MRConfig.LOCAL_FRAMEWORK_NAME.equals(job.get(MRConfig.FRAMEWORK_NAME))
        && VersionInfo.getVersion().startsWith("3.");
  }
}
