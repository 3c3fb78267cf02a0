package dev.pigsmith.compare;

import static java.util.Comparator.comparing;

import dev.pigsmith.local.plan.Place;
import dev.pigsmith.udf.access.CallExpression;
import dev.pigsmith.udf.access.PlanWalk;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pig.Algebraic;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;
import org.apache.pig.newplan.logical.relational.LOForEach;
import org.apache.pig.newplan.logical.relational.LOLimit;
import org.apache.pig.newplan.logical.relational.LOSort;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LogicalPlan;
import org.apache.pig.newplan.logical.relational.LogicalSchema;
import org.jspecify.annotations.Nullable;

/**
 * What Pig Latin leaves open on the way to an output: which of equal rows a LIMIT keeps, and the
 * order in which a sum is added up. Two right runs may differ by these.
 */
final class OpenChoices implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final Set<String> ROUNDINGS =
      Set.of("ROUND", "ROUND_TO", "FLOOR", "CEIL", "SPRINTF");
  private static final Set<String> EXACT_AGGREGATES =
      Set.of("MIN", "MAX", "MEDIAN", "QUANTILE", "MODE", "MIN_BY", "MAX_BY");

  /** The keys are the ORDER's as columns of the output; none if the output lacks one of them. */
  private record Limit(Place place, @Nullable Place order, List<Integer> keys)
      implements Serializable {}

  private final List<Limit> limits = new ArrayList<>();
  private final Set<String> roundedSums = new LinkedHashSet<>();

  /** None. */
  OpenChoices() {}

  /** Finds what a STORE leaves to the engine. Its plan must still be as the script has it. */
  OpenChoices(LOStore store) throws FrontendException {
    Set<Operator> upstream = PlanWalk.upstream(store);
    for (Operator statement : upstream) {
      noteLimit(statement, store.getSchema());
      if (statement instanceof LOForEach forEach) {
        for (Operator nested : (Iterable<Operator>) forEach.getInnerPlan()::getOperators) {
          noteLimit(nested, null);
        }
      }
    }
    limits.sort(comparing(Limit::place));
    List<CallExpression> calls = CallExpression.allIn((LogicalPlan) store.getPlan());
    for (CallExpression rounding : calls) {
      if (upstream.contains(rounding.statement()) && ROUNDINGS.contains(rounding.builtinName())) {
        noteSums(rounding, calls);
      }
    }
  }

  private void noteLimit(Operator statement, @Nullable LogicalSchema output)
      throws FrontendException {
    if (!(statement instanceof LOLimit)) {
      return;
    }
    Operator before = statement;
    do {
      before = before.getPlan().getPredecessors(before).get(0);
    } while (before instanceof LOForEach);
    Place place = Place.of(statement.getLocation());
    limits.add(
        before instanceof LOSort order
            ? new Limit(place, Place.of(order.getLocation()), keysOf(order, output))
            : new Limit(place, null, List.of()));
  }

  private static List<Integer> keysOf(LOSort order, @Nullable LogicalSchema output)
      throws FrontendException {
    List<Integer> columns = new ArrayList<>();
    for (LogicalExpressionPlan key : order.getSortColPlans()) {
      LogicalSchema.LogicalFieldSchema field =
          ((LogicalExpression) key.getSources().get(0)).getFieldSchema();
      columns.add(output == null || field == null ? -1 : output.findField(field.uid));
    }
    return columns.contains(-1) ? List.of() : columns;
  }

  private void noteSums(CallExpression rounding, List<CallExpression> calls)
      throws FrontendException {
    Set<Operator> upstream = PlanWalk.upstream(rounding.statement());
    for (CallExpression sum : calls) {
      if (upstream.contains(sum.statement())
          && Algebraic.class.isAssignableFrom(sum.function())
          && sum.expression().getType() == DataType.DOUBLE
          && !EXACT_AGGREGATES.contains(sum.builtinName())) {
        roundedSums.add(
            "%s (%s) shows the rounding of %s (%s)"
                .formatted(
                    rounding.builtinName(),
                    Place.of(rounding),
                    sum.function().getSimpleName(),
                    Place.of(sum)));
      }
    }
  }

  /** Sentences on why these rows differ, for runs in which no call answers differently. */
  List<String> explain(RowDiff diff) {
    if (!roundedSums.isEmpty() && differInTheLastDigit(diff)) {
      return List.of(
          "The numbers differ by one in their last digit: "
              + String.join(", and ", roundedSums)
              + ". A sum of doubles depends on the order of its rows, which Pig does not fix.");
    }
    for (Limit limit : limits) {
      if (allTie(diff, limit.keys())) {
        return List.of(
            "These rows tie in ORDER (%s), so LIMIT (%s) may keep any of them. To fix the choice, order by one more column."
                .formatted(limit.order(), limit.place()));
      }
    }
    return limits.stream()
        .filter(limit -> limit.keys().isEmpty())
        .map(
            limit ->
                "The cause may be LIMIT (%s), which %s."
                    .formatted(
                        limit.place(),
                        limit.order() == null
                            ? "has no ORDER and so may keep any rows"
                            : "may keep any of the rows that tie in ORDER (" + limit.order() + ")"))
        .toList();
  }

  private static boolean allTie(RowDiff diff, List<Integer> keys) {
    List<Tuple> rows =
        Stream.concat(diff.stock.examples.stream(), diff.ours.examples.stream()).toList();
    return !keys.isEmpty()
        && diff.stock.unmatched == diff.ours.unmatched
        && rows.stream()
            .allMatch(row -> row.size() == rows.get(0).size() && row.size() > Collections.max(keys))
        && rows.stream()
            .allMatch(
                row -> Collections.disjoint(keys, RowDiff.differingColumns(row, rows.get(0))));
  }

  private static boolean differInTheLastDigit(RowDiff diff) {
    return diff.stock.unmatched == diff.ours.unmatched
        && diff.stock.examples.stream()
            .allMatch(
                stock -> diff.ours.examples.stream().anyMatch(ours -> areNeighbours(stock, ours)));
  }

  private static boolean areNeighbours(Tuple a, Tuple b) {
    return a.size() == b.size()
        && RowDiff.differingColumns(a, b).stream()
            .allMatch(
                i ->
                    areNeighbours(
                        String.valueOf(a.getAll().get(i)), String.valueOf(b.getAll().get(i))));
  }

  private static boolean areNeighbours(String a, String b) {
    if (!Stream.of(a, b).allMatch(text -> text.matches("-?[\\d]+(\\.\\d+)?(E-?\\d{1,3})?"))) {
      return false;
    }
    BigDecimal x = new BigDecimal(a).stripTrailingZeros();
    BigDecimal y = new BigDecimal(b).stripTrailingZeros();
    return x.subtract(y)
            .abs()
            .compareTo(BigDecimal.ONE.movePointLeft(Math.max(x.scale(), y.scale())))
        <= 0;
  }
}
