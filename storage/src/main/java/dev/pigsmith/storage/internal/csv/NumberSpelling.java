package dev.pigsmith.storage.internal.csv;

import dev.pigsmith.storage.internal.csv.ColumnSpelling.Way;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.PigType;
import java.io.IOException;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Numbers with a decimal point or comma, with their thousands set apart, or as accountants write
 * them.
 */
final class NumberSpelling extends ColumnSpelling {
  static final String ADVICE =
      "The option 'decimal=,' or 'decimal=.' says which is the decimal mark";

  private static final Pattern WITH_POINT = number('.', ',');
  private static final Pattern WITH_COMMA = number(',', '.');
  private static final Pattern DEBIT = Pattern.compile("\\(([^-+].*)\\)|([^-+].*)-");

  /** One sign, before or after the digits: $1.50, -$1.50, ($1.50) or 1,50 €. */
  private static final Pattern CURRENCY =
      Pattern.compile("(?:(?<=^|^[-+(\u2212])\\p{Sc}\\h?|\\h?\\p{Sc}(?=\\)?$))");

  private final boolean isWhole;
  private @Nullable String currency;

  NumberSpelling(CsvLayout layout, int position, PigType type, CsvOptions options) {
    super(layout, position);
    isWhole = type == PigType.INT || type == PigType.LONG || type == PigType.BIGINTEGER;
    way = stated(options);
  }

  static @Nullable Way stated(CsvOptions options) {
    return !options.states("decimal")
        ? null
        : options.decimalMark == '.' ? Way.ENGLISH : Way.CONTINENTAL;
  }

  /** The groups are the sign, the whole part and the rest. India groups by two above a thousand. */
  private static Pattern number(char mark, char separator) {
    String thousands = "[1-9]\\d{0,2}(?:[" + separator + " '’]\\d{3}){1,99}";
    String lakhs = mark == '.' ? "|[1-9]\\d?(?:,\\d\\d){1,99},\\d{3}" : "";
    return Pattern.compile(
        "([+-]?)(?=.?\\d)(\\d*+|"
            + thousands
            + lakhs
            + ")((?:["
            + mark
            + "]\\d*+)?(?:[eE][+-]?\\d++)?)");
  }

  static @Nullable String reading(String text, Way way) {
    String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).replace('\u2212', '-');
    plain = DEBIT.matcher(plain).matches() ? DEBIT.matcher(plain).replaceFirst("-$1$2") : plain;
    Matcher number = (way == Way.ENGLISH ? WITH_POINT : WITH_COMMA).matcher(plain);
    // Normalizing would also make 102 of 10².
    return number.matches()
            && text.chars().noneMatch(c -> Character.getType(c) == Character.OTHER_NUMBER)
        ? number.group(1)
            + number.group(2).replaceAll("\\D", "")
            + number.group(3).replace(',', '.')
        : null;
  }

  static String withoutCurrency(String text) {
    return CURRENCY.matcher(text).replaceFirst("");
  }

  /** Amounts in two currencies are not numbers of one kind. */
  @Override
  String standard(String text, long line, String column) throws IOException {
    if (isStandard(text)) {
      return text;
    }
    Matcher sign = CURRENCY.matcher(text.trim());
    if (sign.find()) {
      String found = sign.group().replaceAll("\\h", "");
      currency = currency == null ? found : currency;
      if (!found.equals(currency)) {
        throw new IllegalArgumentException(
            ValueText.of(text) + " is not in " + currency + ", as the amounts above it are");
      }
    }
    return super.standard(text, line, column);
  }

  static boolean hasDecimalComma(String text) {
    return text.indexOf(',') >= 0
        && reading(text, Way.ENGLISH) == null
        && reading(text, Way.CONTINENTAL) != null;
  }

  static boolean hasDecimalPoint(String text) {
    return text.indexOf('.') >= 0
        && reading(text, Way.CONTINENTAL) == null
        && reading(text, Way.ENGLISH) != null;
  }

  @Override
  @Nullable String read(String text, Way way) {
    return reading(withoutCurrency(text), way);
  }

  @Override
  boolean isStandard(String text) {
    int point = -1;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '.' && point < 0) {
        point = i;
      } else if ((c < '0' || c > '9') && (c != '-' || i > 0)) {
        return false;
      }
    }
    if (point >= 0 && way == null && text.length() - point != ".000".length()) {
      way = Way.ENGLISH;
    }
    return point < 0 || way == Way.ENGLISH;
  }

  /** In a whole number the mark separates thousands, if the rest of the file agrees with that. */
  @Override
  @Nullable Way byDefault(String text) throws IOException {
    if (text.contains(",")) {
      return isWhole && layout.delimiter == ',' ? Way.ENGLISH : null;
    }
    if (layout.showsDecimalCommas()) {
      return isWhole ? Way.CONTINENTAL : null;
    }
    // Few prices have three places, so €1.200 may well be 1200.
    return layout.mayHaveDecimalCommas() || CURRENCY.matcher(text).find() ? null : Way.ENGLISH;
  }

  @Override
  String advice() {
    return ADVICE;
  }
}
