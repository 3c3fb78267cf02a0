package dev.pigsmith.local.jars;

import dev.pigsmith.local.sources.MaskedClassPath;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.pig.impl.PigContext;
import org.jspecify.annotations.Nullable;

/**
 * Looks in a script's jars before the launcher's, so a function gets the version of a library that
 * its author chose. Pig and Hadoop go on using their own.
 */
public final class RegisteredJars extends URLClassLoader {
  /** What functions and the engine hand each other, of which there can be only one copy. */
  private static final Pattern SHARED =
      Pattern.compile(
          "(javax?|jdk|sun|org/w3c|org/xml|dev/pigsmith|org/jspecify"
              + "|org/apache/(pig|hadoop|tez|hive|orc|avro|log4j|commons/logging)"
              + "|org/(joda/time|slf4j|antlr/runtime|python|jruby|codehaus/(jackson|groovy))|groovy)/");

  static {
    registerAsParallelCapable();
  }

  RegisteredJars() {
    super(new URL[0], new MaskedClassPath(RegisteredJars.class.getClassLoader()));
  }

  void add(URL jar) {
    // The launcher's Hive is the one that runs, and this jar also holds old Guava and protobuf.
    if (!jar.getPath().matches(".*/hive-exec[^/]*")) {
      addURL(jar);
    }
  }

  /** Returns the functions in the jars that the running script has registered. */
  public static List<Class<?>> functions() {
    if (!(PigContext.getClassLoader().getParent() instanceof RegisteredJars jars)) {
      return List.of();
    }
    try {
      List<File> files =
          Stream.of(jars.getURLs()).map(FileUtils::toFile).filter(File::isFile).toList();
      return new JarFunctions(files, List.of()).functions();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      return own(name.replace('.', '/') + ".class") == null
          ? super.loadClass(name, resolve)
          : findClass(name);
    }
  }

  /**
   * Only a package's files: a jar's core-site.xml or log4j.properties must not set up the engine.
   */
  private @Nullable URL own(String path) {
    return path.contains("/") && !path.startsWith("META-INF/") && !SHARED.matcher(path).lookingAt()
        ? findResource(path)
        : null;
  }

  @Override
  public @Nullable URL getResource(String path) {
    URL own = own(path);
    return own == null ? super.getResource(path) : own;
  }

  /** Pig ships the first jar in which it finds a class. */
  @Override
  public Enumeration<URL> getResources(String path) throws IOException {
    if (own(path) == null) {
      return super.getResources(path);
    }
    List<URL> all = Collections.list(findResources(path));
    all.addAll(Collections.list(getParent().getResources(path)));
    return Collections.enumeration(all);
  }
}
