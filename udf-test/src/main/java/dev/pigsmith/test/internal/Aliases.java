package dev.pigsmith.test.internal;

import dev.pigsmith.local.Tokens;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where a script's text defines and loads a relation. A macro's aliases are its own. */
final class Aliases {
  private Aliases() {}

  /** Whether a LOAD has this name as its alias or as its location. */
  static boolean isLoaded(Tokens script, String name) {
    return outsideMacros(script)
        .filter(i -> script.is(i, "LOAD"))
        .anyMatch(
            i ->
                script.get(i + 1).equals("'" + name + "'")
                    || (script.is(i - 1, "=") && script.get(i - 2).equals(name)));
  }

  /** Whether a statement outside the macros defines this alias. */
  static boolean isDefined(Tokens script, String alias) {
    return outsideMacros(script)
        .anyMatch(i -> script.get(i).equals(alias) && isAny(script, i + 1, "=", "IF", "OTHERWISE"));
  }

  static boolean isInAMacro(Tokens script, int position) {
    return outsideMacros(script).noneMatch(i -> i == position);
  }

  /** Returns the aliases before a statement's equals sign, or the branches of a SPLIT. */
  static List<String> definedBy(Tokens statement) {
    if (statement.is(0, "SPLIT")) {
      return IntStream.range(0, statement.size())
          .filter(i -> isAny(statement, i + 1, "IF", "OTHERWISE"))
          .mapToObj(statement::get)
          .toList();
    }
    int last = 0;
    while (statement.is(last + 1, ",")) {
      last += 2;
    }
    return statement.is(last + 1, "=")
        ? IntStream.rangeClosed(0, last).filter(i -> i % 2 == 0).mapToObj(statement::get).toList()
        : List.of();
  }

  private static IntStream outsideMacros(Tokens script) {
    IntStream.Builder positions = IntStream.builder();
    boolean isInMacro = false;
    for (int i = 0, braces = 0; i < script.size(); i++) {
      isInMacro |= script.is(i, "RETURNS");
      if (!isInMacro) {
        positions.add(i);
      }
      braces += script.is(i, "{") ? 1 : script.is(i, "}") ? -1 : 0;
      isInMacro &= !(script.is(i, "}") && braces == 0);
    }
    return positions.build();
  }

  private static boolean isAny(Tokens script, int position, String... words) {
    return Stream.of(words).anyMatch(word -> script.is(position, word));
  }
}
