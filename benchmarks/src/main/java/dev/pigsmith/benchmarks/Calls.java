package dev.pigsmith.benchmarks;

import static dev.pigsmith.benchmarks.Column.GENRES;
import static dev.pigsmith.benchmarks.Column.INTS;
import static dev.pigsmith.benchmarks.Column.ISO;
import static dev.pigsmith.benchmarks.Column.MAP;
import static dev.pigsmith.benchmarks.Column.MILLIS;
import static dev.pigsmith.benchmarks.Column.N;
import static dev.pigsmith.benchmarks.Column.NEW_FORMAT;
import static dev.pigsmith.benchmarks.Column.NEW_PATTERN;
import static dev.pigsmith.benchmarks.Column.NEW_REGEX;
import static dev.pigsmith.benchmarks.Column.PADDED;
import static dev.pigsmith.benchmarks.Column.PAIRS;
import static dev.pigsmith.benchmarks.Column.REALS;
import static dev.pigsmith.benchmarks.Column.SENTENCE;
import static dev.pigsmith.benchmarks.Column.SMALL;
import static dev.pigsmith.benchmarks.Column.STAMP;
import static dev.pigsmith.benchmarks.Column.TIME;
import static dev.pigsmith.benchmarks.Column.TITLE;
import static dev.pigsmith.benchmarks.Column.UNIT;
import static dev.pigsmith.benchmarks.Column.WORD;
import static dev.pigsmith.benchmarks.Column.WORDS;
import static dev.pigsmith.benchmarks.Column.X;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.host.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.pig.ExecType;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.impl.PigContext;
import org.apache.pig.scripting.ScriptEngine;

/** Every call that is measured. */
final class Calls {
  private static final String TEN = "The ten calls";
  private static final String KIT = "The kit, beside a hand-written EvalFunc";

  private static final String OTHERS = "Other built-ins";
  private static final String CHANGING = "A new pattern on every row";

  private final List<TimedCall> all = new ArrayList<>();

  static List<TimedCall> all() throws Exception {
    Calls calls = new Calls();
    calls.addTheTen();
    calls.addTheKit();
    calls.addOthers();
    calls.addBridges();
    return calls.all;
  }

  /** By name, since the built-ins' annotations are those of another copy of the kit. */
  private static String builtIn(String name) {
    return Catalog.PACKAGES.values().stream()
        .map(inPackage -> inPackage + "." + name)
        .filter(type -> Calls.class.getResource("/" + type.replace('.', '/') + ".class") != null)
        .findFirst()
        .orElseThrow();
  }

  private void addTheTen() {
    add(TEN, "ToDate", ISO);
    add(TEN, "ToDate", STAMP, "yyyy-MM-dd HH:mm:ss");
    add(TEN, "ToString", TIME, "yyyy-MM-dd");
    add(TEN, "AddDuration", TIME, "P1DT2H");
    add(TEN, "REPLACE", GENRES, "\\|", ",");
    add(TEN, "STRSPLIT", GENRES, "\\|");
    add(TEN, "REGEX_EXTRACT", TITLE, "\\((\\d{4})\\)", 1);
    add(TEN, "SPRINTF", "%s-%05d", WORD, N);
    add(TEN, "ROUND_TO", X, 2);
    add(TEN, "TOKENIZE", SENTENCE);
  }

  private void addTheKit() {
    addSample("one double", KitSamples.PlainHalf.class, KitSamples.Half.class, X);
    addSample(
        "two texts and an int, to a boolean",
        KitSamples.PlainAt.class,
        KitSamples.At.class,
        TITLE,
        WORD,
        SMALL);
    addSample(
        "a record of three fields, in and out",
        KitSamples.PlainDiscount.class,
        KitSamples.Discount.class,
        Column.SALE);
  }

  private void addSample(String label, Class<?> plain, Class<?> ours, Object... arguments) {
    all.add(
        new TimedCall(
            KIT,
            label,
            new FuncSpec(plain.getName()),
            new FuncSpec(ours.getName()),
            List.of(arguments)));
  }

  private void addOthers() throws IOException {
    add(
        OTHERS,
        "ABS ACOS ASIN ATAN CBRT CEIL COS COSH EXP FLOOR LOG LOG10 ROUND SIN SINH SQRT TAN TANH",
        UNIT);
    add(OTHERS, "RANDOM('42') UniqueID CurrentTime");
    add(OTHERS, "UPPER LOWER UCFIRST LCFIRST SIZE", TITLE);
    add(OTHERS, "TRIM LTRIM RTRIM", PADDED);
    add(OTHERS, "CONCAT STARTSWITH ENDSWITH EqualsIgnoreCase INDEXOF LAST_INDEX_OF", TITLE, WORD);
    add(OTHERS, "CONCAT", WORD, "-", TITLE);
    add(OTHERS, "SUBSTRING", TITLE, SMALL, 6);
    add(OTHERS, "REPLACE", SENTENCE, "([a-z])er", "$1");
    add(OTHERS, "REGEX_EXTRACT_ALL", TITLE, "(.*) \\((\\d+)\\)");
    add(OTHERS, "REGEX_SEARCH", SENTENCE, "([A-Z]\\w+)");
    add(OTHERS, "STRSPLITTOBAG STRSPLIT", SENTENCE, "\\s+");
    add(OTHERS, "SPRINTF", "%.2f", X);
    add(
        OTHERS,
        "GetYear GetMonth GetDay GetHour GetMinute GetSecond GetMilliSecond GetWeek GetWeekYear ToMilliSeconds ToUnixTime ToString",
        TIME);
    add(
        OTHERS,
        "YearsBetween MonthsBetween WeeksBetween DaysBetween HoursBetween MinutesBetween SecondsBetween MilliSecondsBetween",
        TIME,
        TIME);
    add(OTHERS, "SubtractDuration", TIME, "P1M");
    add(OTHERS, "ToString", TIME, "EEE d MMM yyyy");
    add(OTHERS, "ToDate", MILLIS);
    add(OTHERS, "COUNT COUNT_STAR SUM AVG MIN MAX Distinct IsEmpty SIZE BagToTuple", INTS);
    add(OTHERS, "SUM AVG MAX", REALS);
    add(OTHERS, "MAX BagToString", WORDS);
    add(OTHERS, "COR COV", REALS, REALS);
    add(OTHERS, "DIFF SUBTRACT", INTS, INTS);
    add(OTHERS, "TOP", 3, 1, PAIRS);
    add(OTHERS, "TOBAG TOTUPLE TOMAP PluckTuple('c1')", WORD, N);
    add(OTHERS, "KEYSET VALUESET VALUELIST INVERSEMAP", MAP);
    // Stock's BuildBloom has no exec, only combiner stages.
    FuncSpec build = new FuncSpec(builtIn("BuildBloom") + "('jenkins', '100', '0.01')");
    TimedCall building = new TimedCall(OTHERS, "", build, build, List.of(WORDS));
    Object filter = building.prepare(build, building.rows()).exec(0);
    add(OTHERS, "Bloom", requireNonNull(filter), WORD);
    add(CHANGING, "REGEX_EXTRACT", SENTENCE, NEW_REGEX, 1);
    add(CHANGING, "REPLACE", SENTENCE, NEW_REGEX, "-");
    add(CHANGING, "SPRINTF", NEW_FORMAT, WORD, N);
    add(CHANGING, "ToString", TIME, NEW_PATTERN);
  }

  private void addBridges() throws IOException {
    add("Hive", "HiveUDF('upper')", TITLE);
    add("Hive", "HiveUDF('sin')", UNIT);
    add("Hive", "HiveUDTF('explode') HiveUDAF('avg')", INTS);
    addScript(
        "jython",
        "label.py",
        "@outputSchema('r:chararray')\ndef label(s, n):\n    return s if n > 1 else None\n");
    addScript(
        "javascript",
        "label.js",
        "label.outputSchema = 'r:chararray';\nfunction label(s, n) { return n > 1 ? s : ''; }\n");
  }

  private void addScript(String language, String name, String source) throws IOException {
    Path file =
        Files.writeString(
            Files.createDirectories(Path.of("benchmarks/target/scripts")).resolve(name), source);
    PigContext context = new PigContext(ExecType.LOCAL, new Properties());
    ScriptEngine.getInstance(language).registerFunctions(file.toString(), "stock", context);
    FuncSpec ours =
        new FuncSpec(builtIn("Script"), new String[] {language, file.toString(), "label"});
    all.add(
        new TimedCall(
            "Scripts",
            language + "(word, small)",
            context.getFuncSpecFromAlias("stock.label"),
            ours,
            List.of(WORD, SMALL)));
  }

  private void add(String group, String functions, Object... arguments) {
    String shown =
        Stream.of(arguments)
            .map(
                each ->
                    each instanceof Column
                        ? each.toString().toLowerCase(Locale.ROOT)
                        : each instanceof DataByteArray ? "filter" : ValueText.of(each))
            .collect(joining(", ", "(", ")"));
    for (String function : functions.split(" ", -1)) {
      FuncSpec spec = new FuncSpec(function);
      FuncSpec stock =
          new FuncSpec("org.apache.pig.builtin." + spec.getClassName(), spec.getCtorArgs());
      FuncSpec ours = new FuncSpec(builtIn(spec.getClassName()), spec.getCtorArgs());
      all.add(new TimedCall(group, function + shown, stock, ours, List.of(arguments)));
    }
  }
}
