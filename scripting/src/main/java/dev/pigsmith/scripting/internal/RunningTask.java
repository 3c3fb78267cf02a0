package dev.pigsmith.scripting.internal;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigMapReduce;
import org.apache.pig.impl.PigImplConstants;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * Tells one task from the next on a thread, and notices the end of one. Pig does neither: it does
 * not finish the functions of a task that fails, nor of any task on Spark.
 */
final class RunningTask {
  private static final long WATCH_MILLIS = 100;

  /** Spark's context, or else the configuration that Pig is given anew for each task. */
  private final @Nullable Object identity;

  private final boolean isOnSpark;

  private RunningTask(@Nullable Object identity, boolean isOnSpark) {
    this.identity = identity;
    this.isOnSpark = isOnSpark;
  }

  static RunningTask ofThisThread() {
    try {
      Object spark = sparkClass("TaskContext").getMethod("get").invoke(null);
      if (spark != null) {
        return new RunningTask(spark, true);
      }
    } catch (ClassNotFoundException noSpark) {
      // The task is one of MapReduce's or Tez's.
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Spark has no TaskContext.get", e);
    }
    return new RunningTask(PigMapReduce.sJobConfInternal.get(), false);
  }

  /** False where a function is called directly, as in a unit test. */
  boolean exists() {
    return identity != null;
  }

  boolean isSameAs(RunningTask other) {
    return identity == other.identity;
  }

  /** Runs {@code cleanUp} once the task has ended, unless that is no longer needed. */
  void onEnd(Runnable cleanUp, BooleanSupplier isDone) {
    if (isOnSpark) {
      listenToSpark(cleanUp);
    } else if (exists()) {
      watchThisThread(cleanUp, isDone);
    }
  }

  private void listenToSpark(Runnable cleanUp) {
    try {
      Class<?> listener = sparkClass("util.TaskCompletionListener");
      MethodHandle run =
          MethodHandles.publicLookup()
              .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
              .bindTo(cleanUp);
      sparkClass("TaskContext")
          .getMethod("addTaskCompletionListener", listener)
          .invoke(
              identity,
              MethodHandleProxies.asInterfaceInstance(
                  listener, MethodHandles.dropArguments(run, 0, Object.class)));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Spark has no TaskCompletionListener", e);
    }
  }

  /** A failed task ends its thread, except where Pig fetches rows on the client's own. */
  private static void watchThisThread(Runnable cleanUp, BooleanSupplier isDone) {
    Thread owner = Thread.currentThread();
    Properties settings = UDFContext.getUDFContext().getClientSystemProps();
    BooleanSupplier isFetching =
        () -> settings != null && settings.containsKey(PigImplConstants.CONVERTED_TO_FETCH);
    BooleanSupplier isRunning = isFetching.getAsBoolean() ? isFetching : owner::isAlive;
    Thread watcher =
        new Thread(
            () -> {
              while (isRunning.getAsBoolean() && !isDone.getAsBoolean()) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_MILLIS));
              }
              cleanUp.run();
            },
            "script task watcher");
    watcher.setDaemon(true);
    watcher.start();
  }

  private static Class<?> sparkClass(String name) throws ClassNotFoundException {
    return Class.forName("org.apache.spark." + name);
  }
}
