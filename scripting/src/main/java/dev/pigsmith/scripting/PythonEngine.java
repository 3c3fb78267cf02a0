package dev.pigsmith.scripting;

import dev.pigsmith.scripting.internal.Language;

/** {@code USING streaming_python}. */
public final class PythonEngine extends Engine {
  public PythonEngine() {
    super(
        Language.STREAMING_PYTHON, "org.apache.pig.scripting.streaming.python.PythonScriptEngine");
  }
}
