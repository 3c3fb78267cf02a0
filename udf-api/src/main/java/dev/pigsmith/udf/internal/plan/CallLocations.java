package dev.pigsmith.udf.internal.plan;

import dev.pigsmith.udf.access.CallExpression;
import java.util.List;
import java.util.Properties;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.newplan.OperatorPlan;
import org.apache.pig.parser.SourceLocation;
import org.jspecify.annotations.Nullable;

/** Where each call stands in its script. All copies of the kit share this. */
public final class CallLocations {
  /** A class of Pig's, which no relocation of the kit renames. */
  private static final Class<?> KEY = SourceLocation.class;

  private CallLocations() {}

  /**
   * For a launcher, which sees the plan before Pig folds constants or a function refuses a call.
   */
  public static void note(OperatorPlan plan) {
    note(CallExpression.allIn(plan));
  }

  static void note(List<CallExpression> calls) {
    for (CallExpression call : calls) {
      SourceLocation at = call.expression().getLocation();
      if (at != null && at.line() > 0) {
        String file = at.file() == null || at.file().isEmpty() ? "" : at.file() + ", ";
        bySignature().setProperty(call.signature(), file + "line " + at.line() + ": ");
      }
    }
  }

  /** The start of a message about the call, such as {@code "a.pig, line 4: "}; or empty. */
  public static String of(@Nullable String signature) {
    return signature == null ? "" : bySignature().getProperty(signature, "");
  }

  private static Properties bySignature() {
    return UDFContext.getUDFContext().getUDFProperties(KEY);
  }
}
