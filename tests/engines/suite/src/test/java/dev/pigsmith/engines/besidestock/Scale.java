package dev.pigsmith.engines.besidestock;

import java.util.Map;

/** The size of a script's input, and the limits under which it runs. */
enum Scale {
  /** Each table is cut into three splits, and each sort, bag and table of states spills. */
  LOW_LIMITS(45),
  /** Pig's own limits, under which one task does all. */
  SMALL(45),
  /** Pig's own splits, and enough rows for the launcher to want others. Each sort spills. */
  LARGE(6_000);

  final int rows;

  Scale(int rows) {
    this.rows = rows;
  }

  Map<String, String> settings(long tableBytes) {
    // The last split is the smallest, so that stock numbers the splits in their order.
    String split = String.valueOf(tableBytes * 2 / 5);
    return switch (this) {
      case LOW_LIMITS ->
          Map.of(
              "mapreduce.input.fileinputformat.split.maxsize", split,
              "pig.maxCombinedSplitSize", split,
              "mapreduce.map.sort.spill.percent", "0.0005",
              "tez.runtime.sort.spill.percent", "0.0005",
              "pig.cachedbag.memusage", "0.000002",
              "pig.accumulative.batchsize", "3",
              "pigsmith.table.memory", "400");
      case SMALL -> Map.of();
      case LARGE ->
          Map.of(
              "mapreduce.map.sort.spill.percent", "0.1",
              "tez.runtime.sort.spill.percent", "0.1",
              "pigsmith.table.memory", "100000");
    };
  }
}
