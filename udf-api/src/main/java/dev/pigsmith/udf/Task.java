package dev.pigsmith.udf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.udf.internal.call.CallSite;
import dev.pigsmith.udf.internal.plan.ScriptMetadata;
import java.util.UUID;

/** The task in which a function runs. A retry of a task sees the same values. */
public final class Task {
  private final CallSite call;

  Task(CallSite call) {
    this.call = call;
  }

  /**
   * A number that differs for each task that runs this call; 0 where there is no job. It is the
   * task's own number, unless the engine has made several copies of the call.
   */
  public int index() {
    return call.taskIndex();
  }

  /** A random seed that differs between runs, tasks and call sites. */
  public long seed() {
    String identity = call.nonce() + " " + index();
    return UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).getLeastSignificantBits();
  }

  /** When Pig planned the statements that it is running, in milliseconds since 1970. */
  public long plannedAt() {
    return ScriptMetadata.current().plannedAt;
  }

  /**
   * Whether Pig can end this task with one more call, on a row of nulls, and lose or add no row by
   * it. Return true from Pig's {@code needEndOfAllInputProcessing} only if this does.
   */
  public boolean mayMarkEndOfInput() {
    return call.mayMarkEnd();
  }
}
