package dev.pigsmith.udf.access;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.pig.impl.PigContext;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.relational.LOCogroup;
import org.apache.pig.newplan.logical.relational.LOFilter;
import org.apache.pig.newplan.logical.relational.LOJoin;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LOSplit;
import org.apache.pig.newplan.logical.relational.LOSplitOutput;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/**
 * Finds the FILTERs right after a LOAD, in the plan that Pig has last compiled on this thread.
 * Pig's own offer to a loader will not do: it drops casts, so that {@code (int) x < 2.5} arrives as
 * {@code x < 2.5}. Where the plan is out of sight, nothing is found and every row is loaded.
 */
public final class LoadConditions {
  private LoadConditions() {}

  /**
   * Returns lists of conditions. A row is used only if it meets all of one list, which Pig tests in
   * order. A column's number is its place in the loaded row.
   */
  public static List<List<LogicalExpression>> of(LOLoad load) {
    return hasMergeJoin(load)
        ? Collections.singletonList(Collections.emptyList())
        : after(load, Collections.emptyList());
  }

  /** Returns the LOAD of this signature, or null if this thread has compiled none. */
  public static @Nullable LOLoad compiledLoad(@Nullable String signature) {
    PigContext pig = ScriptState.get() == null ? null : ScriptState.get().getPigContext();
    Map<Operator, ?> compiled = pig == null ? null : RunningScript.translation(pig);
    for (Operator each : compiled == null ? Collections.<Operator>emptySet() : compiled.keySet()) {
      if (each instanceof LOLoad && ((LOLoad) each).getSignature().equals(signature)) {
        return (LOLoad) each;
      }
    }
    return null;
  }

  /** Its index numbers the splits, so each of its jobs must find the same ones. */
  private static boolean hasMergeJoin(Operator load) {
    for (Iterator<Operator> all = load.getPlan().getOperators(); all.hasNext(); ) {
      Operator each = all.next();
      if ((each instanceof LOJoin && ((LOJoin) each).getJoinType().name().startsWith("MERGE"))
          || (each instanceof LOCogroup
              && ((LOCogroup) each).getGroupType() == LOCogroup.GROUPTYPE.MERGE)) {
        return true;
      }
    }
    return false;
  }

  private static List<List<LogicalExpression>> after(Operator from, List<LogicalExpression> met) {
    List<Operator> successors = from.getPlan().getSuccessors(from);
    List<List<LogicalExpression>> ways = new ArrayList<>();
    if (successors == null || successors.isEmpty()) {
      ways.add(met);
      return ways;
    }
    for (Operator next : successors) {
      List<LogicalExpression> further = new ArrayList<>(met);
      if (next instanceof LOFilter) {
        further.add((LogicalExpression) ((LOFilter) next).getFilterPlan().getSources().get(0));
      } else if (next instanceof LOSplitOutput) {
        further.add((LogicalExpression) ((LOSplitOutput) next).getFilterPlan().getSources().get(0));
      } else if (!(next instanceof LOSplit)) {
        ways.add(met);
        continue;
      }
      ways.addAll(after(next, further));
    }
    return ways;
  }
}
