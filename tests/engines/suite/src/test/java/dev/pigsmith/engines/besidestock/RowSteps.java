package dev.pigsmith.engines.besidestock;

import java.util.List;
import java.util.function.UnaryOperator;

/** Statements that take one row at a time, and so keep the order of rows. */
final class RowSteps {
  private final Script script;
  private final Expressions expressions;

  RowSteps(Script script) {
    this.script = script;
    expressions = new Expressions(script);
  }

  List<UnaryOperator<Relation>> all() {
    return List.of(
        this::filter,
        this::filter,
        this::compute,
        this::compute,
        this::everyOperator,
        this::flatten,
        this::recordedCall,
        this::recordedCall,
        this::pythonCall,
        this::kitCall,
        this::assertion,
        this::stream,
        rows -> split(rows, expressions.condition(1)),
        this::sampleOrRange,
        this::macro);
  }

  Relation filter(Relation rows) {
    return rows.as(script.let("FILTER %s BY %s", rows, expressions.condition(script.below(3))));
  }

  private Relation compute(Relation rows) {
    return rows.as(
        script.let(
            "FOREACH %s GENERATE n, k, g, %s AS v, %s AS d, %s AS s",
            rows, expressions.whole(2), expressions.fraction(2), expressions.text(2)));
  }

  /** Uses each operator of an expression once, which random ones do only in a long run. */
  private Relation everyOperator(Relation rows) {
    return rows.as(
        script.let(
            "FOREACH %s GENERATE n, k, g, ((v < g OR v >= 5) AND NOT (d <= 0.5) ? -v * 2 + n / 3 :"
                + " (s MATCHES '.*t' OR k IS NULL OR g > 2 OR g == 0 ? n %% 4 - g :"
                + " (g != 1 ? (int) TOMAP('a', v)#'a' : TOTUPLE(g, v).$1))) AS v, d, s",
            rows));
  }

  private Relation flatten(Relation rows) {
    String columns =
        script.pick(
            "v, d, FLATTEN(TOKENIZE(s)) AS s",
            "FLATTEN(TOBAG(v, g)) AS v, d, s",
            "FLATTEN(TOTUPLE(v, d)) AS (v, d), s");
    if (script.mayRefill()) {
      columns = "FLATTEN(RefillBag(v, d)) AS (v, d), s";
    }
    return rows.as(script.let("FOREACH %s GENERATE n, k, g, %s", rows, columns)).withoutKey();
  }

  /** A plain function that records each call, and now and then fails at one. */
  private Relation recordedCall(Relation rows) {
    String site = script.callSite(rows);
    return call(rows, "Seen('%s', n, %d)".formatted(site, failingRow(site)));
  }

  private Relation pythonCall(Relation rows) {
    // Stock takes a second for each 20,000 calls.
    if (script.scale == Scale.LARGE) {
      return recordedCall(rows);
    }
    String site = script.callSite(rows);
    String module = script.name("py");
    if (script.oneIn(3)) {
      // This one has no side effects, so we may call it ahead.
      script.add("REGISTER '$shared/pure.py' USING streaming_python AS %s;", module);
      return call(rows, "%s.same(n, %d)".formatted(module, failingRow(site)));
    }
    script.add("REGISTER '$shared/seen.py' USING streaming_python AS %s;", module);
    return call(rows, "%s.seen('$dir', '%s', n, %d)".formatted(module, site, failingRow(site)));
  }

  /** The value of n at which a call fails, or one that no row has. */
  private int failingRow(String site) {
    if (script.mayFail || !script.oneIn(6)) {
      return -999;
    }
    script.mayFail = true;
    script.failingSite = site;
    return 1 + script.below(script.scale.rows);
  }

  /** A function that is thread-safe, waits or takes batches. On stock a plain one stands in. */
  Relation kitCall(Relation rows) {
    String function = script.name("kit");
    script.addTwins(
        "DEFINE %s %s();".formatted(function, PlainCode.name(PlainCode.Same.class)),
        "DEFINE %s %s();".formatted(function, script.pick("Safe", "Safe", "Later", "Many")));
    return call(rows, function + "(n)");
  }

  /** Puts a call that gives n back into a FOREACH, a FILTER or a SPLIT. */
  private Relation call(Relation rows, String call) {
    if (script.oneIn(8)) {
      return split(rows, call + " % 2 == 0");
    }
    return rows.as(
        script.oneIn(2)
            ? script.let("FOREACH %s GENERATE %s AS n, k, g, v, d, s", rows, call)
            : script.let("FILTER %s BY %s %% 5 != 0", rows, call));
  }

  Relation assertion(Relation rows) {
    boolean fails = !script.mayFail && script.oneIn(3);
    script.mayFail |= fails;
    String alias = script.let("FILTER %s BY n IS NOT NULL", rows);
    String checked = script.oneIn(2) || !rows.hasKey() || isShared(rows) ? alias : rows.alias();
    script.add(
        "ASSERT %s BY %s, 'a bad row';",
        checked, fails ? "g IS NULL OR g != " + script.below(4) : "n > -1000");
    Relation sure = rows.as(checked).afterAFile();
    return script.oneIn(2) ? filter(sure) : sure;
  }

  private boolean isShared(Relation rows) {
    return script.shared.stream().anyMatch(each -> each.alias().equals(rows.alias()));
  }

  private Relation stream(Relation rows) {
    String command = script.pick("`cat`", "`tr a e`");
    if (script.oneIn(3)) {
      command = script.name("command");
      script.add(
          "DEFINE %s `sed /ant/d` INPUT(stdin USING PigStreaming(',')) OUTPUT(stdout USING"
              + " PigStreaming(','));",
          command);
    }
    return rows.as(script.let("STREAM %s THROUGH %s AS (%s)", rows, command, Relation.SCHEMA));
  }

  /** The branch that is not returned is left for a later statement. */
  private Relation split(Relation rows, String condition) {
    String first = script.name("r");
    String second = script.name("r");
    script.add(
        "SPLIT %s INTO %s IF %s, %s %s;",
        rows,
        first,
        condition,
        second,
        script.pick("OTHERWISE", "OTHERWISE ALL", "IF " + expressions.condition(0)));
    script.shared.add(rows.as(second).afterAFile());
    return rows.as(first).afterAFile();
  }

  private Relation sampleOrRange(Relation rows) {
    return rows.as(
        script.let(
            script.pick(
                "SAMPLE %s 1.0",
                "FOREACH %s GENERATE .. g, v ..", "FOREACH %s GENERATE $0, k .. s"),
            rows));
  }

  private Relation macro(Relation rows) {
    String macro = script.name("macro");
    script.add(
        "DEFINE %s(given, least) RETURNS kept { $kept = FILTER $given BY n > $least; };", macro);
    return rows.as(script.let("%s(%s, %d)", macro, rows, script.below(9)));
  }
}
