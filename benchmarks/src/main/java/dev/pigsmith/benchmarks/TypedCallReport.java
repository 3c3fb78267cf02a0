package dev.pigsmith.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.pigsmith.support.Project;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Times a typed function beside the same one written by hand, both in the launcher's jobs. */
final class TypedCallReport {
  private static final int CALLS_IN_A_ROW = 8;
  private static final int ROWS = 1_500_000;

  private TypedCallReport() {}

  static void print() throws Exception {
    System.out.println("| Eight calls a row | Hand-written, s | Typed, s | Times as fast |");
    System.out.println("|---|--:|--:|--:|");
    printRow("One double", "Half", "f(price + %d)");
    printRow("Two texts and an int, to a boolean", "At", "(f(review, shop, %d) ? 1 : 0)");
    printRow(
        "A record of three fields, in and out",
        "Discount",
        "(int) f((shop, customer + %d, price * 2)).$1");
  }

  private static void printRow(String name, String function, String call) throws Exception {
    double[] plain = new double[JobReport.TURNS];
    double[] typed = new double[JobReport.TURNS];
    for (int turn = 0; turn < JobReport.TURNS; turn++) {
      Run expected = run(name, "Plain" + function, call, ROWS);
      Run actual = run(name, function, call, ROWS);
      JobReport.check(actual.hasTheRowsOf(expected), job(name, function, call), "the other");
      plain[turn] = expected.seconds() - run(name, "Plain" + function, call, 10).seconds();
      typed[turn] = actual.seconds() - run(name, function, call, 10).seconds();
    }
    double before = Means.median(Arrays.stream(plain));
    double after = Means.median(Arrays.stream(typed));
    System.out.printf(
        Locale.ROOT, "| %s | %.2f | %.2f | %.2f |%n", name, before, after, before / after);
  }

  private static Run run(String name, String function, String call, int rows) throws Exception {
    return Run.ofOurs(job(name, function, call), rows, "");
  }

  private static Job job(String name, String function, String call) {
    String script =
        """
        REGISTER '%s'; DEFINE f %s$%s(); %s
        m = FOREACH a GENERATE shop, %s AS n;
        b = FOREACH (GROUP m BY shop) GENERATE group, MAX(m.n); STORE b INTO '$out';
        """
            .formatted(
                Project.root().resolve("benchmarks/target/pigsmith-benchmarks-*.jar"),
                KitSamples.class.getName() + "\\",
                function,
                Input.SALES.load(),
                IntStream.range(0, CALLS_IN_A_ROW)
                    .mapToObj(call::formatted)
                    .collect(joining(" + ")));
    return new Job(name, Job.Way.ONE_TASK, Input.SALES, ROWS, script, Map.of(), "");
  }
}
