package dev.pigsmith.scripting.internal.jython;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.joda.time.DateTime;
import org.python.antlr.PythonTree;
import org.python.antlr.ast.Attribute;
import org.python.antlr.ast.Import;
import org.python.antlr.ast.ImportFrom;

/**
 * Finds whose datetimes and decimals a script works with, Java's or Python's. No hash matches both,
 * so that decides which of them a value from Pig finds as a key.
 */
final class KeyClasses {
  /** Joda's package, and the methods by which its properties and local times give a DateTime. */
  private static final Pattern MAKES_JODAS =
      Pattern.compile(
          "joda|(round|set|add)\\w*Copy|withM(ax|in)imumValue|toDateTime(At\\w+)?|toInterval");

  private final Set<Class<?>> javas = new HashSet<>();

  /** The Java classes whose counterpart in Python is imported. */
  private final Set<Class<?>> pythons = new HashSet<>();

  /** Looks at one node of a file's tree, at any depth. */
  void note(PythonTree node) {
    if (node instanceof Attribute) {
      noteWord(((Attribute) node).getInternalAttr());
    } else if (node instanceof Import) {
      ((Import) node).getInternalNames().forEach(each -> noteImport(each.getInternalName()));
    } else if (node instanceof ImportFrom) {
      ImportFrom from = (ImportFrom) node;
      from.getInternalNames()
          .forEach(each -> noteImport(from.getInternalModule() + "." + each.getInternalName()));
    }
  }

  private void noteImport(String name) {
    if (name.matches("decimal(\\.(Decimal|\\*))?")) {
      pythons.add(BigDecimal.class);
    } else if (name.matches("datetime(\\.(datetime|\\*))?")) {
      pythons.add(DateTime.class);
    } else if (name.equals("java.math.*")) {
      javas.add(BigDecimal.class);
    }
    for (String word : name.split("\\.", -1)) {
      noteWord(word);
    }
  }

  private void noteWord(String word) {
    if (word.equals("BigDecimal")) {
      javas.add(BigDecimal.class);
    } else if (MAKES_JODAS.matcher(word).matches()) {
      javas.add(DateTime.class);
    }
  }

  void addAll(KeyClasses ofFile) {
    javas.addAll(ofFile.javas);
    pythons.addAll(ofFile.pythons);
  }

  /** The Java classes that are named, and whose counterparts in Python are not imported. */
  Set<Class<?>> hashedAsJava() {
    Set<Class<?>> only = new HashSet<>(javas);
    only.removeAll(pythons);
    return only;
  }
}
