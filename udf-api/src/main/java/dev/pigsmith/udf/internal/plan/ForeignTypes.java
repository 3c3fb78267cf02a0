package dev.pigsmith.udf.internal.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.access.CallExpression;
import dev.pigsmith.udf.access.ValueLineage;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Carries types that Pig lacks from the bridged call that makes a value to those that take it.
 * Hive's date is an example: Pig holds it as a datetime, which the next function would otherwise
 * get as a timestamp. The types are names, one for each leaf of a schema, and empty where Pig's own
 * type says all.
 */
final class ForeignTypes {
  private final ValueLineage lineage;
  private final Function<CallExpression, CallMetadata> records;
  private final Map<Long, CallExpression> makers = new HashMap<>();
  private final Map<Long, String> madeTypes = new HashMap<>();

  private ForeignTypes(ValueLineage lineage, Function<CallExpression, CallMetadata> records) {
    this.lineage = lineage;
    this.records = records;
  }

  /** Notes the types of the arguments in the record of each call that follows such types. */
  static void note(List<CallExpression> calls, Function<CallExpression, CallMetadata> records) {
    List<CallExpression> bridged =
        calls.stream().filter(call -> records.apply(call).foreignResult != null).collect(toList());
    if (bridged.size() < 2) {
      return;
    }
    ForeignTypes types =
        new ForeignTypes(new ValueLineage(bridged.get(0).statement().getPlan()), records);
    for (CallExpression call : bridged) {
      ValueLineage.leaves(call.expression()).forEach(uid -> types.makers.put(uid, call));
    }
    bridged.forEach(call -> records.apply(call).foreignArguments = types.ofArguments(call));
  }

  private List<String> ofArguments(CallExpression call) {
    return ValueLineage.leavesOfAll(call.arguments()).stream().map(this::of).collect(toList());
  }

  /** Returns the type that a leaf has from all of its origins. */
  private String of(long uid) {
    List<String> types =
        lineage.origins(uid).stream().map(this::madeType).distinct().collect(toList());
    return types.size() == 1 ? types.get(0) : "";
  }

  private String madeType(Long uid) {
    CallExpression maker = makers.get(uid);
    if (maker != null && !madeTypes.containsKey(uid)) {
      CallMetadata record = records.apply(maker);
      List<Long> leaves = ValueLineage.leaves(maker.expression());
      leaves.forEach(leaf -> madeTypes.put(leaf, ""));
      List<String> types =
          record.input == null
              ? Collections.emptyList()
              : requireNonNull(record.foreignResult).apply(record.input, ofArguments(maker));
      for (int i = 0; types.size() == leaves.size() && i < leaves.size(); i++) {
        madeTypes.put(leaves.get(i), types.get(i));
      }
    }
    return madeTypes.getOrDefault(uid, "");
  }
}
