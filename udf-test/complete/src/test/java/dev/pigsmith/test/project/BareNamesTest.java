package dev.pigsmith.test.project;

import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.test.PigScript;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BareNamesTest {
  @Test
  void areOursOrStocksOnRequest() {
    assertThat(PigScript.of("").evaluate("ROUND(1700000000123L)")).isEqualTo("1700000000123");
    assertThat(PigScript.of("").stock().evaluate("ROUND(1700000000123L)")).isEqualTo("2147483647");
  }

  @Test
  void includeTryAndTheLoaders(@TempDir Path folder) throws IOException {
    Path csv = Files.writeString(folder.resolve("days.csv"), "\"2020-01-15\",x\nn/a,y\n");
    PigScript.of(
            """
            DEFINE TryDate Try('ToDate');
            a = LOAD '$csv' USING CsvStorage('header=false') AS (day:chararray, note:chararray);
            b = FOREACH a GENERATE GetYear(TryDate(day)), note;
            """)
        .parameter("csv", csv.toString())
        .assertRows("b")
        .are(tuple(2020, "x"), tuple(null, "y"));
  }

  @Test
  void includeTheScriptLanguages(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("third.py"), "@outputSchema('x:float')\ndef third(n): return n / 3.0\n");
    Path script =
        Files.writeString(
            folder.resolve("thirds.pig"),
            "REGISTER 'third.py' USING jython AS f; b = FOREACH a GENERATE f.third(n);");
    PigScript thirds = PigScript.file(script).input("a", "n:int", tuple(1));
    thirds.assertRows("b").are(1f / 3);
    // Stock's engine does not convert a result to its declared type.
    thirds.stock().assertRows("b").are(1.0 / 3);
  }
}
