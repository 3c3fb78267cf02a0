package dev.pigsmith.udf.internal;

import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.io.IOUtils;

/** Reads files from the class path. */
public final class Resources {
  private Resources() {}

  public static byte[] read(Class<?> neighbour, String name) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    InputStream in = neighbour.getResourceAsStream(name);
    if (in == null) {
      throw new FileNotFoundException(name + " is not on the class path");
    }
    IOUtils.copyBytes(in, bytes, 4096, true);
    return bytes.toByteArray();
  }

  public static byte[] classFile(Class<?> type) throws IOException {
    return read(type, "/" + type.getName().replace('.', '/') + ".class");
  }
}
