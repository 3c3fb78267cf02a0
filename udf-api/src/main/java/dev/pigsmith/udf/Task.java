package dev.pigsmith.udf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.udf.internal.CallSite;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.PigConstants;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigMapReduce;

/** The task in which a function runs. A retry of a task sees the same values. */
public final class Task {
  private final CallSite site;

  Task(CallSite site) {
    this.site = site;
  }

  /** The task's number among the map or reduce tasks of its job; 0 where there is no job. */
  public int index() {
    return Integer.parseInt(setting(PigConstants.TASK_INDEX));
  }

  /** A random seed that differs between runs, tasks and call sites. */
  public long seed() {
    String identity = site.nonce() + " " + setting("mapreduce.task.id") + " " + index();
    return UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).getLeastSignificantBits();
  }

  /** When Pig planned the statements that it is running, in milliseconds since 1970. */
  public long plannedAt() {
    return site.plannedAt();
  }

  private static String setting(String name) {
    Configuration running = PigMapReduce.sJobConfInternal.get();
    return running == null ? "0" : running.get(name, "0");
  }
}
