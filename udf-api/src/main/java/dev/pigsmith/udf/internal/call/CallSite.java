package dev.pigsmith.udf.internal.call;

import static java.util.stream.Collectors.joining;

import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.access.PigKeys;
import dev.pigsmith.udf.access.SparkTask;
import dev.pigsmith.udf.data.Copies;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.internal.files.TaskFiles;
import dev.pigsmith.udf.internal.plan.CallLocations;
import dev.pigsmith.udf.internal.plan.CallMetadata;
import dev.pigsmith.udf.internal.plan.Casters;
import dev.pigsmith.udf.internal.plan.ConstructorArguments;
import dev.pigsmith.udf.internal.plan.ExtendedSignature;
import dev.pigsmith.udf.internal.plan.ScriptMetadata;
import dev.pigsmith.udf.internal.plan.SecretCalls;
import dev.pigsmith.udf.internal.signature.Secrets;
import dev.pigsmith.udf.internal.types.Casts;
import dev.pigsmith.udf.internal.types.ValueOrigin;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.support.Messages;
import dev.pigsmith.udf.support.gather.UnknownRowException;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.FuncSpec;
import org.apache.pig.LoadCaster;
import org.apache.pig.PigConstants;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigMapReduce;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/** One call of a function in a script: its schema, its casters, its files and its errors. */
public final class CallSite {
  /** Starts the signature of a call that no script makes, such as that of a unit test. */
  public static final String OUTSIDE_A_SCRIPT = "direct-";

  /** A call that is nested this deep in others can only come from a DEFINE that names itself. */
  private static final int TOO_DEEP = 4;

  private final org.apache.pig.EvalFunc<?> function;
  private final Supplier<String> name;
  final CallSecrets secrets;
  private final IdentityHashMap<Casters, List<LoadCaster>> casters = new IdentityHashMap<>();
  private @Nullable ExtendedSignature extended;
  private @Nullable CallMetadata record;

  public CallSite(org.apache.pig.EvalFunc<?> function, Supplier<String> name) {
    this.function = function;
    this.name = name;
    secrets = new CallSecrets(function.getClass());
  }

  public Object function() {
    return function;
  }

  public boolean isInAScript() {
    return extended != null && !extended.signature.startsWith(OUTSIDE_A_SCRIPT);
  }

  public void setSignature(@Nullable String signature) {
    extended = signature == null ? null : ExtendedSignature.open(function, signature);
    record = null;
  }

  /** Null for a function that no planner has seen, as when a test makes one itself. */
  public @Nullable CallMetadata record() {
    if (record == null && extended != null) {
      record = noted();
      if (inTask()) {
        if (record == null) {
          throw new WrongCallException(
              name.get() + " runs in a task that was not given what the client knew of the call.");
        }
        ScriptMetadata.current().requireChecked();
      }
    }
    return record;
  }

  private @Nullable CallMetadata noted() {
    return extended == null ? null : ScriptMetadata.current().find(extended.signature);
  }

  /** ILLUSTRATE acts out a task on the client, for a plan that Pig has not announced. */
  static boolean inTask() {
    UDFContext context = UDFContext.getUDFContext();
    return SparkTask.current() != null
        || (!context.isFrontend() && !PigKeys.isIllustrating(context.getJobConf()));
  }

  /** Null if they are not known. */
  @Nullable List<String> constructorArguments() {
    return ConstructorArguments.of(
        function.getClass(), extended == null ? null : extended.signature);
  }

  /** Null for {@code f(*)} over an unknown schema. */
  public @Nullable Schema inputSchema() {
    Schema input = function.getInputSchema();
    CallMetadata known = input == null ? record() : null;
    return known == null ? input : known.input;
  }

  /** Records the call for its tasks, now, since Pig 0.17 gives no signature when it ships files. */
  public void note(
      @Nullable Schema arguments, List<String> files, Consumer<Map<Integer, Object>> literalCheck) {
    if (extended != null) {
      ScriptMetadata.current()
          .note(extended.signature, function.getClass(), arguments, files, literalCheck);
    }
  }

  /** Lets the plan's reader find what the call's secret arguments are computed from. */
  void noteSecrets(@Nullable Schema arguments) {
    if (extended != null) {
      SecretCalls.noteArguments(
          extended.signature,
          Secrets.positions(function.getClass(), arguments == null ? 1 : arguments.size()));
    }
  }

  void noteFolding() {
    if (extended != null) {
      SecretCalls.noteFolding(extended.signature);
    }
  }

  /** Whether some call's secret argument is computed from this call's values. */
  public boolean hasSecretValues() {
    return extended != null && SecretCalls.isHidden(extended.signature);
  }

  public void noteResult(FieldSchema result) {
    CallMetadata known = noted();
    if (known != null) {
      known.result = result;
    }
  }

  /** Records how the foreign types of the call's result follow from those of its arguments. */
  public void noteForeignResult(BiFunction<Schema, List<String>, List<String>> rule) {
    CallMetadata known = noted();
    if (known != null) {
      known.foreignResult = rule;
    }
  }

  /** Returns the type that each leaf of the arguments had in another system, if any is known. */
  public List<String> foreignArguments() {
    CallMetadata known = record();
    return known == null ? Collections.emptyList() : known.foreignArguments;
  }

  /** Records the call of a function that has not done so itself, for the sake of its casts. */
  public void noteHosted(@Nullable Schema arguments) {
    if (noted() == null) {
      note(arguments, Collections.emptyList(), literals -> {});
    }
  }

  /** A signature for one of the calls that this call makes; null if it has none itself. */
  public @Nullable String innerSignature(int number) {
    return extended == null ? null : extended.signature + "." + number;
  }

  /** What a name in one of the calls that this call makes stands for. */
  public FuncSpec definition(String name) {
    CallMetadata known = record();
    if (extended != null && extended.signature.split("\\.", -1).length > TOO_DEEP) {
      throw new WrongCallException("The DEFINE of " + name + " leads back to itself.");
    }
    return known == null ? new FuncSpec(name) : known.definition(name);
  }

  /**
   * Makes each of this call's untyped values count as coming from any loader of the outer call's.
   */
  public void readAs(CallSite outer) {
    CallMetadata theirs = outer.noted();
    CallMetadata ours = record();
    if (theirs != null && ours != null) {
      ours.casters = theirs.casters.whole();
    }
  }

  /** Ends planning, and returns the files for Pig to ship. */
  public List<String> prepareForTasks(List<String> files, List<String> libraries) {
    ScriptMetadata.current().watch(function.getInputSchema());
    return TaskFiles.toShip(TaskFiles.onClient(name.get(), files), libraries);
  }

  /** A random number that all tasks of this call share. */
  public long nonce() {
    CallMetadata known = record();
    return known == null ? new Random().nextLong() : known.nonce;
  }

  /** A number that no other task or copy of this call has. */
  public int taskIndex() {
    SparkTask spark = SparkTask.current();
    Configuration job = PigMapReduce.sJobConfInternal.get();
    int task =
        spark != null
            ? spark.partition()
            : job == null ? 0 : job.getInt(PigConstants.TASK_INDEX, 0);
    return extended == null ? task : task * extended.copies + extended.copy;
  }

  /** Pig is about to move the call into the combiner, and fails on some that it cannot run. */
  public void checkCombiner() {
    if (extended != null) {
      ScriptMetadata.current().checkCombiner(extended.signature);
    }
  }

  public boolean mayMarkEnd() {
    CallMetadata known = record();
    return known == null || ScriptMetadata.current().mayMarkEnd(known);
  }

  /**
   * Whether the plan shows that the argument has one value for all rows. The same object does not.
   */
  public boolean isConstant(int argument) {
    CallMetadata known = record();
    return known != null && known.constantArguments.contains(argument);
  }

  /** Whether the plan shows that the argument comes from the row. */
  public boolean isFromTheRow(int argument) {
    CallMetadata known = record();
    return known != null && known.rowArguments.contains(argument);
  }

  public File localFile(String path) throws IOException {
    CallMetadata known = record();
    return TaskFiles.local(
        path, known == null ? TaskFiles.placeOnClient(path) : known.clientFiles.get(path));
  }

  /**
   * Returns where a value comes from. The column is -1 for a value from anywhere in the argument.
   */
  public ValueOrigin origin(int argument, int column) {
    return origin(
        () -> {
          CallMetadata known = record();
          return (known == null ? Casters.OF_TEXT : known.casters).part(argument).part(column);
        });
  }

  private ValueOrigin origin(Supplier<Casters> sources) {
    return new ValueOrigin() {
      @Override
      public @Nullable Object convert(Object untyped, PigType target) throws IOException {
        return convertUntyped(sources.get(), untyped, target);
      }

      @Override
      public ValueOrigin part(int position) {
        return origin(() -> sources.get().part(position));
      }
    };
  }

  private @Nullable Object convertUntyped(Casters sources, Object value, PigType target)
      throws IOException {
    List<LoadCaster> candidates = casters.get(sources);
    if (candidates == null) {
      candidates = sources.instantiate();
      casters.put(sources, candidates);
    }
    Object converted = Casts.untyped(function, value, target, candidates.get(0));
    for (int i = 1; i < candidates.size() && value instanceof DataByteArray; i++) {
      if (!Objects.equals(converted, Casts.untyped(function, value, target, candidates.get(i)))) {
        throw new WrongCallException(
            ValueText.of(value)
                + " is untyped, and may come from loaders that read it differently. Declare its"
                + " type in LOAD ... AS, or cast it before it meets the other loader's rows");
      }
    }
    return converted;
  }

  /** The same error, with the call's place in the script before its message. */
  public WrongCallException placed(WrongCallException error) {
    String place = placeInScript();
    return place.isEmpty() ? error : new WrongCallException(place + error.getMessage(), error);
  }

  private String placeInScript() {
    return extended == null ? "" : CallLocations.of(extended.signature);
  }

  public WrongCallException wrongCall(String problem) {
    return new WrongCallException(
        describe(name.get(), inputSchema()) + " is a wrong call. " + problem);
  }

  public static String describe(String name, @Nullable Schema arguments) {
    if (arguments == null) {
      return name + "(*)";
    }
    return arguments.getFields().stream()
        .map(field -> (field.alias == null ? "" : field.alias + ":") + Schemas.typeName(field))
        .collect(joining(", ", name + "(", ")"));
  }

  public FunctionException failure(Tuple arguments, Throwable cause) {
    if (UnknownRowException.marks(cause)) {
      return failure(" failed", cause);
    }
    // The row of a call that waits or takes batches need not be the latest.
    secrets.note(arguments);
    return failure(
        ValueText.ofArguments(Secrets.hide(function.getClass(), arguments)) + " failed", cause);
  }

  public FunctionException failure(String event, Throwable cause) {
    if (cause instanceof OutOfMemoryError) {
      throw (OutOfMemoryError) cause;
    }
    if (hasSecretValues()) {
      return new FunctionException(
          placeInScript()
              + name.get()
              + Messages.failureOnSecrets(cause.getClass().getSimpleName())
              + placeInCode(cause),
          Secrets.withoutWords(cause));
    }
    return new FunctionException(
        placeInScript()
            + name.get()
            + event
            + ": "
            + secrets.hide(Messages.cause(cause))
            + placeInCode(cause),
        secrets.hide(cause));
  }

  /** The line in an author's own class. A built-in's line would help nobody. */
  private String placeInCode(Throwable cause) {
    String own = function.getClass().getName();
    return Arrays.stream(cause.getStackTrace())
        .filter(frame -> frame.getClassName().equals(own) && !own.startsWith("dev.pigsmith."))
        .findFirst()
        .map(frame -> " (at " + frame.getFileName() + ":" + frame.getLineNumber() + ")")
        .orElse("");
  }

  /**
   * Copies a call's arguments, since their maker may fill them again and an attempt may change
   * them. Constants stay shared.
   */
  Tuple copyOf(Tuple arguments) {
    List<@Nullable Object> copies = new ArrayList<>(arguments.size());
    for (Object value : arguments.getAll()) {
      copies.add(
          Copies.isImmutable(value) || isConstant(copies.size()) ? value : Copies.deep(value));
    }
    return Values.tupleOf(copies);
  }
}
