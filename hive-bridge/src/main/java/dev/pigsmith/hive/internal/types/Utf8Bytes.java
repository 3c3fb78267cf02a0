package dev.pigsmith.hive.internal.types;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.apache.pig.data.DataByteArray;

/** Tells text from other bytes. */
public final class Utf8Bytes {
  private Utf8Bytes() {}

  public static boolean areUtf8(DataByteArray value) {
    byte[] bytes = value.get();
    int highBits = 0;
    for (byte each : bytes) {
      highBits |= each;
    }
    return highBits >= 0 || Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
  }
}
