package dev.pigsmith.udf.host;

import dev.pigsmith.udf.TypedFunction;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.internal.call.FunctionHooks;
import dev.pigsmith.udf.internal.call.FunctionRuntime;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * One call of a function that is written for another system, such as Hive or Python. It answers the
 * hooks of the typed function that stands for it in Pig, so that the scalar and the aggregate forms
 * of a bridge need not each pass them on.
 */
public abstract class BridgedCall implements FunctionHooks {
  /** A typed function whose hooks are those of its call. */
  public interface Adapter {
    BridgedCall call();
  }

  private final TypedFunction adapter;

  protected BridgedCall(TypedFunction adapter) {
    this.adapter = adapter;
  }

  /**
   * Whether an aggregate's partial results may be made of any few rows, and merged in any tree, as
   * OVER does for a wide frame.
   */
  public boolean mergesFreely() {
    return true;
  }

  /** Returns the types of the call's arguments, or null if Pig does not know them. */
  protected final @Nullable Schema inputSchema() {
    return adapter.getInputSchema();
  }

  /** Returns an error that shows the call and then the problem. */
  protected final WrongCallException wrongCall(String problem) {
    return FunctionRuntime.of(adapter).wrongCall(problem);
  }

  /** Returns this task's copy of a path that {@link #files} names. */
  protected final File localFile(String path) throws IOException {
    return FunctionRuntime.of(adapter).localFile(path);
  }

  /**
   * Casts an untyped value with its loader's caster. The column is -1 for an argument that is no
   * bag.
   */
  protected final @Nullable Object convert(int argument, int column, Object value, Class<?> type)
      throws IOException {
    return type.isInstance(value)
        ? value
        : FunctionRuntime.of(adapter).convert(argument, column, value, type);
  }

  /** Whether the plan shows that the argument has one value for all rows. */
  protected final boolean isConstant(int argument) {
    return FunctionRuntime.of(adapter).site().isConstant(argument);
  }

  /** Whether the plan shows that the argument comes from the row. */
  protected final boolean isFromTheRow(int argument) {
    return FunctionRuntime.of(adapter).site().isFromTheRow(argument);
  }

  /**
   * Asks, while Pig plans, that types which Pig lacks be carried between the calls of this bridge.
   * Such types are names, one for each field that has no members, and empty for any other type.
   *
   * @param ofResult gives those of the result, from the arguments and their own
   */
  protected final void carryForeignTypes(BiFunction<Schema, List<String>, List<String>> ofResult) {
    FunctionRuntime.of(adapter).site().noteForeignResult(ofResult);
  }

  /** Returns, in a task, the types that were carried to this call's arguments. */
  protected final List<String> foreignTypes() {
    return FunctionRuntime.of(adapter).site().foreignArguments();
  }

  /** False for a call on its own, whose thread may still hold the notes of an unrelated script. */
  protected final boolean isInAScript() {
    return FunctionRuntime.of(adapter).site().isInAScript();
  }
}
