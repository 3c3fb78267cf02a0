package dev.pigsmith.local.jobs;

import java.util.concurrent.Semaphore;
import org.apache.hadoop.conf.Configuration;

/**
 * A job's turn to run in this JVM. Pig starts independent jobs at once, and yet keeps the latest
 * task's context in static fields, where a STREAM or a sort of one job would find that of another.
 * So jobs run side by side only if each is {@linkplain TaskIndependence independent} throughout.
 */
final class JobTurn {
  private static final String IS_SHARED = "pigsmith.local.shares.turn";
  private static final int ALL = Integer.MAX_VALUE;
  private static final Semaphore ROOM = new Semaphore(ALL, true);

  private final int share;

  JobTurn(Configuration job) {
    share = job.getBoolean(IS_SHARED, false) ? 1 : ALL;
  }

  /** Lets a job that is about to be submitted run beside others of its kind. */
  static void share(Configuration job) {
    job.setBoolean(IS_SHARED, true);
  }

  void await() throws InterruptedException {
    ROOM.acquire(share);
  }

  /** Any thread may end the turn. */
  void end() {
    ROOM.release(share);
  }
}
