package dev.pigsmith.benchmarks;

import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The entry point of {@code benchmarks/run}. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws Exception {
    org.apache.log4j.Logger.getRootLogger().setLevel(org.apache.log4j.Level.OFF);
    Predicate<String> chosen =
        Pattern.compile(arguments.length > 1 ? arguments[1] : "").asPredicate();
    switch (arguments.length == 0 ? "" : arguments[0]) {
      case "calls" -> CallReport.print(chosen);
      case "jobs" -> JobReport.printRatios(chosen);
      case "scale" -> JobReport.printScaling(chosen);
      default -> {
        System.err.println("usage: benchmarks/run calls|jobs|scale [REGEX]");
        System.exit(2);
      }
    }
    // Hadoop and Jython leave threads behind.
    System.exit(0);
  }
}
