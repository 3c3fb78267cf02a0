package dev.pigsmith.scripting.internal.interpreter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.logging.Log;
import org.apache.commons.logging.LogFactory;

/** Passes what a script prints to Pig's log, a line at a time, and remembers the last lines. */
public final class ScriptLog extends OutputStream {
  private static final Log LOG = LogFactory.getLog(ScriptLog.class);
  private static final int LONGEST_LINE = 1 << 16;
  private static final int LONGEST_LAST_WORDS = 700;
  private static final int MOST_LAST_LINES = 15;

  private final String script;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final Deque<String> lastLines = new ArrayDeque<>();

  public ScriptLog(File script) {
    this.script = script.getName();
  }

  public synchronized void print(String text) {
    for (byte b : text.getBytes(UTF_8)) {
      write(b);
    }
  }

  @Override
  public synchronized void write(int b) {
    if (b != '\n') {
      line.write(b);
    }
    if (b == '\n' || line.size() == LONGEST_LINE) {
      endLine();
    }
  }

  /** Logs a last line that has no end. */
  @Override
  public synchronized void close() {
    if (line.size() > 0) {
      endLine();
    }
  }

  public synchronized String lastWords() {
    String words = String.join("\n", lastLines).trim();
    return words.substring(Math.max(0, words.length() - LONGEST_LAST_WORDS));
  }

  private void endLine() {
    String text = new String(line.toByteArray(), UTF_8);
    line.reset();
    LOG.info(script + ": " + text);
    lastLines.add(text);
    if (lastLines.size() > MOST_LAST_LINES) {
      lastLines.remove();
    }
  }
}
