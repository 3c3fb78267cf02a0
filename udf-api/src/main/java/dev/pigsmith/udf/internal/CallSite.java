package dev.pigsmith.udf.internal;

import static java.util.stream.Collectors.joining;

import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.WrongCallException;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.apache.pig.LoadCaster;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** One call of a function in a script: its schema, its casters, its files and its errors. */
public final class CallSite {
  private final org.apache.pig.EvalFunc<?> function;
  private final Supplier<String> name;
  private @Nullable String signature;
  private LoadCaster @Nullable [] casters;

  public CallSite(org.apache.pig.EvalFunc<?> function, Supplier<String> name) {
    this.function = function;
    this.name = name;
  }

  Object function() {
    return function;
  }

  public void setSignature(@Nullable String signature) {
    this.signature = signature;
  }

  /** Null for {@code f(*)} over an unknown schema. */
  public @Nullable Schema inputSchema() {
    Schema input = function.getInputSchema();
    CallRecord record = input == null ? CallRecord.find(signature) : null;
    return record == null ? input : record.input;
  }

  /** Records the call for its tasks, now, since Pig 0.17 gives no signature when it ships files. */
  public void record(@Nullable Schema arguments, List<String> files) {
    if (signature == null) {
      return;
    }
    if (arguments != null) {
      restoreAliases(signature, arguments);
    }
    CallRecord.note(signature, function.getClass(), arguments, files);
  }

  /**
   * Gives the arguments the names that they had in the script. Pig's optimizer renames them when it
   * folds a call or merges two FOREACH statements, and then hands this very schema to the tasks.
   */
  private static void restoreAliases(String signature, Schema arguments) {
    String[] now = arguments.getFields().stream().map(field -> field.alias).toArray(String[]::new);
    String[] first = CallRecord.firstAliases(signature, now);
    for (int i = 0; i < first.length; i++) {
      arguments.getFields().get(i).alias = first[i];
    }
  }

  /** Ends planning, and returns the files for Pig to ship. */
  public List<String> prepareForTasks(List<String> files, List<String> libraries) {
    PlanCasters.request(function.getInputSchema());
    CallRecord.plannedAt();
    return TaskFiles.toShip(TaskFiles.onClient(name.get(), files), libraries);
  }

  /** A random number that all tasks of this call share. */
  public long nonce() {
    CallRecord record = CallRecord.find(signature);
    return record == null ? new Random().nextLong() : record.nonce;
  }

  public long plannedAt() {
    return CallRecord.plannedAt();
  }

  public File localFile(String path) throws IOException {
    CallRecord record = CallRecord.find(signature);
    return TaskFiles.local(path, record == null ? path : record.clientFiles.get(path));
  }

  public @Nullable Object convertUntyped(int argument, Object value, PigType target)
      throws IOException {
    if (casters == null) {
      casters = PlanCasters.of(signature);
    }
    // A lone caster also serves f(*), whose one argument becomes many.
    LoadCaster caster = casters[Math.min(argument, casters.length - 1)];
    return Casts.untyped(function, value, target, caster);
  }

  public WrongCallException wrongCall(String problem) {
    return new WrongCallException(
        describe(name.get(), inputSchema()) + " is a wrong call. " + problem);
  }

  static String describe(String name, @Nullable Schema arguments) {
    if (arguments == null) {
      return name + "(*)";
    }
    return arguments.getFields().stream()
        .map(field -> (field.alias == null ? "" : field.alias + ":") + Schemas.typeName(field))
        .collect(joining(", ", name + "(", ")"));
  }

  public FunctionException failure(Tuple arguments, Throwable cause) {
    return failure(Messages.arguments(arguments) + " failed", cause);
  }

  FunctionException failure(String event, Throwable cause) {
    if (cause instanceof OutOfMemoryError) {
      throw (OutOfMemoryError) cause;
    }
    return new FunctionException(
        name.get() + event + ": " + Messages.cause(cause) + place(cause), cause);
  }

  /** The line in an author's own class. A built-in's line would help nobody. */
  private String place(Throwable cause) {
    String own = function.getClass().getName();
    return Arrays.stream(cause.getStackTrace())
        .filter(frame -> frame.getClassName().equals(own) && !own.startsWith("dev.pigsmith."))
        .findFirst()
        .map(frame -> " (at " + frame.getFileName() + ":" + frame.getLineNumber() + ")")
        .orElse("");
  }
}
