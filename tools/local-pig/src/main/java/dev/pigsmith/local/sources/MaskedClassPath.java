package dev.pigsmith.local.sources;

import java.io.IOException;
import java.net.URL;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The class path without the classes that a script's sources define. It is the parent of the loader
 * of what the script REGISTERs, which would otherwise prefer an older class on the class path.
 */
public final class MaskedClassPath extends ClassLoader {
  static {
    registerAsParallelCapable();
  }

  /** By the paths of their files, as in {@code acme/Tax.class}. */
  private final Set<String> masked = ConcurrentHashMap.newKeySet();

  public MaskedClassPath(ClassLoader classPath) {
    super(classPath);
  }

  /** Returns the one that a loader delegates to, or null if there is none. */
  static @Nullable MaskedClassPath behind(@Nullable ClassLoader loader) {
    return loader == null || loader instanceof MaskedClassPath
        ? (MaskedClassPath) loader
        : behind(loader.getParent());
  }

  void mask(Collection<String> classFiles) {
    masked.addAll(classFiles);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!masked.isEmpty() && masked.contains(name.replace('.', '/') + ".class")) {
      throw new ClassNotFoundException(name);
    }
    return super.loadClass(name, resolve);
  }

  @Override
  public @Nullable URL getResource(String path) {
    return masked.contains(path) ? null : super.getResource(path);
  }

  @Override
  public Enumeration<URL> getResources(String path) throws IOException {
    return masked.contains(path) ? Collections.emptyEnumeration() : super.getResources(path);
  }
}
