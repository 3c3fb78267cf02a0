package dev.pigsmith.local.jars;

import dev.pigsmith.local.BundleJar;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.Collections;
import java.util.UUID;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * Lets a jar that holds a kit under the kit's own name run on that kit, whatever other kits there
 * are. A class loader for each jar would not do: Pig finds combiner stages and serialized records
 * by name, and a cluster's tasks have one class path.
 */
final class OwnKit extends Remapper {
  /** In parts, or the build would relocate this text along with the launcher's own kit. */
  private static final String KIT = String.join("/", "dev", "pigsmith", "udf", "");

  private final String moved =
      "dev/pigsmith/kit/k" + UUID.randomUUID().toString().substring(0, 8) + "/";

  private OwnKit() {
    super(Opcodes.ASM9);
  }

  /** A temporary copy of an author's jar with its kit relocated; any other jar is left as it is. */
  static URL relocatedIn(URL jar) throws IOException {
    try (URLClassLoader contents = new URLClassLoader(new URL[] {jar}, null)) {
      URL kit = contents.findResource(KIT + "EvalFunc.class");
      if (kit == null || !kit.getProtocol().equals("jar") || BundleJar.is(jar)) {
        return jar;
      }
    }
    File original = FileUtils.toFile(jar);
    File folder = Files.createTempDirectory("pigsmith-jar").toFile();
    folder.deleteOnExit();
    File copy = new File(folder, original.getName());
    copy.deleteOnExit();
    new OwnKit().copy(original, copy);
    return copy.toURI().toURL();
  }

  private void copy(File from, File to) throws IOException {
    try (ZipFile in = new ZipFile(from);
        ZipOutputStream out = new ZipOutputStream(FileUtils.openOutputStream(to))) {
      out.setLevel(1);
      for (ZipEntry entry : Collections.list(in.entries())) {
        // A signature would not fit the changed classes.
        if (entry.getName().matches("META-INF/[^/]*\\.(SF|RSA|DSA|EC)")) {
          continue;
        }
        out.putNextEntry(new ZipEntry(map(entry.getName())));
        if (entry.getName().endsWith(".class")) {
          ClassWriter relocated = new ClassWriter(0);
          new ClassReader(in.getInputStream(entry)).accept(new ClassRemapper(relocated, this), 0);
          out.write(relocated.toByteArray());
        } else {
          in.getInputStream(entry).transferTo(out);
        }
      }
    }
  }

  @Override
  public String map(String name) {
    return name.startsWith(KIT) ? moved + name.substring(KIT.length()) : name;
  }
}
