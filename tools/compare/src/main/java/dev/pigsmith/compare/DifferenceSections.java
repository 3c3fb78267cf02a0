package dev.pigsmith.compare;

import dev.pigsmith.udf.data.Bags;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Picks the section of docs/differences.md that is likely to explain a difference. */
final class DifferenceSections {
  /** So that a difference in each of many large groups costs little. */
  private static final int MOST_ROWS_SEARCHED = 10_000;

  private record Rule(String heading, Predicate<Case> applies) {}

  /** The first that applies is taken. */
  private static final List<Rule> RULES =
      List.of(
          new Rule("Script functions", c -> c.is("Script")),
          new Rule("Hive functions", c -> c.is("Hive.*")),
          new Rule("More calls are accepted", Case::isRefusedByStock),
          new Rule("Overflow", c -> c.oursFailsWith("overflow|does not fit") && !c.hasNonFinite()),
          new Rule("NaN and infinity", c -> c.is("ROUND.*") && c.hasNonFinite()),
          new Rule("Limits", c -> c.oursFailsWith("10,?000")),
          new Rule("Nulls", c -> c.arguments().getAll().stream().anyMatch(Objects::isNull)),
          new Rule(
              "Daylight saving",
              c -> c.is(".*Between") || c.stock().toString().contains("offset transition")),
          new Rule(
              "Time-zone rules",
              c ->
                  c.stock().value() instanceof DateTime stock
                      && c.ours().value() instanceof DateTime ours
                      && stock.toLocalDateTime().equals(ours.toLocalDateTime())),
          new Rule("Malformed arguments", c -> c.ours().fails() && !c.isAboutDates()),
          new Rule("Regular expression groups", c -> c.stock().toString().contains("No group")),
          new Rule(
              "Characters beyond 16 bits",
              c ->
                  c.has(
                      value ->
                          isText(value)
                              && value
                                  .toString()
                                  .codePoints()
                                  .anyMatch(Character::isSupplementaryCodePoint))),
          new Rule(
              "Untyped fields",
              c -> c.stock().value() == null && c.has(DataByteArray.class::isInstance)),
          new Rule("Reading and writing dates", Case::isAboutDates),
          new Rule("Nulls", c -> c.has(Objects::isNull)),
          new Rule("White space and delimiters", c -> c.is("LTRIM|RTRIM|BagToString")),
          new Rule("Overflow", c -> c.is("AVG|SUM") && c.has(Long.class::isInstance)),
          new Rule(
              "Locale, charset and machine zone",
              c -> c.is("UPPER|LOWER|[LU]CFIRST") || (c.is("SPRINTF") && !c.stock().fails())),
          new Rule("Mixed numeric types", c -> c.is("ROUND.*|INDEXOF|SPRINTF")),
          new Rule(
              "Equal values",
              c ->
                  c.is("DIFF|SUBTRACT|VALUESET")
                      || c.has(value -> value instanceof BigDecimal || value instanceof DateTime)),
          new Rule("The same answer on every path", c -> c.is("TOP|Distinct|COR|COV|SUM|AVG")),
          new Rule("Schemas", c -> c.is("PluckTuple")));

  private DifferenceSections() {}

  /** One call whose answers differ. */
  record Case(
      String function,
      Tuple arguments,
      PairedCalls.Reply stock,
      PairedCalls.Reply ours,
      boolean isRefusedByStock) {
    boolean is(String names) {
      return function.matches(names);
    }

    boolean isAboutDates() {
      return is("ToDate|ToString|ToUnixTime|.*Duration|Get.*");
    }

    boolean oursFailsWith(String words) {
      return ours.fails() && ours.toString().matches(".*(" + words + ").*");
    }

    boolean hasNonFinite() {
      return has(value -> value instanceof Number n && !Double.isFinite(n.doubleValue()));
    }

    boolean has(Predicate<@Nullable Object> test) {
      return holds(arguments, test);
    }
  }

  private static boolean isText(@Nullable Object value) {
    return value instanceof String || value instanceof DataByteArray;
  }

  private static boolean holds(@Nullable Object value, Predicate<@Nullable Object> test) {
    Iterable<?> members =
        value instanceof Tuple row
            ? row.getAll()
            : value instanceof DataBag bag
                ? Bags.rows(bag)
                : value instanceof Map<?, ?> map ? map.values() : null;
    if (members == null) {
      return test.test(value);
    }
    int searched = 0;
    for (Object member : members) {
      if (holds(member, test)) {
        return true;
      } else if (++searched == MOST_ROWS_SEARCHED) {
        break;
      }
    }
    return false;
  }

  /** The page and its anchor, or only the page if no section fits. */
  static String of(Case difference) {
    return "docs/differences.md"
        + RULES.stream()
            .filter(rule -> rule.applies().test(difference))
            .findFirst()
            .map(rule -> anchor(rule.heading()))
            .orElse("");
  }

  static List<String> headings() {
    return RULES.stream().map(Rule::heading).toList();
  }

  private static String anchor(String heading) {
    return "#" + heading.toLowerCase(Locale.ROOT).replace(",", "").replace(' ', '-');
  }
}
