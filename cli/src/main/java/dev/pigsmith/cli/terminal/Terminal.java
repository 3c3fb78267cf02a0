package dev.pigsmith.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;

/**
 * The user's streams.
 *
 * @param showsProgress whether standard error is a terminal, on which a line can be redrawn
 */
public record Terminal(PrintStream out, PrintStream err, boolean showsProgress) {
  /** Every message is printed on standard error, so this is where the launcher masks secrets. */
  public Terminal {
    err = new PrintStream(new SecretMask(err), true, UTF_8);
  }

  /** Replaces the line of progress; an empty one erases it. */
  public void draw(String line) {
    if (showsProgress) {
      err.print("\r\033[K" + line);
    }
  }

  public int fail(String message) {
    out.flush();
    err.println("pigsmith: " + message);
    return 1;
  }
}
