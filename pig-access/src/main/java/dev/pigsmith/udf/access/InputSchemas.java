package dev.pigsmith.udf.access;

import java.util.Properties;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/** Where Pig's planner leaves the schema of each call's arguments, for its tasks. */
public final class InputSchemas {
  private static final String KEY = "pig.evalfunc.inputschema.";

  private InputSchemas() {}

  public static @Nullable Schema find(org.apache.pig.EvalFunc<?> function, String signature) {
    return (Schema) notesOf(function).get(KEY + signature);
  }

  public static void put(org.apache.pig.EvalFunc<?> function, String signature, Schema input) {
    notesOf(function).put(KEY + signature, input);
  }

  private static Properties notesOf(org.apache.pig.EvalFunc<?> function) {
    return UDFContext.getUDFContext().getUDFProperties(function.getClass());
  }
}
