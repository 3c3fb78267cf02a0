package dev.pigsmith.scripting;

import dev.pigsmith.scripting.internal.Language;

/** {@code USING javascript}. */
public final class JavaScriptEngine extends Engine {
  public JavaScriptEngine() {
    super(Language.JAVASCRIPT, "org.apache.pig.scripting.js.JsScriptEngine");
  }
}
