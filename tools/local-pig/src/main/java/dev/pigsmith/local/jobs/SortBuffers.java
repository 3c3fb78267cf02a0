package dev.pigsmith.local.jobs;

import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** How much memory Hadoop's shuffle gets in this JVM. */
public final class SortBuffers {
  private static final int USUAL_MEGABYTES = 32;
  private static final String USUAL_SPILL = "0.5";
  private static final int FEWEST_MEGABYTES = 8;
  private static final int MOST_MEGABYTES = 100;
  private static final int SHARE_OF_HEAP = 6;

  private SortBuffers() {}

  public static Map<String, String> settings() {
    return Map.of(
        // A long task's early, small spills are sorted and combined on another core while it goes
        // on.
        MRJobConfig.IO_SORT_MB, String.valueOf(USUAL_MEGABYTES),
        MRJobConfig.MAP_SORT_SPILL_PERCENT, USUAL_SPILL,
        MRJobConfig.IO_SORT_FACTOR, "100",
        // Hadoop would fill 70% of the heap, which is more than the collector's old generation
        // holds.
        MRJobConfig.SHUFFLE_INPUT_BUFFER_PERCENT, "0.3",
        // Hadoop would write all that a reducer has fetched to the disk, and read it again.
        MRJobConfig.REDUCE_INPUT_BUFFER_PERCENT, "0.05");
  }

  /** How many map tasks may run at once, so that their buffers take a third of the heap at most. */
  static long mostTasks(Configuration job, long heapBytes) {
    return job.getInt(MRJobConfig.NUM_REDUCES, 0) == 0
        ? Long.MAX_VALUE
        : Math.max(1, (heapBytes >> 20) / 3 / job.getInt(MRJobConfig.IO_SORT_MB, MOST_MEGABYTES));
  }

  /**
   * Lets a short map task sort its rows once, with nothing to merge, and spares a tiny one a large
   * buffer. The user's own settings stay.
   */
  static void fit(Configuration task, long inputBytes) {
    long megabytes = FEWEST_MEGABYTES + ((2 * inputBytes) >> 20);
    long affordable =
        (Runtime.getRuntime().maxMemory() >> 20)
            / SHARE_OF_HEAP
            / task.getInt(LocalJobRunner.LOCAL_MAX_MAPS, 1);
    if (task.getInt(MRJobConfig.IO_SORT_MB, 0) == USUAL_MEGABYTES
        && USUAL_SPILL.equals(task.get(MRJobConfig.MAP_SORT_SPILL_PERCENT))
        && megabytes <= Math.min(MOST_MEGABYTES, affordable)) {
      task.setLong(MRJobConfig.IO_SORT_MB, megabytes);
      task.set(MRJobConfig.MAP_SORT_SPILL_PERCENT, "0.9");
    }
  }
}
