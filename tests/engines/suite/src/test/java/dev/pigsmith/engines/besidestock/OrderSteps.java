package dev.pigsmith.engines.besidestock;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** ORDER, LIMIT and RANK. Each is written so that its rows are the same however ties fall. */
final class OrderSteps {
  private final Script script;

  OrderSteps(Script script) {
    this.script = script;
  }

  List<UnaryOperator<Relation>> all() {
    return List.of(
        this::order,
        this::order,
        this::orderByComparator,
        this::firstRows,
        this::firstRows,
        this::limit,
        this::limit,
        this::rankBy,
        this::numberRows);
  }

  Relation order(Relation rows) {
    String parallel = script.parallel();
    return rows.as(script.let("ORDER %s BY %s %s", rows, totalOrder(rows), parallel))
        .in(script.sorted(parallel));
  }

  /** Keys on which only equal rows tie. */
  private String totalOrder(Relation rows) {
    if (script.oneIn(8)) {
      return "*";
    }
    List<String> columns = new ArrayList<>(List.of(Relation.COLUMNS.split(", ", -1)));
    List<String> keys = new ArrayList<>();
    while (!columns.isEmpty() && !(rows.hasKey() && keys.contains("n"))) {
      keys.add(columns.remove(script.oneIn(3) ? 0 : script.below(columns.size())));
    }
    return keys.stream().map(key -> key + script.pick("", "", " DESC")).collect(joining(", "));
  }

  private Relation orderByComparator(Relation rows) {
    // Pig has no comparator on Tez, and fails to find one beside a loader that has arguments.
    if (script.engine == Engine.TEZ || script.readsFolders) {
      return order(rows);
    }
    String comparator = PlainCode.name(PlainCode.Backwards.class);
    Relation sorted =
        rows.as(script.let("ORDER %s BY * USING %s", rows, comparator)).in(script.sorted(""));
    return script.oneIn(2) && sorted.order() == Order.ONE_TASK ? limit(sorted) : sorted;
  }

  private Relation firstRows(Relation rows) {
    String count = script.oneIn(3) ? scalarCount(rows) : constantCount();
    return rows.as(script.let("LIMIT %s %s", order(rows), count)).in(script.sorted("PARALLEL 1"));
  }

  private String constantCount() {
    return script.pick("1", "3", "3", "20", "200000", "2 + 3", "(int) ABS(-4)", "0");
  }

  /** A share of the rows, as in the manual's example of the top percent. */
  private String scalarCount(Relation rows) {
    String count = script.let("FOREACH (GROUP %1$s ALL) GENERATE COUNT_STAR(%1$s) AS total", rows);
    return count + script.pick(".total / 10", ".total / 4 + 1", ".total");
  }

  /** Which rows an unsorted LIMIT keeps is open, unless one task has them. */
  private Relation limit(Relation rows) {
    script.hasUnsortedLimit = true;
    String kept = script.let("LIMIT %s %s", rows, constantCount());
    if (rows.order() == Order.ONE_TASK) {
      return rows.as(kept).in(Order.FREE);
    }
    return new Relation(
        script.let(
            "FOREACH (GROUP %1$s ALL) GENERATE (int) COUNT_STAR(%1$s) AS n, 'a' AS k, 1 AS g,"
                + " 2 AS v, 0.5 AS d, 'ant' AS s",
            kept),
        Order.FREE,
        true);
  }

  private Relation rankBy(Relation rows) {
    return rankAsV(
        rows.in(Order.FREE),
        script.let(
            "RANK %s BY %s %s",
            rows, script.pick("v", "k DESC, g", "n DESC", "s"), script.pick("", "DENSE")));
  }

  /** RANK without keys shows the order of rows as values. */
  Relation numberRows(Relation rows) {
    return rows.order().repeats()
        ? rankAsV(rows.afterAFile(), script.let("RANK %s", rows))
        : rankBy(rows);
  }

  private Relation rankAsV(Relation rows, String ranked) {
    return rows.as(script.let("FOREACH %s GENERATE n, k, g, (int) $0 AS v, d, s", ranked));
  }
}
