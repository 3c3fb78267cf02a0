package dev.pigsmith.local.sources;

import dev.pigsmith.udf.WrongCallException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for Pig's list of REGISTERed jars, and refuses one that would give a source's class a
 * second meaning. Pig would silently use the first, and a cluster's tasks either. Two jars that
 * were not made of sources may hold the same name, as on stock Pig.
 */
final class DistinctJars extends ArrayList<URL> {
  private static final long serialVersionUID = 1L;

  /** By the URL of the jar that was made of it. */
  private final transient Map<String, Source> sources = new HashMap<>();

  private record Source(Path path, Map<String, byte[]> classes) {}

  DistinctJars(List<URL> earlier) {
    super(earlier);
  }

  /** Says that a jar which is about to be added was made of a source that has these classes. */
  void expect(URL jar, Path source, Map<String, byte[]> classes) {
    sources.put(jar.toString(), new Source(source, classes));
  }

  @Override
  public boolean add(URL jar) {
    for (URL earlier : this) {
      String clash = clash(jar, earlier);
      clash = clash == null ? clash(earlier, jar) : clash;
      if (clash != null) {
        throw new WrongCallException(
            "Cannot REGISTER %s: %s has another class %s, and Pig can use only one. REGISTER one of the two, or rename a class."
                .formatted(nameOf(jar), nameOf(earlier), JavaSources.className(clash)));
      }
    }
    return super.add(jar);
  }

  /** Returns a class file that differs in the other jar, if the first was made of a source. */
  private @Nullable String clash(URL compiled, URL other) {
    Source source = sources.get(compiled.toString());
    File file = FileUtils.toFile(other);
    if (source == null || file == null || !file.isFile()) {
      return null;
    }
    try (ZipFile zip = new ZipFile(file)) {
      for (Map.Entry<String, byte[]> each : source.classes().entrySet()) {
        ZipEntry namesake = zip.getEntry(each.getKey());
        if (namesake != null) {
          try (InputStream in = zip.getInputStream(namesake)) {
            if (!Arrays.equals(in.readAllBytes(), each.getValue())) {
              return each.getKey();
            }
          }
        }
      }
      return null;
    } catch (ZipException notAJar) {
      // No class loader finds anything in it either.
      return null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String nameOf(URL jar) {
    Source source = sources.get(jar.toString());
    return source == null ? jar.getPath() : source.path().toString();
  }
}
