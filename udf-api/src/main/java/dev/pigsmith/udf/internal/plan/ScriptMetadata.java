package dev.pigsmith.udf.internal.plan;

import dev.pigsmith.udf.access.KnownPig;
import dev.pigsmith.udf.access.SerializationCallback;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * The calls of one plan, by signature. It lives in Pig's UDFContext, which Pig empties each time
 * that it parses and hands to the tasks. Each copy of the kit has its own.
 */
public final class ScriptMetadata extends SerializationCallback {
  private static final long serialVersionUID = 1L;

  /** One moment for the whole plan. */
  public final long plannedAt = System.currentTimeMillis();

  final Map<String, CallMetadata> calls = new HashMap<>();

  /** Whether Pig has translated a call, and the guards have not seen the plan since. */
  boolean isUnchecked;

  /** Set while the plan is still to be read, and only on the client. */
  private transient @Nullable PlanAnalyzer reader;

  private ScriptMetadata() {}

  public static ScriptMetadata current() {
    return (ScriptMetadata)
        UDFContext.getUDFContext()
            .getUDFProperties(ScriptMetadata.class)
            .computeIfAbsent("plan", unused -> new ScriptMetadata());
  }

  /** For a task, as the last defence on a Pig that has not shown its plan. */
  public void requireChecked() {
    if (isUnchecked) {
      throw KnownPig.lacks("the notice of a plan that Apache's sends to listeners", null);
    }
  }

  public @Nullable CallMetadata find(String signature) {
    return calls.get(signature);
  }

  /** The last schema is the final one; the rest stays as the client first recorded it. */
  public void note(
      String signature,
      Class<?> function,
      @Nullable Schema input,
      List<String> files,
      Consumer<Map<Integer, Object>> literalCheck) {
    CallMetadata call =
        calls.computeIfAbsent(signature, unused -> new CallMetadata(function.getName(), files));
    call.update(input);
    call.literalCheck = literalCheck;
  }

  /** Asks for the plan to be read as soon as it shows. Pig is translating a call of it now. */
  public void watch(@Nullable Schema input) {
    reader = reader == null ? new PlanAnalyzer(this) : reader;
    reader.await(input);
  }

  /** Pig asks a function this after it has translated the plan, and before it announces it. */
  public boolean mayMarkEnd(CallMetadata call) {
    call.askedBlindlyForEnd |= reader != null && !reader.read();
    return call.mayMarkEnd;
  }

  public void checkCombiner(String signature) {
    if (reader != null) {
      reader.translated(signature).forEach(AggregateGuards::checkCombiner);
    }
  }

  @Nullable PlanAnalyzer reader() {
    return reader;
  }

  @Override
  protected void beforeSerialization() throws IOException {
    if (reader != null) {
      reader.onSerialization();
    }
  }
}
