package dev.pigsmith.local.jobs;

import dev.pigsmith.local.timing.TaskClock;
import java.io.IOException;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;

/** Runs Pig's reduce task until it is told to stop, and on the clock if there is one. */
public final class StoppableReducer extends Reducer<Object, Object, Object, Object> {
  @Override
  @SuppressWarnings("unchecked") // Pig's reducer gets the context that was made for it.
  public void run(Reducer<Object, Object, Object, Object>.Context task)
      throws IOException, InterruptedException {
    Reducer<Object, Object, Object, Object> pigs =
        RunningTasks.wrapped(task.getConfiguration(), MRJobConfig.REDUCE_CLASS_ATTR, Reducer.class);
    RunningTasks.begin(task);
    TaskClock clock = TaskClock.ofThisThread();
    try {
      pigs.run(
          new WrappedReducer<Object, Object, Object, Object>()
          .new Context(clock == null ? task : clock.around(task)) {
            @Override
            public void progress() {
              RunningTasks.checkForStop();
              super.progress();
            }
          });
    } finally {
      RunningTasks.end();
    }
  }
}
