package dev.pigsmith.udf.access;

import static java.util.stream.Collectors.toList;

import java.io.UncheckedIOException;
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

  /** Gives the job one reducer, as {@code PARALLEL 1} would have. */
  public static void requestOneReducer(MapReduceOper job) {
    PrivateField.of(MapReduceOper.class, "requestedParallelism").set(job, 1);
  }

  /** Whether the job is that of an {@code ORDER ... USING}. */
  public static boolean hasComparator(MapReduceOper job) {
    return (Boolean) PrivateField.of(MapReduceOper.class, "isUDFComparatorUsed").get(job);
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
