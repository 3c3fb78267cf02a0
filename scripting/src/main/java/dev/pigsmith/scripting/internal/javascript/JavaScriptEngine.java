package dev.pigsmith.scripting.internal.javascript;

import dev.pigsmith.scripting.internal.Engine;
import dev.pigsmith.scripting.internal.Language;

/** {@code USING javascript}. */
public final class JavaScriptEngine extends Engine {
  public JavaScriptEngine() {
    super(Language.JAVASCRIPT, "org.apache.pig.scripting.js.JsScriptEngine");
  }
}
