package dev.pigsmith.hive.internal.inpig;

import dev.pigsmith.udf.data.ValueText;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.joda.time.DateTime;

/**
 * Decides whether a value in an untyped field may reach a Hive function as text. Such a field can
 * hold a number, a boolean or a datetime, as that of a map or of a UNION does. As text, 10 would
 * sort before 9 and Hive would read no datetime, so only the calls listed here may go on.
 */
final class UntypedAsText {
  /** Hive's own functions that never look at a value's type. */
  private static final List<String> OF_ANY_TYPE =
      Arrays.asList("count", "size", "map_keys", "isnull", "isnotnull");

  /** Hive's own functions that would turn a whole number into the same text themselves. */
  private static final Pattern OF_TEXT =
      Pattern.compile(
          "concat|concat_ws|length|lower|lcase|upper|ucase|initcap|substr|substring|trim|ltrim|rtrim|lpad|rpad|reverse|split|instr|replace|like|rlike|regexp|regexp_replace|regexp_extract");

  /** Hive's own functions that read text as a double. */
  private static final Pattern OF_DOUBLES =
      Pattern.compile(
          "[-+*/%]|pmod|abs|round|floor|ceil|sqrt|exp|ln|log|pow|sum|avg|variance|stddev");

  /** A double holds each whole number below this one. */
  private static final double FIRST_INEXACT = 0x1p53;

  private final boolean takesAnyType;
  private final boolean takesText;
  private final boolean takesDoubles;

  UntypedAsText(HiveFunction function) {
    takesAnyType = function.isHivesOwn() && OF_ANY_TYPE.contains(function.name());
    takesText = function.isHivesOwn() && OF_TEXT.matcher(function.name()).matches();
    takesDoubles = function.isHivesOwn() && OF_DOUBLES.matcher(function.name()).matches();
  }

  /**
   * Throws IllegalArgumentException if the value's text could give another result than the value.
   */
  void check(Object value) {
    boolean hasAType =
        value instanceof Number || value instanceof Boolean || value instanceof DateTime;
    if (hasAType && !isHarmless(value)) {
      throw new IllegalArgumentException(
          ValueText.of(value)
              + " would reach Hive as text, because Pig does not know its type. Cast it, or if a Hive function gave it, give that function its constants in DEFINE, with null for each other argument");
    }
  }

  private boolean isHarmless(Object value) {
    boolean isWhole = value instanceof Integer || value instanceof Long;
    boolean fitsADouble =
        value instanceof Double
            || (isWhole && Math.abs(((Number) value).doubleValue()) < FIRST_INEXACT);
    return takesAnyType || (takesText && isWhole) || (takesDoubles && fitsADouble);
  }
}
