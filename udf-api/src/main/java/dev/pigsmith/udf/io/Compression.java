package dev.pigsmith.udf.io;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.BlockDecompressorStream;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;

/** How a file is compressed, as the ending of its name says. */
final class Compression {
  /** Hadoop's block formats have no signature, but start with the length of a block. */
  private static final int LARGEST_FIRST_BYTE = 3;

  /** Hadoop searches the class path for codecs each time, which costs more than a small file. */
  private static final Map<String, Boolean> IS_CODECS_ENDING = new ConcurrentHashMap<>();

  private Compression() {}

  /** Null if the name has no codec's ending. */
  static @Nullable CompressionCodec codec(Path file, Configuration conf) {
    String name = file.getName();
    if (name.indexOf('.') < 0) {
      return null;
    }
    String ending = name.endsWith(".bz") ? ".bz2" : name.substring(name.lastIndexOf('.'));
    Supplier<@Nullable CompressionCodec> codec =
        () -> new CompressionCodecFactory(conf).getCodec(new Path("file" + ending));
    String key = ending + " " + conf.getRaw("io.compression.codecs");
    return IS_CODECS_ENDING.computeIfAbsent(key, unused -> codec.get() != null)
        ? codec.get()
        : null;
  }

  /** Fails on bytes that the codec would take for an empty file, or for a shorter one. */
  static InputStream decompressed(FSDataInputStream stored, CompressionCodec codec)
      throws IOException {
    int first = stored.read();
    if (first < 0) {
      return stored;
    }
    stored.seek(0);
    String ending = codec.getDefaultExtension();
    if (ending.equals(".bz2")) {
      // Hadoop 2 stops after the first of several streams.
      return new BZip2CompressorInputStream(new BufferedInputStream(stored), true);
    }
    InputStream text = codec.createInputStream(stored);
    if (!(text instanceof BlockDecompressorStream)) {
      return text;
    }
    if (first > LARGEST_FIRST_BYTE) {
      throw new IOException("it is not in Hadoop's " + ending + " format");
    }
    return codec.createInputStream(new WholeBlocks(stored));
  }

  /** Hadoop asks for many bytes at once only within a block, where the file must not end. */
  private static final class WholeBlocks extends FilterInputStream {
    WholeBlocks(InputStream stored) {
      super(stored);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = in.read(buffer, offset, length);
      if (count < 0) {
        throw new IOException("it ends within a block");
      }
      return count;
    }
  }
}
