package dev.pigsmith.udf.internal.pig;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.support.PlanWalk;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.StreamSupport;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.MapReduceOper;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.tools.pigstats.JobStats;
import org.apache.pig.tools.pigstats.PigStats;

/** What Pig's MapReduce jobs keep to themselves. Use it only on a {@link KnownPig}. */
public final class JobFields {
  private JobFields() {}

  /** As {@code PARALLEL 1} would have. */
  public static void requestOneReducer(MapReduceOper job) {
    try {
      Field reducers = MapReduceOper.class.getDeclaredField("requestedParallelism");
      reducers.setAccessible(true);
      reducers.set(job, 1);
    } catch (ReflectiveOperationException e) {
      throw KnownPig.lacks("a job's number of reducers", e);
    }
  }

  /** Whether the job is that of an {@code ORDER ... USING}. */
  public static boolean hasComparator(MapReduceOper job) {
    try {
      Field isUsed = MapReduceOper.class.getDeclaredField("isUDFComparatorUsed");
      isUsed.setAccessible(true);
      return isUsed.getBoolean(job);
    } catch (ReflectiveOperationException e) {
      throw KnownPig.lacks("a sort's comparator", e);
    }
  }

  /** Pig has listed the jobs for its statistics already, and fails a script if one has not run. */
  public static void forget(MapReduceOper job) {
    PigStats.JobGraph listed = PigStats.get().getJobGraph();
    for (JobStats each : StreamSupport.stream(listed.spliterator(), false).collect(toList())) {
      if (each.getName().equals(job.getOperatorKey().toString())) {
        List<Operator> before = new ArrayList<>(PlanWalk.orNone(listed.getPredecessors(each)));
        List<Operator> after = new ArrayList<>(PlanWalk.orNone(listed.getSuccessors(each)));
        try {
          for (Operator earlier : before) {
            listed.disconnect(earlier, each);
          }
          for (Operator later : after) {
            listed.disconnect(each, later);
            before.stream()
                .filter(earlier -> !listed.isConnected(earlier, later))
                .forEach(earlier -> listed.connect(earlier, later));
          }
          listed.remove(each);
        } catch (FrontendException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
  }
}
