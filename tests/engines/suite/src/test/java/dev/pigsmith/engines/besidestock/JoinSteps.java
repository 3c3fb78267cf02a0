package dev.pigsmith.engines.besidestock;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Statements with two inputs. The second is small or has a key, so that results stay small. */
final class JoinSteps {
  private final Script script;
  private final Supplier<Relation> others;

  /**
   * @param others gives a new relation, or one that the script has used before
   */
  JoinSteps(Script script, Supplier<Relation> others) {
    this.script = script;
    this.others = others;
  }

  List<UnaryOperator<Relation>> all() {
    return List.of(
        rows -> join(rows, "", script.pick("", "", "LEFT", "RIGHT", "FULL")),
        rows -> join(rows, "USING 'replicated'", script.pick("", "LEFT")),
        rows -> join(rows, "USING 'skewed'", script.pick("", "", "LEFT", "RIGHT")),
        rows -> join(rows, script.engine == Engine.TEZ ? "USING 'bloom'" : "USING 'hash'", ""),
        unused -> mergeJoin(),
        this::cogroup,
        this::cross,
        this::union,
        this::unionInAVertex);
  }

  private Relation join(Relation left, String using, String outer) {
    Relation right = other();
    String key = script.pick("n", "n", "(n, g)");
    if (!right.hasKey() || script.oneIn(3)) {
      right = few();
      key = script.pick("g", "v", "UPPER(s)", "(k, g)");
    }
    String parallel = using.contains("replicated") ? "" : script.parallel();
    return joined(
        script.let("JOIN %s BY %s %s, %s BY %2$s %s %s", left, key, outer, right, using, parallel),
        left,
        right);
  }

  /** Starts afresh, with the join of two files that are sorted already. */
  private Relation mergeJoin() {
    String load = "LOAD '$dir/%s' AS (%s)";
    String left = script.let(load, "t.tsv", Relation.SCHEMA);
    String right = script.let(load, "few.tsv", Relation.SCHEMA);
    String joined = script.let("JOIN %s BY g, %s BY g USING 'merge'", left, right);
    // Every column is used, since stock's PigStorage gives wrong ones here when Pig prunes some.
    String all =
        script.let(
            "FOREACH %s GENERATE $0 + $6 AS n, CONCAT($1, $7) AS k, $2 * $8 AS g, $3 - $9 AS v,"
                + " $4 + $10 AS d, CONCAT($5, $11) AS s",
            joined);
    return new Relation(all, Order.FREE, false);
  }

  private Relation cogroup(Relation left) {
    Relation right = other();
    String groups =
        script.let(
            "COGROUP %s BY %s %s, %s BY %2$s %s",
            left, script.pick("v", "k"), script.pick("", "INNER"), right, script.parallel());
    return new Relation(
        script.let(
            "FOREACH %s GENERATE (int) COUNT_STAR(%2$s) AS n, MAX(%3$s.k) AS k, MIN(%2$s.g) AS g,"
                + " (int) SUM(%3$s.v) AS v, SUM(%2$s.d) AS d, (IsEmpty(%3$s) ? 'none' : 'some') AS s",
            groups, left, right),
        Order.FREE,
        false);
  }

  private Relation cross(Relation left) {
    Relation two = few();
    two = two.as(script.let("FILTER %s BY n <= 2", two));
    return joined(script.let("CROSS %s, %s %s", left, two, script.parallel()), left, two);
  }

  private Relation union(Relation first) {
    return new Relation(
        script.let("UNION %s %s, %s", script.pick("", "ONSCHEMA"), first, other()),
        Order.FREE,
        false);
  }

  /** Tez otherwise sends the rows of a UNION straight to the next statement. */
  private Relation unionInAVertex(Relation first) {
    script.add("SET pig.tez.opt.union false;");
    return union(first);
  }

  private Relation joined(String pairs, Relation left, Relation right) {
    return new Relation(
        script.let(
            "FOREACH %s GENERATE %2$s::n AS n, %2$s::k AS k, %2$s::g AS g, %3$s::v AS v,"
                + " %2$s::d AS d, %3$s::s AS s",
            pairs, left, right),
        Order.FREE,
        false);
  }

  /** Under a new alias, since Pig takes none twice in one statement. */
  private Relation other() {
    Relation other = others.get();
    return other.as(script.let("FOREACH %s GENERATE *", other));
  }

  private Relation few() {
    return new Relation(
        script.let("LOAD '$dir/few.tsv' AS (%s)", Relation.SCHEMA), Order.ONE_TASK, true);
  }
}
