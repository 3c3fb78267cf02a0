package dev.pigsmith.engines.besidestock;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * A generated script, with what the steps that wrote it know of its results. It has two texts,
 * which differ only where stock needs a plain twin of one of our functions or formats.
 */
final class Script {
  /** The name under which {@link #outputs} has the rows of a DUMP. */
  static final String DUMP = "DUMP";

  /** What is stored below this folder is in another format on stock, and is not compared. */
  static final String TWINS = "twins";

  final Engine engine;
  final Scale scale;
  final Inputs inputs;
  final Map<String, String> settings = new TreeMap<>();

  /** The order of the rows in each folder that the script leaves. */
  final Map<String, Order> outputs = new TreeMap<>();

  /** The order in which rows reach each function that records its calls. */
  final Map<String, Order> callSites = new TreeMap<>();

  /** Relations that a later statement may read again. */
  final List<Relation> shared = new ArrayList<>();

  /** Whether a task may stop before its last row, so that the order of rows decides the calls. */
  boolean hasUnsortedLimit;

  /** Whether a statement was written to fail on some rows. */
  boolean mayFail;

  /** Whether an input is overwritten. Pig fails if the job that stores it also loads it. */
  boolean overwritesTheTable;

  /** Whether we read a table in folders. With all of them skipped, no task writes an empty part. */
  boolean readsFolders;

  boolean aggregatesInTheMap;

  /** Whether a plain function gives the same tuple or bag for each row. */
  boolean refills;

  /** The call site of the function that fails, if that is how the script fails. */
  String failingSite = "";

  private final Random random;
  private final StringBuilder forStock = new StringBuilder();
  private final StringBuilder forUs = new StringBuilder();
  private int names;
  private boolean hasSorted;

  Script(int seed, Engine engine) {
    this.engine = engine;
    random = new Random(new SplittableRandom(seed).nextLong());
    scale = oneIn(16) ? Scale.LARGE : oneIn(3) ? Scale.SMALL : Scale.LOW_LIMITS;
    inputs = new Inputs(random, scale);
    settings.putAll(scale.settings(inputs.tableBytes()));
  }

  String text(Side side) {
    return (side == Side.STOCK ? forStock : forUs).toString();
  }

  @SuppressWarnings("AnnotateFormatMethod") // That annotation is not on this class path.
  void add(String statement, Object... parts) {
    addTwins(statement.formatted(parts), statement.formatted(parts));
  }

  void addTwins(String stocks, String ours) {
    forStock.append(stocks).append('\n');
    forUs.append(ours).append('\n');
  }

  /** Adds a statement under a new alias, and returns that. */
  @SuppressWarnings("AnnotateFormatMethod")
  String let(String statement, Object... parts) {
    String alias = name("r");
    add("%s = %s;", alias, statement.formatted(parts));
    return alias;
  }

  String name(String prefix) {
    return prefix + names++;
  }

  /** Names a new place at which a function records its calls for these rows. */
  String callSite(Relation rows) {
    String site = name("site");
    // Pig may move a FILTER above the sort, where several tasks call it side by side.
    callSites.put(site, hasSorted && rows.order().repeats() ? Order.SPLIT_FILE : rows.order());
    return site;
  }

  /** The order of a table's rows after its LOAD. */
  Order loaded() {
    return scale == Scale.LOW_LIMITS ? Order.SPLIT_FILE : Order.ONE_TASK;
  }

  /** The order of rows that a shuffle has sorted, given its PARALLEL clause or an empty one. */
  Order sorted(String parallel) {
    hasSorted = true;
    boolean hasOneReducer =
        parallel.isEmpty() ? !settings.containsKey("default_parallel") : parallel.endsWith(" 1");
    return hasOneReducer && scale != Scale.LOW_LIMITS ? Order.ONE_TASK : Order.SORTED;
  }

  /** Decides whether the next statement calls a function that refills its result. */
  boolean mayRefill() {
    boolean now = !aggregatesInTheMap && oneIn(6);
    refills |= now;
    return now;
  }

  String parallel() {
    return pick("", "", "", "", "PARALLEL 1", "PARALLEL 2", "PARALLEL 3");
  }

  boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  String pick(String... choices) {
    return pick(List.of(choices));
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
