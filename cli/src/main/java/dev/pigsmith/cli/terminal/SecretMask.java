package dev.pigsmith.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.udf.support.KnownSecrets;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Masks the known secrets in each text that is written to it. */
final class SecretMask extends FilterOutputStream {
  SecretMask(OutputStream out) {
    super(out);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    String text = new String(bytes, offset, length, UTF_8);
    String shown = KnownSecrets.hide(text);
    if (shown.equals(text)) {
      // The bytes may end within a character, or not be text at all.
      out.write(bytes, offset, length);
    } else {
      out.write(shown.getBytes(UTF_8));
    }
  }
}
