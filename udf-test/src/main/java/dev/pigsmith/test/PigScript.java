package dev.pigsmith.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pigsmith.local.Expression;
import dev.pigsmith.local.OurNames;
import dev.pigsmith.local.PigSettings;
import dev.pigsmith.local.files.NioFileSystem;
import dev.pigsmith.local.jobs.LocalFailures;
import dev.pigsmith.local.jobs.LocalJobs;
import dev.pigsmith.local.sources.MaskedClassPath;
import dev.pigsmith.test.internal.Relation;
import dev.pigsmith.test.internal.StandIns;
import dev.pigsmith.test.internal.TestServer;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.access.ScriptEngines;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.pig.FuncSpec;
import org.apache.pig.PigServer;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.util.PropertiesUtil;
import org.apache.pig.tools.pigstats.ScriptState;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/**
 * A Pig Latin script under test, on embedded Pig in local mode. Rows that you give replace its
 * LOADs, what it STOREs is captured, and its bare names are Pigsmith's.
 *
 * <pre>{@code
 * record Sale(String shop, long cents) {}
 *
 * PigScript.file(Path.of("src/main/pig/totals.pig"))
 *     .parameter("day", "2024-03-01")
 *     .input("sales", List.of(new Sale("north", 250), new Sale("north", 100)))
 *     .run()
 *     .stored("totals")
 *     .are(new Sale("north", 350));
 * }</pre>
 *
 * <p>Each run starts afresh, and a failure is a {@link ScriptFailure}. Scripts run one at a time,
 * since Pig keeps static state.
 */
public final class PigScript {
  private final String text;
  private final @Nullable Path file;
  private final Properties properties = new Properties();
  private final Map<String, Relation> inputs = new LinkedHashMap<>();
  private final Set<String> givenSinceLastRun = new HashSet<>();
  private final Map<String, FuncSpec> functions = new LinkedHashMap<>();
  private final Map<String, String> parameters = new LinkedHashMap<>();
  private final List<String> parameterFiles = new ArrayList<>();
  private final Set<String> packages = new LinkedHashSet<>();
  private boolean isStock;
  private boolean writesFiles;
  private List<String> warnings = List.of();

  private interface Work<T> {
    T on(TestServer pig) throws IOException;
  }

  private PigScript(String text, @Nullable Path file) {
    this.text = text;
    this.file = file;
  }

  public static PigScript of(String text) {
    return new PigScript(text, null);
  }

  /** A script in UTF-8. The files that it imports, registers and runs may lie beside it. */
  public static PigScript file(Path script) {
    try {
      return new PigScript(Files.readString(script), script.toAbsolutePath());
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the script " + script.toAbsolutePath(), e);
    }
  }

  /** Makes the bare names and the script languages stock Pig's. */
  public PigScript stock() {
    isStock = true;
    return this;
  }

  /** Lets STORE write, and lets commands such as {@code rmf}, {@code fs} and {@code sh} run. */
  public PigScript writingFiles() {
    writesFiles = true;
    return this;
  }

  /** Lets the script use bare names for the functions in the packages of these classes. */
  public PigScript importing(Class<?>... functions) {
    Arrays.stream(functions).forEach(function -> packages.add(function.getPackageName()));
    return this;
  }

  /**
   * Gives the rows of each LOAD that has this alias or this location, or of any other relation with
   * this alias. An alias that the script does not define is defined before it. The test fails if
   * the script has no use for the rows.
   *
   * @param rows records, whose class gives the schema; or tuples, of an unknown schema
   */
  public PigScript input(String name, List<?> rows) {
    if (rows.stream().filter(Record.class::isInstance).map(Object::getClass).distinct().count()
        > 1) {
      throw new IllegalArgumentException(
          "The rows given for " + name + " are records of several classes. Give them one class.");
    }
    return input(name, new Relation(Rows.schemaOfRecords(rows), Rows.toPig(rows)));
  }

  /** As {@link #input(String, List)}, with a schema in Pig's notation, or null for none. */
  public PigScript input(String name, @Nullable String schema, List<?> rows) {
    return input(
        name, new Relation(schema == null ? null : Schemas.parse(schema), Rows.toPig(rows)));
  }

  public PigScript input(String name, @Nullable String schema, Tuple... rows) {
    return input(name, schema, List.of(rows));
  }

  private PigScript input(String name, Relation rows) {
    if (!givenSinceLastRun.add(name)) {
      throw new IllegalArgumentException(
          "The test gives rows for " + name + " twice. Give them all in one call.");
    }
    inputs.put(name, rows);
    return this;
  }

  /**
   * Puts another function in the place of one that the script calls, such as one that would call a
   * service. The test fails if the script never calls it.
   *
   * @param name as the script calls it, usually from a DEFINE
   * @param defineArguments those of the stand-in's constructor
   */
  public PigScript replacing(
      String name, Class<? extends org.apache.pig.EvalFunc<?>> standIn, String... defineArguments) {
    functions.put(
        name,
        new FuncSpec(standIn.getName(), defineArguments.length == 0 ? null : defineArguments));
    return this;
  }

  /** Gives {@code $name} a value, as {@code -p} does. */
  public PigScript parameter(String name, String value) {
    // Pig would end a bare value at its first space.
    boolean needsQuotes = value.matches("(?s)(?!['\"`]).*\\s.*");
    parameters.put(name, needsQuotes ? "'" + value.replace("'", "\\'") + "'" : value);
    return this;
  }

  /** Reads parameters from a file, as {@code -m} does. */
  public PigScript parameterFile(Path parameters) {
    parameterFiles.add(parameters.toString());
    return this;
  }

  /** Sets one of Pig's or Hadoop's properties. */
  public PigScript set(String property, String value) {
    properties.setProperty(property, value);
    return this;
  }

  /** Runs the script, and returns what its STOREs would have written. */
  public Outputs run() {
    return onPig(
        pig -> {
          read(pig, null).executeBatch();
          return new Outputs(pig.stored());
        });
  }

  /** Runs the script, and returns the rows of a relation. */
  public List<Tuple> rows(String alias) {
    return onPig(pig -> rows(readAndNoteUses(pig, alias), alias));
  }

  /** As {@link #rows(String)}, as records. */
  public <T> List<T> rows(String alias, Class<T> recordType) {
    return assertRows(alias).as(recordType);
  }

  /** Runs the script, and holds the rows of a relation for assertions. */
  public RowsAssert assertRows(String alias) {
    return onPig(
        pig -> {
          List<Tuple> rows = rows(readAndNoteUses(pig, alias), alias);
          return new RowsAssert(alias, new Relation(pig.schemaOf(alias), rows));
        });
  }

  /** The schema of a relation, as DESCRIBE prints it. */
  public String describe(String alias) {
    return onPig(pig -> String.valueOf(readAndNoteUses(pig, alias).schemaOf(alias)));
  }

  /** The plans of a relation, as EXPLAIN prints them. */
  public String explain(String alias) {
    return onPig(
        pig -> {
          ByteArrayOutputStream plans = new ByteArrayOutputStream();
          readAndNoteUses(pig, alias).explain(alias, new PrintStream(plans, true, UTF_8));
          return plans.toString(UTF_8);
        });
  }

  /** Evaluates one expression after the script, and gives its value in Pig's notation. */
  public String evaluate(String expression) {
    return onPig(
        pig -> {
          if (!text.isBlank()) {
            readAndNoteUses(pig, null);
          }
          return Expression.evaluate(pig, expression);
        });
  }

  /** The warnings that functions and casts raised in the last run, each with its kind. */
  public List<String> warnings() {
    return warnings;
  }

  private TestServer readAndNoteUses(TestServer pig, @Nullable String wanted) throws IOException {
    read(pig, wanted).noteUsesByEveryRelation();
    return pig;
  }

  private TestServer read(TestServer pig, @Nullable String wanted) throws IOException {
    if (file != null) {
      ScriptState.get().setFileName(file.toString());
    }
    List<String> assignments = new ArrayList<>();
    parameters.forEach((name, value) -> assignments.add(name + "=" + value));
    pig.read(text, assignments, parameterFiles, wanted);
    return pig;
  }

  private static List<Tuple> rows(PigServer pig, String alias) throws IOException {
    pig.executeBatch();
    List<Tuple> rows = new ArrayList<>();
    pig.openIterator(alias).forEachRemaining(rows::add);
    return rows;
  }

  /** A new thread starts without the names, schemas and plans that Pig keeps per thread. */
  private <T> T onPig(Work<T> work) {
    synchronized (PigScript.class) {
      CapturedLog log = CapturedLog.install();
      givenSinceLastRun.clear();
      DateTimeZone zone = DateTimeZone.getDefault();
      ClassLoader classes = PigContext.getClassLoader();
      FutureTask<T> task =
          new FutureTask<>(() -> ScratchFolder.use(scratch -> onNewServer(work, scratch)));
      // What the script REGISTERs goes into this loader, and is dropped with it.
      PigContext.setClassLoader(new MaskedClassPath(classes));
      new Thread(task, "pig-script").start();
      try {
        return task.get();
      } catch (ExecutionException e) {
        throw new ScriptFailure(
            Objects.requireNonNullElse(LocalFailures.first(), e), e, List.copyOf(inputs.keySet()));
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new ScriptFailure(e, e, List.of());
      } finally {
        warnings = log.warnings();
        DateTimeZone.setDefault(zone);
        PigContext.setClassLoader(classes);
        ScriptEngines.restore();
      }
    }
  }

  private <T> T onNewServer(Work<T> work, Path scratch) throws IOException {
    ScriptState.start(null); // The one thing that a thread inherits.
    if (isStock) {
      ScriptEngines.restore();
    } else {
      OurNames.install();
    }
    NioFileSystem.dropHadoopsOwn();
    PigContext.initializeImportList(String.join(":", packages));
    Properties all = PropertiesUtil.loadDefaultProperties();
    all.putAll(PigSettings.inThisJvm(scratch));
    all.putAll(PigSettings.tuning());
    all.put(MRConfig.FRAMEWORK_NAME, LocalJobs.FRAMEWORK);
    if (isStock) {
      all.remove(LocalJobs.ALL_CORES);
    } else {
      all.putAll(PigSettings.guards());
    }
    all.putAll(properties);
    Path folder = file == null ? Path.of("") : requireNonNull(file.getParent());
    StandIns standIns = new StandIns(inputs, functions, !writesFiles, scratch);
    TestServer pig = new TestServer(all, standIns, folder);
    try {
      T result = work.on(pig);
      standIns.checkAllWereUsed();
      return result;
    } finally {
      pig.shutdown();
    }
  }
}
