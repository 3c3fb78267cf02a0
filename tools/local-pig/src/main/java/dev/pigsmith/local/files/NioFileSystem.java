package dev.pigsmith.local.files;

import java.io.IOException;
import java.nio.file.FileSystems;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;

/** A {@link NioRawFileSystem} with Hadoop's checksums, for {@code file:} paths. */
public final class NioFileSystem extends LocalFileSystem {
  /** The setting that names Hadoop's class for {@code file:} paths. */
  public static final String SETTING = "fs.file.impl";

  public NioFileSystem() {
    super(new NioRawFileSystem());
  }

  /** False on Windows. */
  public static boolean isSupported() {
    return FileSystems.getDefault().supportedFileAttributeViews().contains("unix");
  }

  /** Hadoop keeps the first local file system of a JVM, whatever later settings ask for. */
  public static void dropHadoopsOwn() throws IOException {
    Configuration settings = new Configuration(false);
    settings.set(SETTING, NioFileSystem.class.getName());
    if (isSupported() && FileSystem.getLocal(settings).getClass() == LocalFileSystem.class) {
      FileSystem.getLocal(settings).close();
      FileSystem.getLocal(settings);
    }
  }
}
