package dev.pigsmith.cli;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.hive.internal.HiveFunction;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.internal.Catalog;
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
  static FunctionEntry of(HiveFunction function) {
    if (function.obstacle() != null) {
      String why = "Cannot run in Pig: it " + function.obstacle() + ".";
      return new FunctionEntry(function.name(), why, List.of(), List.of());
    }
    String definition = requireNonNull(function.kind()).definition(function.name());
    String help = (function.usage() + "\n" + function.details()).strip();
    return new FunctionEntry(
        function.name(),
        help.isEmpty() ? "Hive has no help for it." : help,
        List.of("DEFINE f " + definition + ";"),
        List.of());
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
