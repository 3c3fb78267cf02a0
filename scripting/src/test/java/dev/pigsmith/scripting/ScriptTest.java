package dev.pigsmith.scripting;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.scripting.internal.Language;
import dev.pigsmith.test.Udf;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
  void loadsWithoutTheLanguagesLibrariesAndSaysWhichIsMissing(@TempDir Path folder)
      throws Exception {
    List<URL> jars = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.matches(".*(jython-standalone|rhino)-[\\d.]+jar")) {
        jars.add(Path.of(entry).toUri().toURL());
      }
    }
    String[] arguments = {"jython", Files.createFile(folder.resolve("u.py")).toString(), "g"};
    try (URLClassLoader loader =
        new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Class<?> type = loader.loadClass(Script.class.getName());
      Object script = type.getConstructor(String[].class).newInstance((Object) arguments);
      assertThatThrownBy(() -> type.getMethod("getShipFiles").invoke(script))
          .cause()
          .hasMessage("Jython functions need jython-standalone 2.7 on Pig's class path.");
    }
  }

  @Test
  void takesAUri(@TempDir Path folder) {
    Path file =
        new Scripts(folder, Language.JAVASCRIPT).write("u.js", "function g() { return 1; }");
    Udf.of(Script.class, "javascript", file.toUri().toString(), "g").assertCall().returns(1);
  }
}
