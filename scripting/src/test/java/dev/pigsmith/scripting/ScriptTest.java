package dev.pigsmith.scripting;

import dev.pigsmith.scripting.internal.Language;
import dev.pigsmith.test.Udf;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The arguments of DEFINE. */
class ScriptTest {
  @Test
  void needsALanguageAFileAndAFunction() {
    Udf.of(Script.class).assertCall().failsWith("DEFINE f Script('jython', 'udfs.py', 'name');");
    Udf.of(Script.class, "u.py", "g").assertCall().failsWith("a language, a file and a function");
    Udf.of(Script.class, "python", "u.py", "g")
        .assertCall()
        .failsWith("It has jython, javascript, streaming_python.");
    Udf.of(Script.class, "jython", "none.py", "g")
        .assertCall()
        .failsWith("There is no script file none.py.");
  }

  @Test
  void takesAUri(@TempDir Path folder) {
    Path file =
        new Scripts(folder, Language.JAVASCRIPT).write("u.js", "function g() { return 1; }");
    Udf.of(Script.class, "javascript", file.toUri().toString(), "g").assertCall().returns(1);
  }
}
