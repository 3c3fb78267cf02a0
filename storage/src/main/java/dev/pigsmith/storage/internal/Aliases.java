package dev.pigsmith.storage.internal;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.values.Fields;
import dev.pigsmith.udf.values.NameMatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.parser.QueryLexer;
import org.apache.pig.parser.QueryParserStringStream;
import org.jspecify.annotations.Nullable;

/** Turns the names that files use into names that a script can use. */
public final class Aliases {
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
  private static final Pattern ILLEGAL = Pattern.compile("\\W+");
  private static final Pattern NUMBERED = Pattern.compile("^column\\d+$");

  /** Longer than any keyword. Pig's lexer takes time with the square of a word's length. */
  private static final int LONGEST_LOOKED_UP = 40;

  private Aliases() {}

  /** A legal alias is its own. A name with no Latin letter or digit has none, and gives "". */
  public static String of(String name) {
    String plain = ACCENTS.matcher(Normalizer.normalize(name, Normalizer.Form.NFD)).replaceAll("");
    String alias = ILLEGAL.matcher(plain).replaceAll(" ").trim().replace(' ', '_');
    if (alias.isEmpty()) {
      return alias;
    }
    if (!Character.isLetter(alias.charAt(0))) {
      return (alias.startsWith("_") ? "c" : "c_") + alias;
    }
    return alias.length() <= LONGEST_LOOKED_UP && isReserved(alias) ? alias + "_" : alias;
  }

  /** A distinct alias for each column. */
  public static List<String> ofColumns(List<String> names) {
    List<String> aliases = new ArrayList<>();
    for (String name : names) {
      String alias = of(name);
      aliases.add(alias.isEmpty() ? numbered(aliases.size()) : alias);
    }
    Set<String> taken = new HashSet<>(aliases);
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < aliases.size(); i++) {
      String alias = aliases.get(i);
      if (!seen.add(alias)) {
        // The position tells repeats apart, in time that does not grow with their number.
        String distinct = alias + "_" + (i + 1);
        while (!taken.add(distinct)) {
          distinct += "_";
        }
        aliases.set(i, distinct);
      }
    }
    return aliases;
  }

  /** The name of a column that has none. */
  public static String numbered(int index) {
    return "column" + (index + 1);
  }

  /** Pig's grammar lets two of its keywords name a column. */
  private static boolean isReserved(String word) {
    try {
      int type = new QueryLexer(new QueryParserStringStream(word, null)).nextToken().getType();
      return type != QueryLexer.IDENTIFIER && !word.equals("group") && !word.equals("cube");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the place of each field among a file's names, or -1. Each name counts as its alias. */
  public static int[] positions(Schema fields, List<String> names) {
    return new NameMatch(Fields.names(fields), ofColumns(names)).positions;
  }

  /**
   * The names for a file. What JOIN puts before an alias goes, unless another column has the same
   * rest.
   */
  public static List<String> forStoring(List<@Nullable String> aliases) {
    List<String> full = new ArrayList<>();
    aliases.forEach(alias -> full.add(alias == null ? numbered(full.size()) : alias));
    UnaryOperator<String> brief = NameMatch::withoutRelation;
    Map<String, Long> uses = full.stream().collect(groupingBy(brief, counting()));
    full.replaceAll(
        name -> uses.getOrDefault(brief.apply(name), 0L) == 1 ? brief.apply(name) : name);
    return full;
  }

  /**
   * Refuses to add a column that a table may already hold under another relation's name. Whether
   * {@link #forStoring} keeps that name depends on the other columns, so it can change between
   * days, and one column would become two.
   */
  public static void checkNoneIsRenamed(List<String> stored, List<String> added)
      throws FunctionException {
    checkNumberedAlike(stored, added);
    List<String> dropped = new ArrayList<>(stored);
    dropped.removeAll(new HashSet<>(added));
    Set<String> known = new HashSet<>(stored);
    for (String name : added) {
      for (String old : stored) {
        // A loader would take the old column for the new one, in the files that lack that.
        if (!known.contains(name)
            && added.contains(old)
            && NameMatch.essence(old).equals(NameMatch.essence(name))) {
          throw new FunctionException(
              "The table has the column "
                  + old
                  + ", and the STORE adds "
                  + name
                  + ", which differs only in case or underscores. Give it another name.",
              null);
        }
      }
      for (String old : dropped) {
        if (!known.contains(name) && withoutWhatPigAdds(old).equals(withoutWhatPigAdds(name))) {
          throw new FunctionException(
              "The table has the column "
                  + old
                  + ", and the STORE has "
                  + name
                  + ", which may or may not be the same one. Use AS to give the same column the name "
                  + of(old)
                  + ", and another column a new name.",
              null);
        }
      }
    }
  }

  /** Columns without AS are known only by their places, which one more or one fewer shifts. */
  private static void checkNumberedAlike(List<String> stored, List<String> added)
      throws FunctionException {
    List<String> before = stored.stream().filter(NUMBERED.asPredicate()).sorted().collect(toList());
    List<String> now = added.stream().filter(NUMBERED.asPredicate()).sorted().collect(toList());
    if (!now.isEmpty() && !now.equals(before)) {
      throw new FunctionException(
          "The table's columns without a name are "
              + before
              + ", and the STORE's are "
              + now
              + ", of which each may or may not be the same one. Use AS to give an old column the name that the table has for it, and a new column a new name.",
          null);
    }
  }

  /** A column without AS has a number in its name, which changes with the rest of the script. */
  private static String withoutWhatPigAdds(String name) {
    return NameMatch.withoutRelation(name).replaceFirst("(?<=^column|_)\\d{1,3}$", "");
  }
}
