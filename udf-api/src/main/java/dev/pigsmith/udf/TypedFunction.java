package dev.pigsmith.udf;

import dev.pigsmith.udf.internal.CallSite;
import dev.pigsmith.udf.internal.JdkZones;
import dev.pigsmith.udf.internal.Messages;
import dev.pigsmith.udf.internal.Monitoring;
import dev.pigsmith.udf.internal.Overload;
import dev.pigsmith.udf.internal.Overloads;
import dev.pigsmith.udf.internal.PigType;
import dev.pigsmith.udf.internal.Shape;
import dev.pigsmith.udf.internal.TaskFiles;
import dev.pigsmith.udf.internal.plan.SparkTask;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * What the four contracts share: their hooks, and the conversation with Pig's planner. Extend
 * {@link EvalFunc}, {@link FilterFunc}, {@link Accumulator} or {@link Algebraic}.
 */
public abstract class TypedFunction extends org.apache.pig.EvalFunc<Object> {
  final CallSite site = new CallSite(this, this::name);
  private boolean isSetUp;
  private @Nullable Monitoring monitoring;

  static {
    JdkZones.install();
  }

  TypedFunction() {}

  /** The name by which messages refer to this function. */
  protected String name() {
    return getClass().getSimpleName();
  }

  /**
   * Describes a result that depends on the arguments' schema. Pig asks more than once, at first
   * with numeric types that are provisional, so keep nothing and leave refusals to {@link
   * #checkCall}.
   *
   * @param arguments empty when Pig does not know them, as for {@code f(*)} without a schema
   * @return null for the schema that follows from the return type
   */
  protected @Nullable FieldSchema resultSchema(Schema arguments) throws IOException {
    return null;
  }

  /**
   * Sees the arguments' final types before any job starts, and throws {@link #wrongCall} for what a
   * signature cannot rule out. Not called when Pig does not know the arguments.
   */
  protected void checkCall(Schema arguments) throws IOException {}

  /** Runs once in each task, before the first call. */
  protected void setUp() throws Exception {}

  /** Runs at the end of each task that ran {@link #setUp} and did not fail. */
  protected void tearDown() throws Exception {}

  /** The files or folders that tasks need, on the client's disk or the job's file system. */
  protected List<String> files() {
    return Collections.emptyList();
  }

  /**
   * Files on the client's disk that tasks need under their own names. A jar joins their class path.
   */
  protected List<String> libraries() {
    return Collections.emptyList();
  }

  /** This task's copy of a path that {@link #files} names. */
  protected final File localFile(String path) throws IOException {
    if (!files().contains(path)) {
      throw new WrongCallException(name() + " reads " + path + ", which files() does not name.");
    }
    return site.localFile(path);
  }

  /**
   * Converts a value that came in an {@code Object} parameter as a typed parameter would have.
   *
   * @param argument the position in the call that the value came from, which decides its caster
   * @return null, with a counted warning, for an untyped value that does not convert
   */
  protected final <T> @Nullable T convert(int argument, @Nullable Object value, Class<T> type)
      throws IOException {
    return convert(argument, -1, value, type);
  }

  /** As {@link #convert(int, Object, Class)}, for a value from one column of a bag or a tuple. */
  protected final <T> @Nullable T convert(
      int argument, int column, @Nullable Object value, Class<T> type) throws IOException {
    return value == null || type.isInstance(value)
        ? type.cast(value)
        : type.cast(site.convertUntyped(argument, column, value, PigType.of(type)));
  }

  /** The running task, for use in {@link #setUp} or later. */
  protected final Task task() {
    return new Task(site);
  }

  /** An error that shows the call, then {@code problem}, which should give the fix. */
  protected final WrongCallException wrongCall(String problem) {
    return site.wrongCall(problem);
  }

  abstract Overloads<?> overloads();

  /** Drops whatever was bound to the previous input schema. */
  abstract void unbind();

  final FieldSchema resultField(@Nullable Overload overload, @Nullable Schema input) {
    FieldSchema field;
    try {
      field = resultSchema(input == null ? new Schema() : input);
    } catch (IOException e) {
      throw new WrongCallException(name() + " cannot describe its result: " + e.getMessage(), e);
    }
    if (field == null) {
      field = overload == null ? overloads().commonResult() : overload.result().field();
    }
    field = new FieldSchema(field);
    boolean generatesAlias =
        getClass().isAnnotationPresent(GeneratedAlias.class)
            || (overload != null && overload.result().generatesAlias());
    if (field.alias == null && generatesAlias) {
      field.alias = getSchemaName(getClass().getSimpleName().toLowerCase(Locale.ROOT), input);
    }
    return field;
  }

  /** What a result must be fitted to, or null when Java's types already guarantee the fit. */
  final @Nullable Shape resultShape(Overload overload, @Nullable Schema input) {
    return overload.result().shapeToCheck(resultField(input == null ? null : overload, input));
  }

  final void ensureSetUp() {
    if (isSetUp) {
      return;
    }
    if (monitoring != null) {
      monitoring.enter();
    }
    try {
      setUp();
    } catch (WrongCallException e) {
      throw site.placed(e);
    } catch (Exception e) {
      throw site.placed(
          new WrongCallException(name() + " failed to set up: " + Messages.cause(e), e));
    }
    isSetUp = true;
    SparkTask spark = SparkTask.current();
    if (spark != null) {
      spark.onEnd(this::finish);
    }
  }

  @Override
  public final void finish() {
    if (!isSetUp) {
      return;
    }
    isSetUp = false;
    unbind();
    try {
      tearDown();
    } catch (Exception e) {
      throw site.placed(
          new WrongCallException(name() + " failed to tear down: " + Messages.cause(e), e));
    }
  }

  @Override
  public final void setUDFContextSignature(@Nullable String signature) {
    site.setSignature(signature);
    monitoring = Monitoring.of(this);
  }

  /** Pig picks the default value of a {@code @MonitoredUDF} by this type. */
  @Override
  public Type getReturnType() {
    Schema input = getInputSchema();
    if (monitoring == null || input == null) {
      return super.getReturnType();
    }
    Overload overload = overloads().chooseProvisionally(input);
 return DataType.findTypeClass(resultField(overload, input).type);
  }

  @Override
  public final void setInputSchema(@Nullable Schema input) {
    super.setInputSchema(input);
    unbind();
  }

  @Override
  public final Schema outputSchema(@Nullable Schema input) {

    Overloads<?> overloads = overloads();
    Overload overload = input == null ? null : overloads.chooseProvisionally(input);
    site.note(input, files(), literals -> checkLiterals(input, literals));
    FieldSchema result;
    try {
      result = resultField(overload, input);
    } catch (RuntimeException e) {
      // A wrong call is refused later, when its line is known, unless it gives no schema to go on with.
      if (input != null && overload == null) {
        overloads.choose(name(), input);
      }
      throw e;
    }
    site.noteResult(result);
    return new Schema(result);
  }

  private void checkLiterals(@Nullable Schema input, Map<Integer, Object> literals) {
    if (input != null) {
      choose(input).checkLiterals(site, input, literals);
    }
  }

  private Overload choose(Schema input) {
    return choose(overloads(), input);
  }

  final <T extends Overload> T choose(Overloads<T> overloads, Schema input) {
    try {
      return overloads.choose(name(), input);
    } catch (WrongCallException e) {
      throw site.placed(e);
    }
  }

  /** Pig's first call with the final types, and its last before the jobs start. */
  @Override
  public final List<String> getShipFiles() {
    Schema input = getInputSchema();
    try {
      if (input != null) {
        overloads().choose(name(), input);
        checkCall(input);
      }
      return site.prepareForTasks(files(), libraries());
    } catch (WrongCallException e) {
      throw site.placed(e);
    } catch (IOException e) {
      throw site.placed(
          new WrongCallException(name() + " cannot check its call: " + e.getMessage(), e));
    }
  }

  @Override
  public final List<String> getCacheFiles() {
    return TaskFiles.toCache(files());
  }

  @Override
  public final boolean allowCompileTimeCalculation() {
    Schema input = getInputSchema();
    if (input == null
        || !getClass().isAnnotationPresent(Pure.class)
        || !files().isEmpty()
        || hasTearDown()) {
      return false;
    }
    // A folded null tuple shifts columns under FLATTEN, and an Object may be a tuple.
    Overload overload = choose(input);
    byte type = resultField(overload, input).type;
    return type != DataType.TUPLE && !(type == DataType.BYTEARRAY && overload.result().isAny());
  }

  /** Pig never finishes a folded call. */
  private boolean hasTearDown() {
    for (Class<?> c = getClass(); c != TypedFunction.class; c = c.getSuperclass()) {
      if (Arrays.stream(c.getDeclaredMethods()).anyMatch(m -> m.getName().equals("tearDown"))) {
        return true;
      }
    }
    return false;
  }
}
