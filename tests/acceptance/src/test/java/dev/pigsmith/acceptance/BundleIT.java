package dev.pigsmith.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Jars;
import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Programs;
import dev.pigsmith.support.Project;
import dev.pigsmith.support.Slow;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The bundle on stock Pig, with nothing else of ours on the class path. */
@Slow
class BundleIT {
  @Test
  void itHoldsOnlyOurClassesAndTheyRunOnJava8() throws IOException {
    assertThat(Jars.classVersions(Project.bundle()))
        .containsKeys(
            "UPPER.class",
            "dev/pigsmith/udf/EvalFunc.class",
            "org/jspecify/annotations/Nullable.class")
        .allSatisfy(
            (name, version) -> {
              assertThat(name).matches("\\w+\\.class|(dev/pigsmith|org/jspecify)/.*");
              assertThat(version)
                  .as(name)
                  .isLessThanOrEqualTo(name.contains("/shaded/mozilla/") ? 11 : 8);
            });
  }

  @Test
  void registerMakesTheNamesOursBesideAuthorsJarsAndPigsOwnEngines(@TempDir Path folder)
      throws Exception {

    Jars.ofSamples(folder.resolve("first.jar"));
    Jars.build(
        folder.resolve("second.jar"),
        "package org.other; public class Half extends dev.pigsmith.udf.EvalFunc { public double eval(double x) { return x / 2; } }");
    for (String shaded : List.of("first.jar", "second.jar")) {
      Jars.addKit(folder.resolve(shaded));
    }
    Files.writeString(folder.resolve("in"), "ab\t1700000000123\ncd\t1\n");
    Files.writeString(
        folder.resolve("old.js"),
        "plus.outputSchema = 'p:chararray';\nfunction plus(s) { return s + '+'; }\n");
    Files.writeString(
        folder.resolve("new.js"),
        "minus.outputSchema = 'm:chararray';\nfunction minus(s) { return `${s}-`; }\n");
    Files.writeString(
        folder.resolve("old.py"),
        "@outputSchema('t:chararray')\ndef twice(s):\n    return s * 2\n");
    Files.writeString(
        folder.resolve("s.pig"),
        """
        REGISTER first.jar; REGISTER '%s'; REGISTER second.jar;
        REGISTER 'old.js' USING javascript AS js; REGISTER 'old.py' USING jython AS py;
        DEFINE Minus Script('javascript', 'new.js', 'minus'); DEFINE Bottom TOP('ASC');
        a = LOAD 'in' AS (s:chararray, n:long);
        b = FOREACH a GENERATE Minus(com.acme.Reverse(py.twice(s))) AS m, js.plus(s), ROUND(n) AS n, RANDOM() AS r;
        c = FOREACH (GROUP (FILTER b BY r < 1) ALL) GENERATE Bottom(1, 0, $1.(m, p)), MAX($1.n), org.other.Half(com.acme.Mean($1.n));
        DUMP c;
        """
            .formatted(Project.bundle()));
    assertThat(Outcome.of(Project.localStockPig(folder, "s.pig")).lines())
        .containsExactly("({(baba-,ab+)},1700000000123,4.25000000031E11)");
  }

  @Test
  void onPigsClassPathItMakesTheScriptEnginesOurs(@TempDir Path folder) throws Exception {
    Programs.assumePython();
    Files.writeString(folder.resolve("in"), "ab\n");
    Files.writeString(folder.resolve("f.js"), "function g(s) { return `${s}-`; }\n");
    Files.writeString(folder.resolve("f.py"), "def g(unit, s): return s + unit\n");
    Files.writeString(folder.resolve("f3.py"), "async def g(s) -> str: return f'{s}!'\n");
    Files.writeString(
        folder.resolve("s.pig"),
        """
        REGISTER 'f.js' USING javascript AS js; REGISTER 'f.py' USING jython AS jy;
        REGISTER 'f3.py' USING streaming_python AS py; DEFINE km jy.g('km');
        b = FOREACH (LOAD 'in' AS (s:chararray)) GENERATE js.g(s), km(s), py.g(s);
        DUMP b;
        """);
    String classPath = Project.bundle() + File.pathSeparator + Project.stockClassPath();
    assertThat(Outcome.of(Project.stockPig(folder, classPath, "-x", "local", "s.pig")).lines())
        .containsExactly("(ab-,abkm,ab!)");
  }

  @Test
  void theEmbeddingExampleInTheDocsRuns(@TempDir Path folder) throws Exception {
    String page = Files.readString(Project.root().resolve("docs/clusters.md"));
    String source =
        Pattern.compile("```java\n(import [^`]*class Embedded[^`]*)```")
            .matcher(page)
            .results()
            .findFirst()
            .orElseThrow()
            .group(1);
    Jars.build(folder.resolve("app.jar"), source);
    Jars.ofSamples(folder.resolve("my-udfs.jar"));
    Files.copy(Project.bundle(), folder.resolve("pigsmith.jar"));
    Files.writeString(folder.resolve("files.tsv"), "sales.csv\t1700000000123\nnotes.txt\t4\n");
    String classPath = "app.jar" + File.pathSeparator + Project.stockClassPath();
    assertThat(
            Outcome.of(Project.command(folder, Project.jdk("java"), "-cp", classPath, "Embedded"))
                .lines())
        .containsExactly("(SALES.CSV,1700000000123)");
  }
}
