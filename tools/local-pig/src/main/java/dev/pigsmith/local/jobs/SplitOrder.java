package dev.pigsmith.local.jobs;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.access.InputCounters;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.split.JobSplit.TaskSplitMetaInfo;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;

/**
 * Numbers the splits of each file by their place in it, so that part files and RANK follow the
 * input. Hadoop numbers splits by size, and a file's last split may be a tenth longer than the
 * others, which puts it first.
 */
final class SplitOrder {
  private record Range(TaskSplitMetaInfo split, String file, long start) {}

  private SplitOrder() {}

  /** The splits of a file trade places among themselves, and all others stay. */
  static List<TaskSplitMetaInfo> byPlace(TaskSplitMetaInfo[] bySize, Configuration job)
      throws IOException {
    if (bySize.length < 2) {
      return List.of(bySize);
    }
    List<Range> ranges = new ArrayList<>();
    Map<String, Queue<Range>> byFile = new HashMap<>();
    try (FSDataInputStream in =
        FileSystem.getLocal(job).open(new Path(bySize[0].getSplitLocation()))) {
      for (TaskSplitMetaInfo split : bySize) {
        Range range = read(split, in, job);
        ranges.add(range);
        byFile
            .computeIfAbsent(
                range.file, unused -> new PriorityQueue<>(Comparator.comparingLong(Range::start)))
            .add(range);
      }
    }
    return ranges.stream()
        .map(range -> requireNonNull(byFile.get(range.file)).remove().split)
        .toList();
  }

  /** A split that is not one range of one file counts as a file of its own. */
  private static Range read(TaskSplitMetaInfo split, FSDataInputStream in, Configuration job)
      throws IOException {
    in.seek(split.getStartOffset());
    Text.readString(in);
    PigSplit pigs = new PigSplit();
    pigs.setConf(job);
    pigs.readFields(in);
    return pigs.getNumPaths() == 1 && pigs.getWrappedSplit() instanceof FileSplit range
        ? new Range(split, InputCounters.indexOf(pigs) + " " + range.getPath(), range.getStart())
        : new Range(split, String.valueOf(split.getStartOffset()), 0);
  }
}
