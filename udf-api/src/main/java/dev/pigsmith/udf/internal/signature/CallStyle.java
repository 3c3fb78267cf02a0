package dev.pigsmith.udf.internal.signature;

import dev.pigsmith.udf.Async;
import dev.pigsmith.udf.Batch;
import dev.pigsmith.udf.internal.reflect.Generics;
import dev.pigsmith.udf.support.gather.Batches;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;

/** Whether an {@code eval} method waits, takes batches, or both, and within which limits. */
public final class CallStyle {
  /** Room for other calls to go on while the oldest is slow. */
  private static final int ROWS_FOR_EACH_IN_FLIGHT = 16;

  private static final Async DEFAULTS =
      Defaults.class.getDeclaredMethods()[0].getAnnotation(Async.class);

  private interface Defaults {
    @Async
    @SuppressWarnings("unused") // Only its annotation is read.
    void annotated();
  }

  public final boolean waits;
  public final Async limits;
  public final Duration timeout;

  /** 0 for a method that takes one row. */
  public final int batchRows;

  /** The type of one row's result. */
  public final Type result;

  public CallStyle(Class<?> function, Method method) {
    Async async = method.getAnnotation(Async.class);
    Batch batch = method.getAnnotation(Batch.class);
    Class<?> returned = method.getReturnType();
    waits = returned == CompletableFuture.class || returned == CompletionStage.class;
    limits = async == null ? DEFAULTS : async;
    timeout = positive(limits.timeout());
    batchRows = batch == null ? 0 : batch.value();
    Type whole = waits ? argument(method.getGenericReturnType()) : method.getGenericReturnType();
    result = batch == null ? whole : argument(whole);
    String problem = null;
    if ((waits || async != null || batch != null) && !method.getName().equals("eval")) {
      problem = "waits or takes batches, which only eval can";
    } else if (!waits && (async != null || Future.class.isAssignableFrom(returned))) {
      problem = "must return a CompletableFuture, for its calls to overlap";
    } else if (limits.inFlight() < 1 || limits.retries() < 0 || timeout.isZero()) {
      problem = "needs an inFlight of 1 or more, retries of 0 or more, and a timeout such as PT30S";
    } else if (batch != null
        && (batchRows < 1 || Generics.erasure(whole) != List.class || !takesLists(method))) {
      problem =
          "has @Batch, so it must take a List for each argument and return a List, for 1 row or more";
    }
    if (problem != null) {
      throw ContractMethods.broken(function, ContractMethods.describe(method) + " " + problem);
    }
  }

  private static boolean takesLists(Method method) {
    return method.getParameterCount() > 0
        && Arrays.stream(method.getParameterTypes()).allMatch(List.class::equals);
  }

  /** Zero if the text is no positive duration that a long holds in nanoseconds. */
  private static Duration positive(String text) {
    try {
      Duration duration = Duration.parse(text);
      return duration.toNanos() > 0 ? duration : Duration.ZERO;
    } catch (DateTimeParseException | ArithmeticException e) {
      return Duration.ZERO;
    }
  }

  /** The {@code T} of {@code List<T>}; Object for a raw type. */
  static Type argument(Type type) {
    return type instanceof ParameterizedType
        ? ((ParameterizedType) type).getActualTypeArguments()[0]
        : Object.class;
  }

  public boolean gathers() {
    return waits || batchRows > 0;
  }

  public long rowsAhead() {
    if (batchRows > 0) {
      return (long) batchRows * (waits ? limits.inFlight() + 1L : 1) + Batches.ROWS_LEFT_OUT;
    }
    return (long) limits.inFlight() * ROWS_FOR_EACH_IN_FLIGHT;
  }
}
