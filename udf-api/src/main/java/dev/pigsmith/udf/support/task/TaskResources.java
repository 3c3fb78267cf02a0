package dev.pigsmith.udf.support.task;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.access.RunningTask;
import dev.pigsmith.udf.support.KnownSecrets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.commons.logging.LogFactory;

/**
 * The values that the calls of one task share. No other task sees them, and they are closed when
 * the last user leaves, or else when the task ends in any way.
 */
public final class TaskResources {
  private static final ThreadLocal<TaskResources> OF_THREAD = new ThreadLocal<>();

  private final RunningTask task;
  private final Set<Object> users = Collections.newSetFromMap(new IdentityHashMap<>());
  private volatile Map<Object, Object> values = new LinkedHashMap<>();

  private TaskResources(RunningTask task) {
    this.task = task;
  }

  /** Those of the task that this thread is running. Any thread may then use them. */
  public static TaskResources ofThisThread() {
    RunningTask task = RunningTask.ofThisThread();
    TaskResources resources = OF_THREAD.get();
    if (resources == null || !resources.task.isSameAs(task)) {
      if (resources != null && resources.task.hasThreadToItself()) {
        resources.closeAfterFailure(resources.values);
      }
      resources = new TaskResources(task);
      OF_THREAD.set(resources);
    }
    return resources;
  }

  /** The value for the key, which the first user to ask loads. */
  @SuppressWarnings("ReferenceEquality") // Each closing starts a new map.
  public synchronized Object get(Object user, Object key, Callable<?> load) throws Exception {
    Map<Object, Object> open = values;
    if (users.isEmpty()) {
      task.onEnd(() -> closeAfterFailure(open), () -> values != open);
    }
    users.add(user);
    Object value = open.get(key);
    if (value == null) {
      value = requireNonNull(load.call(), "it is null");
      open.put(key, value);
    }
    return value;
  }

  public synchronized void leave(Object user) throws Exception {
    if (users.remove(user) && users.isEmpty()) {
      close();
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private synchronized void closeAfterFailure(Map<Object, Object> open) {
    try {
      if (values == open) {
        close();
      }
    } catch (Exception e) {
      LogFactory.getLog(TaskResources.class)
          .warn("A shared value failed to close.", KnownSecrets.hide(e, Collections.emptyList()));
    }
  }

  /** The latest first, since it may use an earlier one. */
  private void close() throws Exception {
    List<Object> open = new ArrayList<>(values.values());
    values = new LinkedHashMap<>();
    users.clear();
    Collections.reverse(open);
    Exception first = null;
    for (Object value : open) {
      try {
        if (value instanceof AutoCloseable) {
          ((AutoCloseable) value).close();
        }
      } catch (Exception e) {
        first = first == null ? e : first;
      }
    }
    if (first != null) {
      throw first;
    }
  }
}
