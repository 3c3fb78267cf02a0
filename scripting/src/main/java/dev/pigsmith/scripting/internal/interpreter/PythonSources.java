package dev.pigsmith.scripting.internal.interpreter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.apache.commons.io.IOUtils;

/** The Python sources in Pigsmith's jar. */
public final class PythonSources {
  private PythonSources() {}

  public static String read(String name) throws IOException {
    return IOUtils.toString(PythonSources.class.getResource(name), UTF_8);
  }
}
