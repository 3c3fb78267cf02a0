package dev.pigsmith.local;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

/** Recognizes {@code pigsmith.jar}, under any name. */
public final class BundleJar {
  private BundleJar() {}

  public static boolean is(File jar) throws IOException {
    return is(jar.toURI().toURL());
  }

  public static boolean is(URL jar) throws IOException {
    try (URLClassLoader contents = new URLClassLoader(new URL[] {jar}, null)) {
      return contents.findResource("dev/pigsmith/builtin/") != null;
    }
  }
}
