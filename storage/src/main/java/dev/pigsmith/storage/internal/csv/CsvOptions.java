package dev.pigsmith.storage.internal.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.storage.internal.Options;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments of CsvStorage. */
public final class CsvOptions extends Options {
  /** The delimiters that people use, which messages offer and stored files keep clear of. */
  static final String USUAL_DELIMITERS = ",;\t|";

  final char delimiter;
  final char decimalMark;
  final boolean hasHeader;
  final int titleLines;
  final @Nullable String nullText;
  final boolean escapesFormulas;
  private final boolean multiline;
  private final String lineEnding;
  private final Charset charset;

  public CsvOptions(String... arguments) {
    super(
        "CsvStorage",
        withDelimiterNamed(arguments),
        "delimiter",
        "charset",
        "decimal",
        "header",
        "skip",
        "null",
        "multiline",
        "formulas",
        "newline");
    delimiter = parseDelimiter();
    decimalMark = choice("decimal", ".", ",").charAt(0);
    hasHeader = choice("header", "true", "false").equals("true");
    titleLines = parseTitleLines();
    nullText = parseNullText(delimiter);
    escapesFormulas = choice("formulas", "keep", "escape").equals("escape");
    multiline = choice("multiline", "true", "false").equals("true");
    lineEnding = choice("newline", "lf", "crlf").equals("lf") ? "\n" : "\r\n";
    charset = parseCharset();
  }

  /** A first argument of one character is the delimiter, as with PigStorage. */
  private static List<String> withDelimiterNamed(String[] arguments) {
    List<String> named = new ArrayList<>(Arrays.asList(arguments));
    if (!named.isEmpty() && (named.get(0).length() == 1 || named.get(0).equals("\\t"))) {
      named.set(0, "delimiter=" + named.get(0));
    }
    return named;
  }

  private char parseDelimiter() {
    String given = given("delimiter");
    String text = given == null ? "," : given.replace("\\t", "\t");
    if (text.length() != 1 || "\"\r\n".contains(text)) {
      throw wrongValue("delimiter", "one character other than a quote or a line break");
    }
    return text.charAt(0);
  }

  private int parseTitleLines() {
    String given = given("skip");
    if (given != null && !given.matches("\\d{1,9}")) {
      throw wrongValue("skip", "a number of lines");
    }
    return given == null ? 0 : Integer.parseInt(given);
  }

  private @Nullable String parseNullText(char delimiter) {
    String given = given("null");
    if (given != null && (given.indexOf(delimiter) >= 0 || !given.matches("[^\"\\s]+"))) {
      throw wrongValue("null", "text without spaces, quotes or the delimiter");
    }
    return given;
  }

  private Charset parseCharset() {
    String given = given("charset");
    try {
      return given == null ? UTF_8 : Charset.forName(given);
    } catch (IllegalArgumentException unknown) {
      throw wrongValue("charset", "a name such as UTF-8, windows-1252 or UTF-16");
    }
  }

  /** Whether the script says where the header is, so that there is nothing to doubt. */
  boolean vouchesForHeader() {
    return given("header") != null;
  }

  boolean vouchesForDelimiter() {
    return given("delimiter") != null;
  }

  /** Files with semicolons mostly come from places that write decimal commas. */
  public boolean mayHaveDecimalCommas() {
    return decimalMark == ',' || (delimiter == ';' && given("decimal") == null);
  }

  @Override
  public Charset charset() {
    return charset;
  }

  @Override
  public String charsetAdvice() {
    return "Name the file's charset in an option, such as 'charset=windows-1252' or"
        + " 'charset=UTF-16'.";
  }

  @Override
  public String lineEnding() {
    return lineEnding;
  }

  @Override
  public boolean recordsSpanLines() {
    return multiline;
  }
}
