package dev.pigsmith.udf.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.access.CallExpression;
import dev.pigsmith.udf.access.ValueLabels;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Carries types that Pig lacks from the bridged call that makes a value to those that take it.
 * Hive's date is an example: Pig holds it as a datetime, which the next function would otherwise
 * get as a timestamp. The types are names, one for each leaf of a schema, as {@link ValueLabels}
 * has them.
 */
final class ForeignTypes {
  private ForeignTypes() {}

  /** Notes the types of the arguments in the record of each call that asks for them. */
  static void note(List<CallExpression> calls, ScriptMetadata script) {
    ValueLabels types =
        new ValueLabels((call, arguments) -> ofResult(script.find(call.getSignature()), arguments));
    // Pig copies a FILTER into each input of a UNION, and the copies share a record.
    Map<String, List<String>> bySignature = new HashMap<>();
    for (CallExpression call : calls) {
      CallMetadata record = requireNonNull(script.find(call.signature()));
      if (record.foreignResult != null) {
        record.foreignArguments =
            bySignature.merge(call.signature(), types.ofAll(call.arguments()), ValueLabels::agreed);
      }
    }
  }

  private static List<String> ofResult(@Nullable CallMetadata call, List<String> arguments) {
    return call == null || call.foreignResult == null || call.input == null
        ? Collections.emptyList()
        : call.foreignResult.apply(call.input, arguments);
  }
}
