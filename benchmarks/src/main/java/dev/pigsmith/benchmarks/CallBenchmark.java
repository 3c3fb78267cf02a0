package dev.pigsmith.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One {@code exec(Tuple)}, from a call site that has seen every function, as Pig's has. */
@State(Scope.Thread)
public class CallBenchmark {
  /** The calls that take turns, an iteration each. */
  static final AtomicReference<List<TimedCall.Prepared>> CHOSEN = new AtomicReference<>();

  @SuppressWarnings("NullAway.Init") // JMH calls setUp.
  private TimedCall.Prepared call;

  private int turn;
  private int row;

  @Setup(Level.Iteration)
  public void setUp() {
    CallTimer.enterTask();
    List<TimedCall.Prepared> calls = requireNonNull(CHOSEN.get());
    call = calls.get(turn++ % calls.size());
  }

  @Benchmark
  public @Nullable Object exec() throws IOException {
    return call.exec(row++);
  }
}
