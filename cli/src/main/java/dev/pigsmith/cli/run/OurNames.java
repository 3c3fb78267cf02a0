package dev.pigsmith.cli.run;

import dev.pigsmith.scripting.Engine;
import dev.pigsmith.scripting.JavaScriptEngine;
import dev.pigsmith.scripting.JythonEngine;
import dev.pigsmith.scripting.PythonEngine;
import dev.pigsmith.udf.spi.host.Catalog;
import java.lang.reflect.Field;
import org.apache.pig.impl.PigContext;
import org.apache.pig.scripting.ScriptEngine.SupportedScriptLang;

/** Makes the bare names in a script, and the languages after USING, mean Pigsmith's. */
final class OurNames {
  private OurNames() {}

  /** A user's default-package classes and udf.import.list still come first. */
  static void install() {
    PigContext.initializeImportList(String.join(":", Catalog.PACKAGES.values()));
    point(SupportedScriptLang.jython, JythonEngine.class);
    point(SupportedScriptLang.javascript, JavaScriptEngine.class);
    point(SupportedScriptLang.streaming_python, PythonEngine.class);
  }

  /** Pig has no setting for this, and a subclass of PigServer would miss REGISTER in a macro. */
  private static void point(SupportedScriptLang language, Class<? extends Engine> engine) {
    try {
      Field name = SupportedScriptLang.class.getDeclaredField("engineClassName");
      name.setAccessible(true);
      name.set(language, engine.getName());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This version of Pig names its script engines in another way.", e);
    }
  }
}
