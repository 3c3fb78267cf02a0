package dev.pigsmith.cli;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.internal.Catalog;
import java.util.List;
import java.util.Locale;

/** What the help and the function reference say about one function, all from its {@link Doc}. */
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

  String summary() {
    return description.split("(?<=\\.)\\s", 2)[0];
  }

  boolean mentions(String text) {
    return (name + " " + description)
        .toLowerCase(Locale.ROOT)
        .contains(text.toLowerCase(Locale.ROOT));
  }
}
