package dev.pigsmith.optimizer;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded lines of text, and expressions over them, that go out of their way to be awkward. */
final class RandomExpressions {
  static final String SCHEMA =
      "i:int, l:long, skipped, f:float, d:double, s:chararray, b:boolean, u, m:map[int], t:(x:int, y:chararray), g:{(x:int, y:int)}";

  private static final List<String> NUMBERS = List.of("int", "long", "float", "double");

  private final Random random;

  RandomExpressions(long seed) {
    random = new Random(seed);
  }

  String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  /** Most lines are plain, so that the shortcuts are taken; some are short, and some too long. */
  String line() {
    boolean isPlain = random.nextInt(3) > 0;
    List<String> fields = new ArrayList<>();
    for (String type : List.of("int", "long", "int", "float", "double", "s", "b", "int")) {
      fields.add(
          switch (type) {
            case "s" -> pick("", "a", "b", "é", "ab", " a", "7", "\uD83D\uDE00", "\uFFFD");
            case "b" -> pick("true", "false", "true", "false", "", isPlain ? "" : "maybe");
            default -> isPlain || random.nextBoolean() ? plainNumber(type) : oddNumber();
          });
    }
    fields.add(pick("[a#1,b#0]", "[b#2]", "[]", ""));
    fields.add(pick("(1,a)", "(0,)", "(3,b)", ""));
    fields.add(pick("{(1,2),(3,4)}", "{(0,5)}", "{}", ""));
    fields.addAll(List.of("more", ""));
    return String.join("\t", fields.subList(0, isPlain ? 11 : random.nextInt(fields.size() + 1)));
  }

  private String plainNumber(String type) {
    String whole = String.valueOf(random.nextInt(9) - 3);
    return pick(
        "", whole, whole, type.matches("int|long") ? whole : whole + "." + random.nextInt(100));
  }

  String oddNumber() {
    if (random.nextBoolean()) {
      return pick(
          "2147483647",
          "-2147483648",
          "2147483648",
          "9223372036854775807",
          "-9223372036854775808",
          "NaN",
          "-Infinity",
          "-0",
          "-0.0",
          "1e308",
          "4.9e-324",
          " 3",
          "3L",
          "+3",
          "-",
          ".",
          "x");
    }
    String alphabet = random.nextInt(4) == 0 ? "0123456789..--+ eL" : "01234567890123456789.";
    StringBuilder text = new StringBuilder(pick("-", "", ""));
    random
        .ints(1 + random.nextInt(18), 0, alphabet.length())
        .forEach(at -> text.append(alphabet.charAt(at)));
    return text.toString();
  }

  String any(int depth) {
    return switch (random.nextInt(6)) {
      case 0 -> text(depth);
      case 1 -> "(" + condition(depth) + " ? true : false)";
      default -> number(NUMBERS.get(random.nextInt(4)), depth);
    };
  }

  private String number(String type, int depth) {
    if (depth == 0) {
      return switch (type) {
        case "int" -> pick("i", "i", "m#'a'", "t.x", "(int) u", "0", "2147483647", "(-1)");
        case "long" -> pick("l", "l", "(long) u", "0L", "9223372036854775807L");
        case "float" -> pick("f", "f", "0.0f", "1.5f");
        default -> pick("d", "d", "(double) u", "0.0", "1e308");
      };
    }
    String other = NUMBERS.get(random.nextInt(4));
    // Pig computes what has only constants while it plans.
    String field = type.substring(0, 1);
    return switch (random.nextInt(9)) {
      case 0 -> "((" + type + ") " + number(other, depth - 1) + ")";
      case 1 -> "(" + condition(depth - 1) + " ? " + number(type, depth - 1) + " : " + field + ")";
      case 2 -> "(-(" + field + " * " + number(type, depth - 1) + "))";
      case 3 -> type.equals("int") ? "Bump(" + number(type, depth - 1) + ")" : field;
      case 4 ->
          type.matches("int|long")
              ? "(" + number(type, depth - 1) + pick(" % 3)", " % -1)")
              : field;
      case 5 -> "(" + field + " / " + number(type, depth - 1) + ")";
      case 6 -> "TOTUPLE(s, " + number(type, depth - 1) + ").$1";
      default ->
          "(" + number(type, depth - 1) + pick(" + ", " - ", " * ") + number(type, depth - 1) + ")";
    };
  }

  private String text(int depth) {
    return depth == 0 || random.nextBoolean()
        ? pick("s", "s", "'a'", "t.y", "(chararray) u", "(chararray) i")
        : "(" + condition(depth - 1) + " ? " + text(depth - 1) + " : s)";
  }

  String condition(int depth) {
    int below = Math.max(0, depth - 1);
    return switch (random.nextInt(depth == 0 ? 5 : 9)) {
      case 0, 1 ->
          "("
              + pick("i", "l", "f", "d", "u")
              + comparison()
              + number(NUMBERS.get(random.nextInt(4)), below)
              + ")";
      case 2 -> "(s" + comparison() + text(below) + ")";
      case 3 ->
          "(" + pick("i", "d", "s", "u", "m", "t", "m#'b'") + pick(" IS NULL)", " IS NOT NULL)");
      case 4 -> pick("(b == true)", "(s MATCHES 'a.*')", "(i == 1 OR i == -3)");
      case 5 -> "(NOT " + condition(below) + ")";
      default -> "(" + condition(below) + pick(" AND ", " OR ") + condition(below) + ")";
    };
  }

  /** One that neither warns nor calls a function, on the columns that a loader can cast. */
  String harmlessCondition(int depth) {
    return depth == 0
        ? "(" + pick("i", "l * 2", "d + i", "-d") + comparison() + pick("0", "1", "l", "2.5") + ")"
        : "("
            + pick(harmlessCondition(depth - 1), "s" + comparison() + "'a'", "s IS NULL")
            + pick(" AND ", " OR ", " OR NOT ")
            + harmlessCondition(depth - 1)
            + ")";
  }

  private String comparison() {
    return pick(" == ", " != ", " < ", " <= ", " > ", " >= ");
  }
}
