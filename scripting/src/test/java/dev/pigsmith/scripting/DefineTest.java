package dev.pigsmith.scripting;

import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.scripting.internal.Language;
import dev.pigsmith.test.PigScript;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The arguments that DEFINE gives a function which REGISTER has named. */
class DefineTest {
  @TempDir Path folder;

  private Scripts joining(Language language) {
    Scripts scripts = new Scripts(folder, language);
    return scripts.with(scripts.function("glue(a, b)", "s:chararray", "a + b"));
  }

  @ParameterizedTest
  @EnumSource(Language.class)
  void theyArrive(Language language) {
    joining(language)
        .pig(
            """
            DEFINE km f.glue('km'); DEFINE mi f.glue('mi'); DEFINE same f.glue(); DEFINE again km;
            b = FOREACH a GENERATE km(s) AS k, mi(s) AS m, same(s, s) AS t, again(s) AS u, f.glue('m', s);
            """)
        .input("a", "s:chararray", tuple("!"))
        .assertRows("b")
        .are(tuple("km!", "mi!", "!!", "km!", "m!"));
  }

  @Test
  void anAggregateGetsThemToo() {
    new Scripts(folder, Language.STREAMING_PYTHON)
        .with(
            """
            class Joined:
                def __init__(self, text): self.text = text
                def add(self, s): self.text += s
                def result(self) -> str: return self.text
            """)
        .pig("DEFINE j f.Joined('>'); b = FOREACH (GROUP a ALL) GENERATE j(a.s);")
        .input("a", "s:chararray", tuple("!"))
        .assertRows("b")
        .are(tuple(">!"));
  }

  @Test
  void aFunctionMayBeDefinedUnderItsOwnName() {
    Path file =
        new Scripts(folder, Language.JAVASCRIPT)
            .write("u.js", "function g(a, b) { return a + b; }\ng.outputSchema = 's:chararray';");
    PigScript.of(
            "REGISTER '%s' USING %s; DEFINE g g('km'); c = FILTER a BY s != ''; b = FOREACH c GENERATE g(s);"
                .formatted(file, JavaScriptEngine.class.getName()))
        .input("a", "s:chararray", tuple("!"))
        .assertRows("b")
        .are(tuple("km!"));
  }

  @Test
  void thoseThatWouldBeDroppedAreRefused() {
    Scripts scripts = joining(Language.JAVASCRIPT);
    assertThatThrownBy(
            () -> scripts.pig("DEFINE km f.glue('km'); DEFINE g km('x');").evaluate("g()"))
        .hasMessageContaining("DEFINE g cannot give arguments to km");
    String pigs =
        "REGISTER '%s' USING org.apache.pig.scripting.jython.JythonScriptEngine AS f; DEFINE g f.same('x');"
            .formatted(scripts.write("p.py", "def same(s): return s\n"));
    assertThatThrownBy(() -> PigScript.of(pigs).evaluate("g()"))
        .hasMessageContaining("DEFINE g cannot give arguments to f.same");
  }
}
