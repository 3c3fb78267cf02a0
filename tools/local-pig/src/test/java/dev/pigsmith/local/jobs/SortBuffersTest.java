package dev.pigsmith.local.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SortBuffersTest {
  private static Configuration job(int reducers) {
    Configuration job = new Configuration(false);
    SortBuffers.settings().forEach(job::set);
    job.setInt(MRJobConfig.NUM_REDUCES, reducers);
    return job;
  }

  @Test
  void aSmallHeapRunsFewerTasksThatSort() {
    assertThat(SortBuffers.mostTasks(job(1), 64 << 20)).isEqualTo(1);
    assertThat(SortBuffers.mostTasks(job(1), 256 << 20)).isEqualTo(2);
    assertThat(SortBuffers.mostTasks(job(0), 64 << 20)).isGreaterThan(1000);
  }

  @ParameterizedTest
  @CsvSource({"32, 0, 8", "32, 32, 72", "32, 256, 32", "50, 0, 50"})
  void aShortTasksBufferFitsItUnlessTheUserHasChosenOne(int given, long input, int fitted) {
    Configuration task = job(1);
    task.setInt(MRJobConfig.IO_SORT_MB, given);
    SortBuffers.fit(task, input << 20);
    assertThat(task.getInt(MRJobConfig.IO_SORT_MB, 0)).isEqualTo(fitted);
  }
}
