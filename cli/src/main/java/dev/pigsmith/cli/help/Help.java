package dev.pigsmith.cli.help;

import dev.pigsmith.cli.terminal.Terminal;
import dev.pigsmith.hive.HiveHelp;
import dev.pigsmith.local.jars.JarFunctions;
import dev.pigsmith.local.jars.RegisteredJars;
import dev.pigsmith.udf.access.DefinedFunctions;
import dev.pigsmith.udf.access.RunningScript;
import dev.pigsmith.udf.host.Catalog;
import dev.pigsmith.udf.values.Suggestions;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang.WordUtils;
import org.apache.pig.impl.PigContext;

/** The {@code functions} and {@code describe} commands. */
public final class Help {
  private final Terminal terminal;
  private final boolean hive;
  private final List<FunctionEntry> entries;

  private Help(Terminal terminal, boolean hive, List<FunctionEntry> entries) {
    this.terminal = terminal;
    this.hive = hive;
    this.entries = entries;
  }

  /** Gives a command the functions in the jars if there are any, and else Pigsmith's or Hive's. */
  public static int show(
      Terminal terminal, boolean hive, List<File> jars, ToIntFunction<Help> command) {
    try {
      List<FunctionEntry> entries =
          jars.isEmpty()
              ? entries(hive)
              : sorted(
                  new JarFunctions(jars, List.of())
                      .functions().stream().map(FunctionEntry::ofUsers));
      return command.applyAsInt(new Help(terminal, hive, entries));
    } catch (IOException e) {
      return terminal.fail(String.valueOf(e.getMessage()));
    }
  }

  private static List<FunctionEntry> entries(boolean hive) {
    return hive
        ? HiveHelp.ofRegistry().stream().map(FunctionEntry::of).toList()
        : sorted(Catalog.functions().stream().map(FunctionEntry::of));
  }

  private static List<FunctionEntry> sorted(Stream<FunctionEntry> entries) {
    return entries
        .sorted(Comparator.comparing(FunctionEntry::name, String.CASE_INSENSITIVE_ORDER))
        .toList();
  }

  public int list(String text) {
    List<FunctionEntry> found = entries.stream().filter(entry -> entry.mentions(text)).toList();
    int width = found.stream().mapToInt(entry -> entry.name().length()).reduce(20, Math::max);
    found.forEach(
        entry -> terminal.out().printf("%-" + width + "s %s%n", entry.name(), entry.summary()));
    if (found.isEmpty()) {
      return terminal.fail(
          text.isEmpty()
              ? "there are no functions."
              : "no function mentions '" + text + "'." + otherName(text));
    }
    return 0;
  }

  /**
   * Prints the entries that mention the text, as Markdown. They are from the given jars, of which
   * there are none for Pigsmith's own.
   */
  public int markdown(String text, List<File> jars) {
    if (hive) {
      return terminal.fail(
          "--markdown is for Pigsmith's functions or a jar's, and not for Hive's.");
    }
    List<FunctionEntry> found = entries.stream().filter(entry -> entry.mentions(text)).toList();
    if (found.isEmpty()) {
      return list(text);
    }
    terminal
        .out()
        .print(
            jars.isEmpty()
                ? MarkdownReference.ofBuiltIns(found)
                : MarkdownReference.ofJars(jars, found));
    return 0;
  }

  public int describe(String name) {
    Optional<FunctionEntry> found = find(name, entries).or(() -> find(name, entries(true)));
    if (found.isEmpty()) {
      List<String> names = entries.stream().map(FunctionEntry::name).toList();
      return terminal.fail(
          (hive ? "Hive has no function " : "there is no function ")
              + name
              + "."
              + (otherName(name).isEmpty()
                  ? Suggestions.didYouMean(name, names)
                  : otherName(name)));
    }
    FunctionEntry entry = found.get();
    PrintStream out = terminal.out();
    (entry.signatures().isEmpty() ? List.of(entry.name()) : entry.signatures())
        .forEach(out::println);
    out.println();
    entry
        .description()
        .lines()
        .forEach(line -> out.println(line.length() > 100 ? WordUtils.wrap(line, 100) : line));
    if (!entry.examples().isEmpty()) {
      out.printf("%nExamples:%n");
      entry.examples().forEach(example -> out.println("  " + example));
    }
    return 0;
  }

  private static Optional<FunctionEntry> find(String name, List<FunctionEntry> among) {
    return among.stream().filter(entry -> entry.isCalled(name)).findFirst();
  }

  /** What to write in place of a name that Pig does not know, with a leading space. */
  public static String suggestion(String unknown) {
    List<String> ours = Catalog.functions().stream().map(Class::getSimpleName).toList();
    if (ours.contains(unknown)) {
      return " It is one of Pigsmith's, and stock Pig lacks it.";
    }
    List<String> own = usersFunctions();
    Optional<String> inAPackage =
        own.stream().filter(name -> name.endsWith("." + unknown)).findFirst();
    if (inAPackage.isPresent()) {
      return " Write %s, or give it a short name with DEFINE.".formatted(inAPackage.get());
    }
    String nearOwn = nearest(unknown, own);
    String missingJar = nearOwn.isEmpty() ? " Is its jar REGISTERed?" : nearOwn;
    if (unknown.contains(".")) {
      return missingJar + otherName(unknown);
    }
    if (ours.stream().anyMatch(unknown::equalsIgnoreCase)) {
      return Suggestions.didYouMean(unknown, ours);
    }
    return Stream.<Supplier<String>>of(
            () -> nearOwn,
            () -> otherName(unknown),
            () -> hiveDefinition(unknown),
            () -> Suggestions.didYouMean(unknown, ours))
        .map(Supplier::get)
        .filter(advice -> !advice.isEmpty())
        .findFirst()
        .orElse(missingJar);
  }

  /**
   * Returns the names of the running script's own functions: classes, DEFINEs and those of scripts.
   */
  private static List<String> usersFunctions() {
    PigContext pig = RunningScript.context();
    return Stream.concat(
            RegisteredJars.functions().stream().map(Class::getName),
            pig == null ? Stream.empty() : DefinedFunctions.in(pig).keySet().stream())
        .sorted()
        .toList();
  }

  /** Compares the last parts of the names, since a long package would make any two look alike. */
  private static String nearest(String unknown, List<String> names) {
    UnaryOperator<String> last = name -> name.substring(name.lastIndexOf('.') + 1);
    return names.stream()
        .filter(
            name ->
                !Suggestions.didYouMean(last.apply(unknown), List.of(last.apply(name))).isEmpty())
        .min(Comparator.comparingInt(name -> Suggestions.distance(unknown, name)))
        .map(name -> " Did you mean " + name + "?")
        .orElse("");
  }

  private static String otherName(String theirs) {
    if (theirs.matches("(.*\\.)?parquet\\.pig\\.Parquet(Loader|Storer)")) {
      return " Pigsmith has its own: write USING " + theirs.replaceFirst(".*\\.", "") + "().";
    }
    if (theirs.matches("(.*\\.)?MultiStorage")) {
      return " Pigsmith writes a folder for each value of a column: write USING"
          + " CsvStorage('partition=name'), or the same with ParquetStorer or JsonStorage.";
    }
    return OtherNames.oursFor(theirs.substring(theirs.lastIndexOf('.') + 1))
        .map(ours -> " Pigsmith has " + ours + "; pigsmith describe shows its arguments.")
        .orElse("");
  }

  private static String hiveDefinition(String name) {
    return HiveHelp.ofRegistry().stream()
        .filter(function -> function.name().equalsIgnoreCase(name))
        .flatMap(function -> function.definitions().stream())
        .map(define -> " Hive has it: " + define.replace("DEFINE f ", "DEFINE " + name + " "))
        .findFirst()
        .orElse("");
  }
}
