package dev.pigsmith.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One {@code exec(Tuple)}, from a call site that has seen every function, as Pig's has. */
@State(Scope.Thread)
public class CallBenchmark {
  static final AtomicReference<Call.Prepared> CHOSEN = new AtomicReference<>();

  @SuppressWarnings("NullAway.Init") // JMH calls setUp.
  private Call.Prepared call;

  private int row;

  @Setup
  public void setUp() {
    CallReport.enterTask();
    call = requireNonNull(CHOSEN.get());
  }

  @Benchmark
  public @Nullable Object exec() throws IOException {
    return call.exec(row++);
  }
}
