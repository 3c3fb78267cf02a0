package dev.pigsmith.check.laws;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** What a call gave, or what it threw. */
public record Attempt(@Nullable Object value, @Nullable Throwable failure) {
  public static Attempt of(Callable<@Nullable Object> call) {
    try {
      return new Attempt(call.call(), null);
    } catch (Exception | LinkageError | AssertionError | VirtualMachineError e) {
      return new Attempt(null, e);
    }
  }

  public boolean succeeded() {
    return failure == null;
  }

  /** Any two failures are alike. */
  public boolean isLike(Attempt other, Likeness likeness) {
    return succeeded() == other.succeeded() && likeness.same(value, other.value);
  }

  @Override
  public String toString() {
    return failure == null ? Shown.result(value) : "fails with " + Shown.failure(failure);
  }
}
