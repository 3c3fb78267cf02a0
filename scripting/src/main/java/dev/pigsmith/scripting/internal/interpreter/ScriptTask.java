package dev.pigsmith.scripting.internal.interpreter;

import dev.pigsmith.udf.support.task.TaskCounters;
import java.io.File;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a script file may ask of Pig: counters, warnings, and the files that it names. */
public final class ScriptTask {
  private final File script;
  private final Map<String, File> files;

  /** Null on the client, where nothing counts. */
  private final @Nullable TaskCounters counters;

  private boolean takesNames;

  private ScriptTask(File script, Map<String, File> files, @Nullable TaskCounters counters) {
    this.script = script;
    this.files = files;
    this.counters = counters;
  }

  /** For the first run of a file's top level, which names the files to ship. */
  public static ScriptTask onClient(File script) {
    ScriptTask client = new ScriptTask(script, new LinkedHashMap<>(), null);
    client.takesNames = true;
    return client;
  }

  /**
   * Returns the task of this thread, as a script sees it. {@code files} has this machine's copy of
   * each file that was named.
   */
  public static ScriptTask ofThisThread(File script, Map<String, File> files) {
    return new ScriptTask(script, files, new TaskCounters(ScriptTask.class));
  }

  public void count(String counter, long amount) {
    if (counters != null) {
      counters.add(counter, amount);
    }
  }

  public void warn(String kind, String text) {
    if (counters != null) {
      counters.warn(kind, text);
    }
  }

  /** A name is looked for beside the script, and then in the working directory. */
  public String localFile(String name) {
    if (takesNames) {
      File found =
          Stream.of(script.toPath().resolveSibling(name).toFile(), new File(name).getAbsoluteFile())
              .filter(File::exists)
              .findFirst()
              .orElseThrow(
                  () ->
                      new IllegalArgumentException(
                          "there is no file "
                              + name
                              + " beside the script or in the working directory"));
      files.put(name, found);
    }
    File file = files.get(name);
    if (file == null) {
      throw new IllegalArgumentException(
          name + " was not shipped. Name it at the top level of the file too");
    }
    return file.getPath();
  }

  /** By the names that the script has used. */
  public Map<String, File> files() {
    return files;
  }

  public void finish() {
    if (counters != null) {
      counters.flush();
    }
  }
}
