package dev.pigsmith.check;

import dev.pigsmith.udf.support.Messages;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a {@link JarCheck} has found. */
public final class CheckReport {
  public static final int FOUND_FAULTS = 1;
  public static final int CANNOT_TELL = 2;

  private final List<Finding> findings;

  CheckReport(List<Finding> findings) {
    this.findings = findings.stream().distinct().toList();
  }

  private Stream<Finding> all(Finding.Kind... kinds) {
    return findings.stream().filter(finding -> List.of(kinds).contains(finding.kind()));
  }

  private long functions(Finding.Kind... kinds) {
    return all(kinds).map(Finding::function).filter(name -> !name.isEmpty()).distinct().count();
  }

  /** It is 0 only if something was checked, and nothing found. */
  public int status() {
    if (functions(Finding.Kind.FAULT) > 0) {
      return FOUND_FAULTS;
    }
    return functions(Finding.Kind.ANSWERED) > 0 ? 0 : CANNOT_TELL;
  }

  @Override
  public String toString() {
    long faults = all(Finding.Kind.FAULT).count();
    return section("Faults", Finding.Kind.FAULT)
        + section("Not checked, or only in part", Finding.Kind.UNCHECKED, Finding.Kind.UNANSWERED)
        + "Checked %d of %s, and found %s.\n"
            .formatted(
                functions(Finding.Kind.ANSWERED, Finding.Kind.FAULT),
                Messages.count(functions(Finding.Kind.BEGUN), "function"),
                faults == 0
                    ? "no fault"
                    : Messages.count(faults, "fault") + " in " + functions(Finding.Kind.FAULT));
  }

  private String section(String title, Finding.Kind... kinds) {
    Map<String, StringBuilder> byFunction = new TreeMap<>();
    all(kinds)
        .forEach(
            finding ->
                byFunction
                    .computeIfAbsent(
                        finding.function(), name -> new StringBuilder("  " + name + "\n"))
                    .append(finding.text().indent(4)));
    return byFunction.isEmpty() ? "" : title + ":\n" + String.join("", byFunction.values()) + "\n";
  }
}
