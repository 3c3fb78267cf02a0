package dev.pigsmith.engines.besidestock;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.support.Project;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/**
 * All that a user sees of one run.
 *
 * @param script the text that was run
 * @param files the lines of each file that differs from the inputs, and no lines for a folder
 * @param calls the values that each call site received, in order
 * @param operators the classes in Pig's plans, on stock only
 * @param messages what explains a failure; it is not compared
 */
record Observation(
    String script,
    int status,
    List<String> dumped,
    SortedMap<String, List<String>> files,
    Map<String, List<String>> calls,
    Set<String> operators,
    String messages)
    implements Serializable {

  /** The status of a run that did not end. */
  static final int HUNG = -1;

  /** The status of a run that threw an exception in place of reporting it. */
  static final int CRASHED = -2;

  private static final List<String> DELETED = List.of("(deleted)");

  static SortedMap<String, List<String>> filesIn(Path folder, Inputs inputs) throws IOException {
    SortedMap<String, List<String>> files = new TreeMap<>();
    inputs.files.keySet().forEach(name -> files.put(name, DELETED));
    for (String name : Project.files(folder)) {
      Path file = folder.resolve(name);
      if (name.endsWith(".crc") || name.startsWith(Script.TWINS)) {
        continue;
      }
      String text = Files.isDirectory(file) ? "" : read(file);
      if (text.equals(inputs.files.get(name))) {
        files.remove(name);
      } else {
        files.put(name, text.lines().toList());
      }
    }
    return files;
  }

  private static String read(Path file) throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      InputStream text =
          file.toString().endsWith(".gz")
              ? new GZIPInputStream(bytes)
              : file.toString().endsWith(".bz2") ? new BZip2CompressorInputStream(bytes) : bytes;
      return new String(text.readAllBytes(), UTF_8);
    }
  }

  /** A reader never finds half a file. */
  void save(Path file) throws IOException {
    Path partial = Path.of(file + ".partial");
    try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(partial))) {
      out.writeObject(this);
    }
    Files.move(partial, file);
  }

  @SuppressWarnings("BanSerializableRead") // This run's own workers wrote the file.
  static Observation load(Path file) throws IOException {
    try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
      return (Observation) in.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }
}
