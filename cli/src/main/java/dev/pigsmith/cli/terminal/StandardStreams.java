package dev.pigsmith.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.local.access.CallStacks;
import dev.pigsmith.local.access.PigWording;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps standard output for what the script itself prints, and the engines' chatter off both. */
public final class StandardStreams {

  private StandardStreams() {}

  /** For the rest of the process, since Tez still prints while the JVM shuts down. */
  public static void install(Terminal terminal, boolean verbose) {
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

          /** Tasks print from their own threads; so does Grunt's sh, which counts as the script. */
          private PrintStream target() {
            Thread current = Thread.currentThread();
            boolean scripted = current.equals(script) || CallStacks.isGruntsThread(current);
            return scripted ? terminal.out() : terminal.err();
          }
        };
    System.setOut(
        filtered(routed, text -> verbose || Thread.currentThread().equals(script) || !isChatter()));
    System.setErr(
        filtered(terminal.err(), text -> !namesTheScratchLog(text) && (verbose || !isChatter())));
  }

  private static PrintStream filtered(OutputStream out, Predicate<String> shown) {
    return new PrintStream(out, true, UTF_8) {
      @Override
      public void print(@Nullable String text) {
        if (shown.test(String.valueOf(text))) {
          super.print(text);
        }
      }

      @Override
      public void println(@Nullable String line) {
        print(line + System.lineSeparator());
      }

      @Override
      public void println(@Nullable Object line) {
        if (!CallStacks.printsARethrownTrace(StandardStreams.class)) {
          super.println(line);
        }
      }
    };
  }

  private static boolean isChatter() {
    return CallStacks.printsChatter(StandardStreams.class);
  }

  /** That log is in a folder which is deleted on exit. */
  private static boolean namesTheScratchLog(String text) {
    return text.contains("logfile")
        && PigWording.DETAILS_IN_LOG
            .in(text)
            .filter(log -> log.group(1).matches(".*/pigsmith\\d+/pig\\.log"))
            .isPresent();
  }
}
