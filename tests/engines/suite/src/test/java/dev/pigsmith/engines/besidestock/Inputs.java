package dev.pigsmith.engines.besidestock;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The files that a generated script finds in its folder. */
final class Inputs {
  /** The text of each file, by its path. */
  final Map<String, String> files = new TreeMap<>();

  private final Random random;

  Inputs(Random random, Scale scale) {
    this.random = random;
    List<List<String>> rows = rows(scale.rows);
    String table = lines(rows, "\t");
    files.put("t.tsv", table);
    files.put("t.csv", lines(rows, ","));
    // A script may overwrite this one.
    files.put("table/part-0", table);
    files.put("dirty.tsv", lines(rows.stream().map(this::perhapsDamaged).toList(), "\t"));
    files.put("few.tsv", lines(rows(6), "\t"));
    for (List<String> row : rows) {
      files.merge("folders/g=" + row.get(2) + "/p.json", json(row), String::concat);
    }
  }

  long tableBytes() {
    return files.get("t.tsv").length();
  }

  /** The rows are sorted by g, which is never null, so that a merge join can read them. */
  private List<List<String>> rows(int count) {
    List<Integer> keys = new ArrayList<>(IntStream.rangeClosed(1, count).boxed().toList());
    Collections.shuffle(keys, random);
    int[] groups = random.ints(count, 0, 4).sorted().toArray();
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                List.of(
                    String.valueOf(keys.get(i)),
                    pick("a", "a", "a", "b", "c", "B", ""),
                    String.valueOf(groups[i]),
                    pick("0", "1", "2", "3", "5", "-4", "10", ""),
                    // Binary fractions add up to the same sum in any order.
                    pick("0.5", "1.25", "-2.0", "8.75", "0.0", ""),
                    pick("ant", "bee", "cat", "dog", "ox yak", "")))
        .toList();
  }

  /** Leaves n and g as they are. */
  private List<String> perhapsDamaged(List<String> row) {
    List<String> fields = new ArrayList<>(row);
    switch (random.nextInt(12)) {
      case 0 -> fields.set(3, pick("x", " 7", "2.9", "+3", "3000000000", "1e1", "-0"));
      case 1 -> fields.set(4, pick("x", "1.", ".5", "1e1", "2f", " 4.0"));
      case 2 -> fields.subList(3 + random.nextInt(3), 6).clear();
      case 3 -> fields.add("surplus");
      default -> {}
    }
    return fields;
  }

  private static String lines(List<List<String>> rows, String delimiter) {
    return rows.stream().map(row -> String.join(delimiter, row) + "\n").collect(joining());
  }

  /** Without g, which the folder's name gives. */
  private static String json(List<String> row) {
    List<String> fields = row.stream().map(field -> field.isEmpty() ? "null" : field).toList();
    return "{\"n\":%s,\"k\":\"%s\",\"v\":%s,\"d\":%s,\"s\":\"%s\"}\n"
        .formatted(fields.get(0), fields.get(1), fields.get(3), fields.get(4), fields.get(5))
        .replace("\"null\"", "null");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
