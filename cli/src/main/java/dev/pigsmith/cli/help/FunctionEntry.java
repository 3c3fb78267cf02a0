package dev.pigsmith.cli.help;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.hive.HiveHelp;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.spi.host.Catalog;
import java.util.List;
import java.util.Locale;

/**
 * What the help and the function reference say about one function, from its {@link Doc} or from
 * Hive.
 */
record FunctionEntry(
    String name, String description, List<String> signatures, List<String> examples) {
  static FunctionEntry of(Class<?> function) {
    Doc doc = requireNonNull(function.getAnnotation(Doc.class));
    return new FunctionEntry(
        function.getSimpleName(),
        doc.value(),
        Catalog.signatures(function),
        List.of(doc.examples()));
  }

  /** In Hive's own words. */
  static FunctionEntry of(HiveHelp function) {
    return new FunctionEntry(
        function.name(), function.description(), function.definitions(), List.of());
  }

  String summary() {
    return description.split("(?<=[^.]\\.)\\s|\\n", 2)[0];
  }

  boolean mentions(String text) {
    return (name + " " + description)
        .toLowerCase(Locale.ROOT)
        .contains(text.toLowerCase(Locale.ROOT));
  }
}
