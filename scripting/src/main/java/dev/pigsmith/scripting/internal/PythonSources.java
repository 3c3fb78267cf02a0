package dev.pigsmith.scripting.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.hadoop.io.IOUtils;

/** The Python sources in Pigsmith's jar. */
public final class PythonSources {
  private PythonSources() {}

  public static String read(String name) throws IOException {
    ByteArrayOutputStream source = new ByteArrayOutputStream();
    IOUtils.copyBytes(
        requireNonNull(PythonSources.class.getResourceAsStream(name)), source, 4096, true);
    return new String(source.toByteArray(), UTF_8);
  }
}
