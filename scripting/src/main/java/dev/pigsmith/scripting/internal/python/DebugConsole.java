package dev.pigsmith.scripting.internal.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.scripting.internal.interpreter.ScriptTask;
import dev.pigsmith.udf.access.PigKeys;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Properties;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/** The terminal of Pig's process, lent to a Python debugger. */
final class DebugConsole {
  /**
   * A system property that is set while a debugger waits for a line, so that nothing draws over its
   * prompt.
   */
  private static final String IS_PROMPTING = "pigsmith.prompting";

  private DebugConsole() {}

  /**
   * Shows the text, and reads a line; null at the end of the input, and on a cluster, where nobody
   * could type.
   */
  static synchronized @Nullable String prompt(String text, ScriptTask task) throws IOException {
    Properties settings = UDFContext.getUDFContext().getClientSystemProps();
    if (settings != null && PigKeys.isOnCluster(settings)) {
      task.warn("BREAKPOINT", "breakpoint() stops only in a local run");
      return null;
    }
    System.setProperty(IS_PROMPTING, "true");
    try {
      System.err.print(System.lineSeparator() + text);
      System.err.flush();
      // A reader would take more than the line from whoever reads next.
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      int next = System.in.read();
      for (; next >= 0 && next != '\n'; next = System.in.read()) {
        line.write(next);
      }
      return next < 0 && line.size() == 0 ? null : new String(line.toByteArray(), UTF_8);
    } finally {
      System.clearProperty(IS_PROMPTING);
    }
  }
}
