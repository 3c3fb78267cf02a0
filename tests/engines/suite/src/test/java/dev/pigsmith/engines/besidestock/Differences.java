package dev.pigsmith.engines.besidestock;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Sets our run of a script beside stock's, leaving out only what Pig itself leaves open. */
final class Differences {
  private static final int MOST_SHOWN = 4;

  private final Script script;
  private final List<String> found = new ArrayList<>();

  private Differences(Script script) {
    this.script = script;
  }

  /** A line for each difference. */
  static List<String> between(Script script, Observation stock, Observation ours) {
    Differences differences = new Differences(script);
    differences.compare(stock, ours);
    return differences.found;
  }

  private void compare(Observation stock, Observation ours) {
    if (stock.status() != ours.status()) {
      found.add("status: stock has %d, and we have %d".formatted(stock.status(), ours.status()));
    }
    compare(Script.DUMP, stock.dumped(), ours.dumped(), orderOf(Script.DUMP));
    Map<String, List<String>> stocksFiles = comparable(stock.files());
    Map<String, List<String>> ourFiles = comparable(ours.files());
    compare("files", List.copyOf(stocksFiles.keySet()), List.copyOf(ourFiles.keySet()), Order.FREE);
    stocksFiles.forEach(
        (name, lines) ->
            compare(name, lines, ourFiles.getOrDefault(name, lines), orderOf(folderOf(name))));
    script.callSites.forEach(
        (site, order) ->
            compareCalls(
                site,
                order,
                stock.status() != 0,
                stock.calls().getOrDefault(site, List.of()),
                ours.calls().getOrDefault(site, List.of())));
  }

  /** Joins the parts of each output whose rows stock may divide in another way the next time. */
  private Map<String, List<String>> comparable(Map<String, List<String>> files) {
    Map<String, List<String>> joined = new TreeMap<>();
    files.forEach(
        (path, lines) -> {
          // Tez numbers its vertices and their outputs anew in each run.
          String name = path.replaceFirst("/part-v\\d+-o\\d+", "/part");
          String anyPart = name.replaceFirst("\\d{5}(?!.*/)", "*");
          boolean repeats = orderOf(folderOf(name)).repeats();
          if (anyPart.equals(name) || !lines.isEmpty() || (repeats && !script.readsFolders)) {
            joined
                .computeIfAbsent(repeats ? name : anyPart, key -> new ArrayList<>())
                .addAll(lines);
          }
        });
    return joined;
  }

  private static String folderOf(String file) {
    return file.replaceFirst("/[^/]*$", "");
  }

  private Order orderOf(String output) {
    return script.outputs.getOrDefault(output, Order.ONE_TASK);
  }

  private void compareCalls(
      String site, Order order, boolean hasFailed, List<String> stocks, List<String> ours) {
    if (!hasFailed && (order.repeats() || !script.hasUnsortedLimit)) {
      compare("calls at " + site, stocks, ours, order == Order.ONE_TASK ? order : Order.FREE);
    } else if (site.equals(script.failingSite) && order.repeats()) {
      // After a failure it is open which other tasks still run, and how often this one is tried.
      Set<String> surplus = new TreeSet<>(ours);
      surplus.removeAll(new HashSet<>(stocks));
      if (order == Order.ONE_TASK || script.engine == Engine.MAPREDUCE) {
        compare("calls past the failure at " + site, List.of(), List.copyOf(surplus), Order.FREE);
      }
    }
  }

  private void compare(String what, List<String> stocks, List<String> ours, Order order) {
    List<String> missing = without(stocks, ours);
    List<String> surplus = without(ours, stocks);
    if (!missing.isEmpty() || !surplus.isEmpty()) {
      found.add("%s: we lack %s and have %s".formatted(what, shown(missing), shown(surplus)));
    } else if (order != Order.FREE && !stocks.equals(ours)) {
      found.add("%s: the order is %s, and not %s".formatted(what, shown(ours), shown(stocks)));
    }
  }

  private static List<String> without(List<String> lines, List<String> others) {
    Map<String, Integer> counts = new TreeMap<>();
    others.forEach(line -> counts.merge(line, 1, Integer::sum));
    return lines.stream().filter(line -> counts.merge(line, -1, Integer::sum) < 0).toList();
  }

  private static String shown(List<String> lines) {
    return lines.size() <= MOST_SHOWN
        ? lines.toString()
        : lines.subList(0, MOST_SHOWN) + " and " + (lines.size() - MOST_SHOWN) + " more";
  }
}
