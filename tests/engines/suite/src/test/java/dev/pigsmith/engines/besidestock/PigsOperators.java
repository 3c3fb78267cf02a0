package dev.pigsmith.engines.besidestock;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.Packager;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.relational.LogicalRelationalOperator;
import org.objectweb.asm.ClassReader;

/** Lists the operators in Pig's jar. It reads class files, since some need Tez or Spark to load. */
final class PigsOperators {
  /** A packager is the part of an operator that gives a reducer its groups. */
  private static final Set<String> KINDS =
      Set.of(
          LogicalRelationalOperator.class.getName(),
          LogicalExpression.class.getName(),
          PhysicalOperator.class.getName(),
          Packager.class.getName());

  private PigsOperators() {}

  /** The names of the classes that are not abstract. */
  static Set<String> names() throws IOException {
    Map<String, String> superclasses = new HashMap<>();
    Set<String> names = new TreeSet<>();
    String pig = Packager.class.getProtectionDomain().getCodeSource().getLocation().getPath();
    try (JarFile jar = new JarFile(pig)) {
      for (JarEntry entry :
          jar.stream().filter(each -> each.getName().endsWith(".class")).toList()) {
        ClassReader type = new ClassReader(jar.getInputStream(entry));
        String name = type.getClassName().replace('/', '.');
        superclasses.put(name, type.getSuperName().replace('/', '.'));
        if (!Modifier.isAbstract(type.getAccess())) {
          names.add(name);
        }
      }
    }
    names.removeIf(name -> !isOperator(name, superclasses));
    return names;
  }

  private static boolean isOperator(String name, Map<String, String> superclasses) {
    return name != null
        && (KINDS.contains(name) || isOperator(superclasses.get(name), superclasses));
  }
}
