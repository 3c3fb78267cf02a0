package dev.pigsmith.local.jars;

import dev.pigsmith.udf.host.Catalog;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Finds the functions, loaders and storers in users' jars, without running any of their code. */
public final class JarFunctions {
  private static final Pattern USERS_CLASS =
      Pattern.compile(
          "(?!dev/pigsmith/(udf|kit)/|org/apache/pig/(?!piggybank))[\\p{L}\\w/$]+\\.class");

  private final RegisteredJars loader = new RegisteredJars();
  private final List<Class<?>> functions = new ArrayList<>();
  private final Map<String, Throwable> unloadable = new TreeMap<>();

  /** The libraries serve the functions, and are not searched. */
  public JarFunctions(List<File> jars, List<File> libraries) throws IOException {
    Set<String> names = new LinkedHashSet<>();
    for (File jar : jars) {
      names.addAll(add(jar));
    }
    for (File library : libraries) {
      add(library);
    }
    names.forEach(this::load);
  }

  /** Gives the names of its classes. */
  private List<String> add(File jar) throws IOException {
    try (ZipFile contents = new ZipFile(jar)) {
      loader.add(OwnKit.relocatedIn(jar.toURI().toURL()));
      return contents.stream()
          .map(ZipEntry::getName)
          .filter(USERS_CLASS.asMatchPredicate())
          .map(name -> name.replace(".class", "").replace('/', '.'))
          .toList();
    } catch (IOException e) {
      throw new IOException(jar + (jar.isFile() ? " is not a jar." : " does not exist."), e);
    }
  }

  private void load(String name) {
    try {
      Class<?> type = Class.forName(name, false, loader);
      if (Catalog.isFunction(type) && canBeMade(type) && !isStage(type)) {
        functions.add(type);
      }
    } catch (ClassNotFoundException | LinkageError e) {
      if (!name.contains("$")) {
        unloadable.put(name, e);
      }
    }
  }

  private static boolean canBeMade(Class<?> type) {
    return Modifier.isPublic(type.getModifiers()) && !Modifier.isAbstract(type.getModifiers());
  }

  private static boolean isStage(Class<?> type) {
    return type.getEnclosingClass() != null && Catalog.isFunction(type.getEnclosingClass());
  }

  public List<Class<?>> functions() {
    return functions;
  }

  /** The top-level classes that may be functions, and that Pig could not load either. */
  public Map<String, Throwable> unloadable() {
    return unloadable;
  }

  /** It sees the jars as a script that REGISTERs them does. */
  public ClassLoader loader() {
    return loader;
  }
}
