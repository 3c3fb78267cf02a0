package dev.pigsmith.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps standard output for what the script itself prints, and the engines' chatter off both. */
public final class StandardStreams {
  private static final int FRAMES_TO_THE_CALLER = 2;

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
            boolean scripted =
                current.equals(script)
                    || current.getClass().getName().startsWith("org.apache.pig.tools.grunt.");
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
        if (!isRethrownTrace()) {
          super.println(line);
        }
      }
    };
  }

  /** Pig's planner for Tez prints what it is about to throw. */
  private static boolean isRethrownTrace() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .dropWhile(frame -> !frame.getMethodName().equals("printStackTrace"))
                    .dropWhile(frame -> frame.getMethodName().equals("printStackTrace"))
                    .limit(1)
                    .anyMatch(frame -> frame.getClassName().endsWith(".LoaderProcessor")));
  }

  /**
   * Tez reports each task, STREAM frames whatever its command says in a dozen lines, and the lexer
   * prints what it is about to throw.
   */
  private static boolean isChatter() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .dropWhile(
                        frame -> frame.getClassName().startsWith(StandardStreams.class.getName()))
                    .limit(FRAMES_TO_THE_CALLER)
                    .takeWhile(
                        frame ->
                            frame
                                .getClassName()
                                .matches("org\\.(apache\\.(tez|pig\\.backend)|antlr)\\..*"))
                    .anyMatch(
                        frame ->
                            frame.getClassName().contains(".tez.")
                                || frame.getMethodName().matches("writeDebug.*|emitErrorMessage")));
  }

  /** That log is in a folder which is deleted on exit. */
  private static boolean namesTheScratchLog(String text) {
    return text.strip().matches("Details (also )?at logfile: .*/pigsmith\\d+/pig\\.log");
  }
}
