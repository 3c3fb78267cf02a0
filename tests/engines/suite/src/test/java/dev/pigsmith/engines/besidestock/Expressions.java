package dev.pigsmith.engines.besidestock;

/**
 * Writes expressions over a row of {@link Relation#SCHEMA}. They call only built-ins whose results
 * for these values are the same as stock's.
 */
final class Expressions {
  private final Script script;

  Expressions(Script script) {
    this.script = script;
  }

  String condition(int depth) {
    return switch (script.below(depth == 0 ? 5 : 11)) {
      case 0, 1 -> "g %s %d".formatted(script.pick("==", "!=", "!=", ">="), script.below(3));
      case 2 -> script.pick("v", "k", "d", "s") + script.pick(" IS NULL", " IS NOT NULL");
      case 3 -> "s MATCHES " + script.pick("'.*t'", "'.*[aeo].*'", "'d.*|b.*'");
      case 4 -> script.pick("v IN (1, 2, 5)", "k IN ('a', 'c')", "n % 3 != 0", "d > 0.5");
      case 5 -> comparison(whole(depth - 1), whole(depth - 1));
      case 6 -> comparison(fraction(depth - 1), fraction(depth - 1));
      case 7 -> comparison(text(depth - 1), text(depth - 1));
      case 8 -> "NOT (%s)".formatted(condition(depth - 1));
      default ->
          "(%s %s %s)"
              .formatted(
                  condition(depth - 1), script.pick("AND", "OR", "OR"), condition(depth - 1));
    };
  }

  private String comparison(String left, String right) {
    return left + script.pick(" == ", " != ", " != ", " < ", " <= ", " > ", " >= ") + right;
  }

  /** An int. */
  String whole(int depth) {
    return switch (script.below(depth == 0 ? 3 : 12)) {
      case 0 -> "v";
      case 1 -> script.pick("g", "n");
      case 2 -> script.pick("1", "2", "7", "v");
      case 3, 4 ->
          "(%s %s %s)".formatted(whole(depth - 1), script.pick("+", "-", "*"), whole(depth - 1));
      case 5 -> "(%s %s)".formatted(whole(depth - 1), script.pick("/ g", "/ 2", "% 3"));
      case 6 -> "(-%s)".formatted(script.pick("v", "g"));
      case 7 -> "(%s ? %s : %s)".formatted(condition(depth - 1), whole(depth - 1), whole(0));
      case 8 -> "(CASE g WHEN 1 THEN %s WHEN 2 THEN 0 ELSE v END)".formatted(whole(depth - 1));
      case 9 ->
          script.pick(
              "((int) d)",
              "((int) SIZE(s))",
              "((int) ((long) n * 3L))",
              "(v IS NULL ? 0 : ABS(v))");
      case 10 -> script.pick("((int) TOMAP('a', v, 'b', g)#'a')", "TOTUPLE(g, v).$1");
      default -> "Bump(%s)".formatted(whole(depth - 1));
    };
  }

  /** A double that is a binary fraction. */
  String fraction(int depth) {
    return switch (script.below(depth == 0 ? 2 : 6)) {
      case 0 -> "d";
      case 1 -> script.pick("0.5", "d", "((double) v)");
      case 2 -> "(%s %s d)".formatted(fraction(depth - 1), script.pick("+", "-"));
      case 3 -> "(%s %s)".formatted(fraction(depth - 1), script.pick("* g", "/ 4.0", "* 2.0f"));
      case 4 -> "(%s ? %s : d)".formatted(condition(depth - 1), fraction(depth - 1));
      default -> script.pick("(-d)", "ABS(d)", "FLOOR(d)");
    };
  }

  String text(int depth) {
    return switch (script.below(depth == 0 ? 2 : 6)) {
      case 0 -> "s";
      case 1 -> script.pick("k", "'bee'");
      case 2 -> script.pick("UPPER(%s)", "LOWER(%s)", "TRIM(%s)").formatted(text(depth - 1));
      case 3 -> "CONCAT(%s, k)".formatted(text(depth - 1));
      case 4 -> "(%s ? %s : k)".formatted(condition(depth - 1), text(depth - 1));
      default -> script.pick("((chararray) v)", "REPLACE(s, 'a', 'o')");
    };
  }
}
