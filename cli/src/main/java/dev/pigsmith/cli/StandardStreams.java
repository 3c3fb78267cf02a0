package dev.pigsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** While open, keeps standard output for what the script itself prints. */
final class StandardStreams implements AutoCloseable {
  private final PrintStream oldOut = System.out;
  private final PrintStream oldErr = System.err;

  StandardStreams(Terminal terminal, boolean verbose) {
    Thread script = Thread.currentThread();
    OutputStream routed =
        new OutputStream() {
          @Override
          public void write(int b) {
            target().write(b);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            target().write(bytes, offset, length);
          }

          @Override
          public void flush() {
            target().flush();
          }

          /** Tasks and Tez print from their own threads; so does Grunt's sh, which counts. */
          private PrintStream target() {
            Thread current = Thread.currentThread();
            boolean scripted =
                current.equals(script)
                    || current.getClass().getName().startsWith("org.apache.pig.tools.grunt.");
            return scripted ? terminal.out() : terminal.err();
          }
        };
    System.setOut(new PrintStream(routed, true, UTF_8));
    System.setErr(
        new PrintStream(terminal.err(), true, UTF_8) {
          @Override
          public void print(@Nullable String text) {
            // STREAM frames whatever its command says in a dozen lines about the task.
            if (verbose
                || StackWalker.getInstance()
                    .walk(
                        frames ->
                            frames
                                .limit(5)
                                .noneMatch(
                                    frame -> frame.getMethodName().startsWith("writeDebug")))) {
              super.print(text);
            }
          }

          @Override
          public void println(@Nullable String line) {
            // That log is in a folder which is deleted on exit.
            if (line == null
                || !line.matches("Details (also )?at logfile: .*/pigsmith\\d+/pig\\.log")) {
              super.println(line);
            }
          }
        });
  }

  @Override
  public void close() {
    System.out.flush();
    System.setOut(oldOut);
    System.setErr(oldErr);
  }
}
