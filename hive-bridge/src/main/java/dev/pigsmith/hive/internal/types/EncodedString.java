package dev.pigsmith.hive.internal.types;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.hadoop.io.Text;

/** A Text that the JDK encodes and decodes, which it does several times as fast as Text itself. */
public final class EncodedString extends Text {
  /** Hadoop and Hive copy a Writable through this constructor. */
  public EncodedString() {}

  EncodedString(String text) {
    super(text.getBytes(UTF_8));
  }

  static String decode(Text text) {
    return new String(text.getBytes(), 0, text.getLength(), UTF_8);
  }

  @Override
  public String toString() {
    return decode(this);
  }
}
