package dev.pigsmith.scripting.internal.interpreter;

import java.io.File;
import java.util.List;
import org.apache.pig.backend.executionengine.ExecException;

/** A script has a syntax error or has raised one. The message gives file, line and cause. */
public final class ScriptException extends ExecException {
  private static final long serialVersionUID = 1L;

  /** A line that was running. */
  public static final class Frame {
    private final String file;
    private final int line;

    public Frame(String path, int line) {
      this.file = new File(path).getName();
      this.line = line;
    }

    @Override
    public String toString() {
      return file + ", line " + line;
    }
  }

  /** Whether it is known to be of a kind that a bad value causes, such as Python's ValueError. */
  public boolean isAboutValues;

  /** The frames go from the outermost to the innermost. */
  public ScriptException(File script, List<Frame> frames, String cause) {
    super(place(script, frames) + ": " + cause);
  }

  /** The script's own last line, and the line that failed if that is in another file. */
  private static String place(File script, List<Frame> frames) {
    Frame own = null;
    Frame deeper = null;
    for (Frame frame : frames) {
      if (frame.file.equals(script.getName())) {
        own = frame;
        deeper = null;
      } else {
        deeper = frame;
      }
    }
    return (own == null ? script.getName() : own.toString())
        + (deeper == null ? "" : ", then " + deeper);
  }
}
