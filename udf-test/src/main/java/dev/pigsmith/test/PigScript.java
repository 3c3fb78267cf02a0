package dev.pigsmith.test;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.local.Expression;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.apache.pig.ExecType;
import org.apache.pig.PigServer;
import org.apache.pig.builtin.mock.Storage;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/**
 * A Pig Latin script that runs over rows in memory, on embedded Pig in local mode.
 *
 * <pre>{@code
 * List<Tuple> rows =
 *     PigScript.of("b = FOREACH a GENERATE Reverse(s);")
 *         .importing(Reverse.class)
 *         .input("a", "s:chararray", tuple("abc"))
 *         .rows("b");
 * }</pre>
 *
 * <p>Scripts run one at a time, since Pig keeps static state.
 */
public final class PigScript {
  private final String text;
  private final Properties properties = new Properties();
  private final Map<String, Input> inputs = new LinkedHashMap<>();
  private final Map<String, String> parameters = new HashMap<>();
  private final Set<String> packages = new LinkedHashSet<>();
  private List<String> warnings = List.of();

  private record Input(@Nullable String schema, List<Tuple> rows) {}

  private interface Work<T> {
    T on(PigServer pig) throws IOException;
  }

  private PigScript(String text) {
    this.text = text;
    properties.setProperty("aggregate.warning", "false");
    properties.setProperty("pig.jobcontrol.sleep", "10");
    properties.setProperty("mapreduce.task.io.sort.mb", "8");
  }

  public static PigScript of(String text) {
    return new PigScript(text);
  }

  /** Lets the script use bare names for the functions in the packages of these classes. */
  public PigScript importing(Class<?>... functions) {
    Arrays.stream(functions).forEach(function -> packages.add(function.getPackageName()));
    return this;
  }

  /** Defines a relation before the script starts; {@code schema} is null for an unknown one. */
  public PigScript input(String alias, @Nullable String schema, Tuple... rows) {
    return input(alias, schema, List.of(rows));
  }

  public PigScript input(String alias, @Nullable String schema, List<Tuple> rows) {
    inputs.put(alias, new Input(schema, rows));
    return this;
  }

  /** Gives {@code $name} a value, as {@code -p} does. */
  public PigScript parameter(String name, String value) {
    parameters.put(name, value);
    return this;
  }

  /** Sets one of Pig's or Hadoop's properties. */
  public PigScript set(String property, String value) {
    properties.setProperty(property, value);
    return this;
  }

  /**
   * Runs the script, and returns the rows of a relation.
   *
   * @throws ScriptFailure with the root cause as its message
   */
  public List<Tuple> rows(String alias) {
    return run(
        pig -> {
          List<Tuple> rows = new ArrayList<>();
          load(pig).openIterator(alias).forEachRemaining(rows::add);
          return rows;
        });
  }

  /** The schema of a relation, as DESCRIBE prints it. Runs no job. */
  public String describe(String alias) {
    return run(
        pig -> {
          PrintStream out = System.out;
          System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
          try {
            return String.valueOf(load(pig).dumpSchema(alias));
          } finally {
            System.setOut(out);
          }
        });
  }

  /** The plans of a relation, as EXPLAIN prints them. Runs no job. */
  public String explain(String alias) {
    return run(
        pig -> {
          ByteArrayOutputStream plans = new ByteArrayOutputStream();
          load(pig).explain(alias, new PrintStream(plans, true, UTF_8));
          return plans.toString(UTF_8);
        });
  }

  /** Evaluates one expression after the script, and gives its value in Pig's notation. */
  public String evaluate(String expression) {
    return run(pig -> Expression.evaluate(pig, text + expression));
  }

  /** The warnings that functions and casts raised in the last run, each with its kind. */
  public List<String> warnings() {
    return warnings;
  }

  private PigServer load(PigServer pig) throws IOException {
    Storage.Data data = Storage.resetData(pig);
    StringBuilder script = new StringBuilder();
    for (Map.Entry<String, Input> entry : inputs.entrySet()) {
      String alias = entry.getKey();
      Input input = entry.getValue();
      if (input.schema() == null) {
        data.set(alias, input.rows());
      } else {
        data.set(alias, input.schema(), input.rows());
      }
      script.append(alias + " = LOAD '" + alias + "' USING mock.Storage(); ");
    }
    // Outside a batch, Pig counts statements in place of lines.
    pig.setBatchOn();
    // Pig decodes a script in the default charset.
    pig.registerScript(
        new ByteArrayInputStream((script + text + "\n").getBytes(Charset.defaultCharset())),
        parameters);
    pig.executeBatch();
    return pig;
  }

  /** A new thread starts without the names, schemas and plans that Pig keeps per thread. */
  private <T> T run(Work<T> work) {
    synchronized (PigScript.class) {
      CapturedLog log = CapturedLog.install();
      DateTimeZone zone = DateTimeZone.getDefault();
      FutureTask<T> task = new FutureTask<>(() -> onNewServer(work));
      new Thread(task, "pig-script").start();
      try {
        return task.get();
      } catch (ExecutionException e) {
        throw new ScriptFailure(Objects.requireNonNullElse(log.taskFailure(), e));
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new ScriptFailure(e);
      } finally {
        warnings = log.warnings();
        DateTimeZone.setDefault(zone);
      }
    }
  }

  private <T> T onNewServer(Work<T> work) throws IOException {
    org.apache.pig.tools.pigstats.ScriptState.start(null); // The one thing that a thread inherits.
    PigContext.initializeImportList(String.join(":", packages));
    Properties all = org.apache.pig.impl.util.PropertiesUtil.loadDefaultProperties();
    all.putAll(properties);
    PigServer pig = new PigServer(ExecType.LOCAL, all);
    try {
      return work.on(pig);
    } finally {
      pig.shutdown();
    }
  }
}
