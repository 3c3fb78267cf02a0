package dev.pigsmith.compare;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;
import org.apache.pig.data.InterSedes;
import org.apache.pig.data.InterSedesFactory;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** The rows of one output, with their types, in a folder with a file for each task. */
final class RowFiles {
  private static final InterSedes FORMAT = InterSedesFactory.getInterSedesInstance();
  private static final int BUFFER_BYTES = 1 << 16;

  private RowFiles() {}

  static final class Writer implements Closeable {
    private final DataOutputStream out;

    Writer(String folder, String task) throws IOException {
      Path file = Files.createTempFile(Files.createDirectories(Path.of(folder)), task + "-", "");
      out =
          new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES));
    }

    void write(Tuple row) throws IOException {
      out.write(1);
      FORMAT.writeDatum(out, row);
    }

    @Override
    public void close() throws IOException {
      out.close();
    }
  }

  static final class Reader implements Closeable {
    private final Deque<Path> files = new ArrayDeque<>();
    private DataInputStream in = new DataInputStream(InputStream.nullInputStream());

    Reader(String folder) throws IOException {
      try (Stream<Path> all = Files.list(Files.createDirectories(Path.of(folder)))) {
        all.sorted().forEach(files::add);
      }
    }

    /** Null after the last row. */
    @Nullable Tuple next() throws IOException {
      while (in.read() < 0) {
        if (files.isEmpty()) {
          return null;
        }
        in.close();
        in =
            new DataInputStream(
                new BufferedInputStream(Files.newInputStream(files.remove()), BUFFER_BYTES));
      }
      return (Tuple) FORMAT.readDatum(in);
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
