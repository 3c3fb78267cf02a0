package dev.pigsmith.local.timing;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** What has been measured since {@link #start}. */
public final class Timings {
  private static volatile @Nullable Timings current;

  /** One job, from its first task to its commit, and the statements that its tasks ran. */
  public record Job(long nanos, Set<Statement> statements) {}

  /**
   * What one input of a JOIN has sent to the shuffle, with the bytes that it would take in memory.
   */
  public record Input(LongAdder rows, LongAdder bytes) {}

  private final List<Job> jobs = new CopyOnWriteArrayList<>();
  private final Map<String, Set<Statement>> running = new ConcurrentHashMap<>();
  private final Map<Statement, LongAdder> nanos = new ConcurrentHashMap<>();
  private final Map<Statement, Map<Integer, Input>> shuffled = new ConcurrentHashMap<>();

  private Timings() {}

  public static Timings start() {
    Timings started = new Timings();
    current = started;
    return started;
  }

  public static void stop() {
    current = null;
  }

  /** Null if nobody measures. */
  public static @Nullable Timings current() {
    return current;
  }

  public void jobEnded(String job, long nanos) {
    jobs.add(new Job(nanos, running.getOrDefault(job, Set.of())));
  }

  LongAdder account(String job, Statement statement) {
    running.computeIfAbsent(job, id -> ConcurrentHashMap.newKeySet()).add(statement);
    return nanos.computeIfAbsent(statement, each -> new LongAdder());
  }

  Input input(Statement shuffle, int index) {
    return shuffled
        .computeIfAbsent(shuffle, each -> new ConcurrentHashMap<>())
        .computeIfAbsent(index, each -> new Input(new LongAdder(), new LongAdder()));
  }

  public List<Job> jobs() {
    return jobs;
  }

  public Map<Statement, LongAdder> nanosByStatement() {
    return nanos;
  }

  /** By each statement that shuffles, and then by the input's position in it. */
  public Map<Statement, Map<Integer, Input>> shuffled() {
    return shuffled;
  }
}
