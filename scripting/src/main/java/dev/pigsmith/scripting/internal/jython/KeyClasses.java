package dev.pigsmith.scripting.internal.jython;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Set;
import org.joda.time.DateTime;
import org.python.antlr.PythonTree;
import org.python.antlr.ast.Attribute;
import org.python.antlr.ast.Import;
import org.python.antlr.ast.ImportFrom;

/**
 * Finds whose datetimes and decimals one file works with, Java's or Python's. No hash matches both,
 * so that decides which of them a value from Pig finds as a key.
 */
final class KeyClasses {
  private final Set<Class<?>> javas = new HashSet<>();

  /** The Java classes whose counterpart in Python the file imports. */
  private final Set<Class<?>> pythons = new HashSet<>();

  /** Looks at one node of the file's tree, at any depth. */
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

  /** Any of Joda's classes may make a DateTime. */
  private void noteWord(String word) {
    if (word.equals("BigDecimal") || word.equals("joda")) {
      javas.add(word.equals("joda") ? DateTime.class : BigDecimal.class);
    }
  }

  /** The Java classes that this file names, unless it or the registered file imports Python's. */
  Set<Class<?>> hashedAsJava(KeyClasses registered) {
    Set<Class<?>> only = new HashSet<>(javas);
    only.removeAll(pythons);
    only.removeAll(registered.pythons);
    return only;
  }
}
