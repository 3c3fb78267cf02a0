package dev.pigsmith.cli;

import dev.pigsmith.udf.internal.Catalog;
import dev.pigsmith.udf.internal.Suggestions;
import java.io.PrintStream;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The {@code functions} and {@code describe} commands. */
final class Help {
  private final Terminal terminal;
  private final List<FunctionEntry> entries =
      Catalog.functions().stream()
          .map(FunctionEntry::of)
          .sorted(Comparator.comparing(FunctionEntry::name, String.CASE_INSENSITIVE_ORDER))
          .toList();

  Help(Terminal terminal) {
    this.terminal = terminal;
  }

  int list(String text) {
    List<FunctionEntry> found = entries.stream().filter(entry -> entry.mentions(text)).toList();
    found.forEach(entry -> terminal.out().printf("%-20s %s%n", entry.name(), entry.summary()));
    return found.isEmpty() ? terminal.fail("no function mentions '" + text + "'.") : 0;
  }

  int describe(String name) {
    Optional<FunctionEntry> found =
        entries.stream().filter(entry -> entry.name().equalsIgnoreCase(name)).findFirst();
    if (found.isEmpty()) {
      return terminal.fail("there is no function " + name + "." + suggestion(name));
    }
    FunctionEntry entry = found.get();
    PrintStream out = terminal.out();
    (entry.signatures().isEmpty() ? List.of(entry.name()) : entry.signatures())
        .forEach(out::println);
    out.printf("%n%s%n", org.apache.commons.lang.WordUtils.wrap(entry.description(), 100));
    if (!entry.examples().isEmpty()) {
      out.printf("%nExamples:%n");
      entry.examples().forEach(example -> out.println("  " + example));
    }
    return 0;
  }

  /** A sentence that offers the nearest function's name, or nothing. */
  static String suggestion(String misspelt) {
    return Suggestions.didYouMean(
        misspelt, Catalog.functions().stream().map(Class::getSimpleName).toList());
  }
}
