package dev.pigsmith.cli.help;

import dev.pigsmith.cli.terminal.Terminal;
import dev.pigsmith.hive.HiveHelp;
import dev.pigsmith.udf.spi.Suggestions;
import dev.pigsmith.udf.spi.host.Catalog;
import java.io.PrintStream;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang.WordUtils;
import org.apache.log4j.Logger;
import org.apache.log4j.varia.NullAppender;

/** The {@code functions} and {@code describe} commands. */
public final class Help {
  private final Terminal terminal;
  private final boolean hive;
  private final List<FunctionEntry> entries;

  /** Shows either Pigsmith's functions or Hive's. */
  public Help(Terminal terminal, boolean hive) {
    this.terminal = terminal;
    this.hive = hive;
    entries = entries(hive);
  }

  private static List<FunctionEntry> entries(boolean hive) {
    if (hive) {
      // Without any appender, log4j would complain when Hive starts.
      Logger.getRootLogger().addAppender(new NullAppender());
      return HiveHelp.ofRegistry().stream().map(FunctionEntry::of).toList();
    }
    return Catalog.functions().stream()
        .map(FunctionEntry::of)
        .sorted(Comparator.comparing(FunctionEntry::name, String.CASE_INSENSITIVE_ORDER))
        .toList();
  }

  public int list(String text) {
    List<FunctionEntry> found = entries.stream().filter(entry -> entry.mentions(text)).toList();
    found.forEach(entry -> terminal.out().printf("%-20s %s%n", entry.name(), entry.summary()));
    return found.isEmpty() ? terminal.fail("no function mentions '" + text + "'.") : 0;
  }

  public int describe(String name) {
    Optional<FunctionEntry> found = find(name, entries).or(() -> find(name, entries(true)));
    if (found.isEmpty()) {
      List<String> names = entries.stream().map(FunctionEntry::name).toList();
      return terminal.fail(
          (hive ? "Hive has no function " : "there is no function ")
              + name
              + "."
              + Suggestions.didYouMean(name, names));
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
    return among.stream().filter(entry -> entry.name().equalsIgnoreCase(name)).findFirst();
  }

  /** A sentence that offers the nearest function's name, or nothing. */
  public static String suggestion(String misspelt) {
    return Suggestions.didYouMean(
        misspelt, Catalog.functions().stream().map(Class::getSimpleName).toList());
  }
}
