package dev.pigsmith.scripting.internal;

import dev.pigsmith.scripting.internal.interpreter.Interpreter;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * The interpreters of one task. Its calls share one for each file, no other task sees them, and
 * they close when the task ends in any way.
 */
public final class TaskScripts {
  private static final ThreadLocal<TaskScripts> OF_THREAD = new ThreadLocal<>();

  private final RunningTask task;
  private final Map<String, Interpreter> interpreters = new HashMap<>();
  private int calls;
  private volatile boolean isClosed;

  private TaskScripts(RunningTask task) {
    this.task = task;
  }

  /** Adds a call site to the task that this thread is running. */
  public static TaskScripts join() {
    RunningTask task = RunningTask.ofThisThread();
    TaskScripts scripts = OF_THREAD.get();
    if (scripts == null || scripts.isClosed || !scripts.task.isSameAs(task)) {
      if (scripts != null && scripts.task.exists()) {
        scripts.close();
      }
      TaskScripts started = new TaskScripts(task);
      task.onEnd(started::close, () -> started.isClosed);
      OF_THREAD.set(started);
      scripts = started;
    }
    scripts.calls++;
    return scripts;
  }

  public synchronized Interpreter interpreter(ScriptFile file, ScriptFile.Copies copies)
      throws IOException {
    Interpreter interpreter = interpreters.get(file.identity());
    if (interpreter == null) {
      interpreter = file.open(copies);
      interpreters.put(file.identity(), interpreter);
    }
    return interpreter;
  }

  public void leave() {
    if (--calls == 0) {
      close();
    }
  }

  private synchronized void close() {
    isClosed = true;
    interpreters.values().forEach(Interpreter::close);
    interpreters.clear();
  }
}
