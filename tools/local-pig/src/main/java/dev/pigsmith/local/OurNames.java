package dev.pigsmith.local;

import dev.pigsmith.local.access.ScriptFields;
import dev.pigsmith.udf.host.Catalog;
import java.util.EnumMap;
import java.util.Map;
import org.apache.pig.impl.PigContext;
import org.apache.pig.scripting.ScriptEngine.SupportedScriptLang;
import org.jspecify.annotations.Nullable;

/** Makes the bare names in a script, and the languages after USING, mean Pigsmith's. */
public final class OurNames {
  private static final Map<SupportedScriptLang, String> ENGINES =
      Map.of(
          SupportedScriptLang.jython, "dev.pigsmith.scripting.JythonEngine",
          SupportedScriptLang.javascript, "dev.pigsmith.scripting.JavaScriptEngine",
          SupportedScriptLang.streaming_python, "dev.pigsmith.scripting.PythonEngine");
  private static final Map<SupportedScriptLang, String> STOCK_ENGINES =
      new EnumMap<>(SupportedScriptLang.class);

  private OurNames() {}

  /**
   * Names hold for this thread, and languages for the JVM. A user's default-package classes, and
   * packages that are imported later, still come first.
   */
  public static synchronized void install() {
    PigContext.initializeImportList(String.join(":", Catalog.PACKAGES.values()));
    ENGINES.forEach(
        (language, engine) -> {
          STOCK_ENGINES.putIfAbsent(language, language.getEngineClassName());
          ScriptFields.setEngine(language, engine);
        });
  }

  /** The class of our engine for a language, as USING names it; null if we have none. */
  public static @Nullable String engine(String language) {
    return SupportedScriptLang.contains(language)
        ? ENGINES.get(SupportedScriptLang.valueOf(language))
        : null;
  }

  /** Gives the languages back to Pig's own engines. */
  public static synchronized void restoreEngines() {
    STOCK_ENGINES.forEach(ScriptFields::setEngine);
  }
}
