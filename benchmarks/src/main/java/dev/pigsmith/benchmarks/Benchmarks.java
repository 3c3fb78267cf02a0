package dev.pigsmith.benchmarks;

import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The entry point of {@code benchmarks/run}. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] arguments) throws Exception {
    String regex = arguments.length > 1 ? arguments[1] : "";
    Predicate<String> chosen = Pattern.compile(regex).asPredicate();
    switch (arguments.length == 0 ? "" : arguments[0]) {
      case "calls" -> CallReport.print(regex);
      case "jobs" -> JobReport.printRatios(chosen);
      case "kinds" -> KindReport.print(chosen);
      case "typed" -> TypedCallReport.print();
      case "scale" -> JobReport.printScaling(chosen);
      case "tpch" -> TpchReport.printLauncher(chosen);
      case "tasks" -> TpchReport.printTasks(chosen);
      case "gathering" -> GatheringReport.print(chosen);
      case "fixed" -> FixedCosts.print();
      case "tables" -> TableReport.print();
      case "daily" -> TableReport.printDaily();
      default -> {
        System.err.println(
            "usage: benchmarks/run calls|jobs|kinds|typed|scale|tpch|tasks|gathering|fixed|tables|daily [REGEX]");
        System.exit(2);
      }
    }
  }
}
