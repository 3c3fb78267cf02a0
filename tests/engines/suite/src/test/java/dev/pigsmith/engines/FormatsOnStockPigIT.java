package dev.pigsmith.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Project;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Formats whose libraries are the cluster's, on stock Pig 0.17 with Hadoop 2. */
class FormatsOnStockPigIT {
  @TempDir Path folder;

  private Outcome run(String script) throws Exception {
    Files.writeString(
        folder.resolve("script.pig"), "REGISTER '" + Project.bundle() + "';\n" + script);
    // Without Hive's jar, which holds an old Parquet.
    String classPath = ClassPaths.of("apache-0.17").replaceAll(":[^:]*hive-exec[^:]*", "");
    return Outcome.of(Project.stockPig(folder, classPath, "-x", "local", "script.pig"));
  }

  @Test
  void everyStreamOfABzip2FileLoads() throws Exception {
    for (String text : List.of("n\n1\n", "2\n")) {
      try (OutputStream stream =
          new BZip2CompressorOutputStream(
              Files.newOutputStream(
                  folder.resolve("in.bz2"),
                  StandardOpenOption.CREATE,
                  StandardOpenOption.APPEND))) {
        stream.write(text.getBytes(UTF_8));
      }
    }
    assertThat(run("a = LOAD 'in.bz2' USING CsvStorage(); DUMP a;").lines())
        .containsExactly("(1)", "(2)");
  }

  @Test
  void parquetTakesOneMoreRegister() throws Exception {
    Files.writeString(folder.resolve("in"), "1\ta\n");
    String script =
        """
        a = LOAD 'in' AS (n:int, s:chararray);
        STORE a INTO 'out' USING ParquetStorer('compression=zstd');
        exec;
        b = LOAD 'out' USING ParquetLoader();
        c = FOREACH b GENERATE s;
        DUMP c;
        """;
    Outcome without = run(script);
    assertThat(without.status()).isNotZero();
    assertThat(without.err()).contains("needs org.apache.parquet:parquet-hadoop");
    String register = "REGISTER '" + Project.home() + "/lib/parquet/*.jar';\n";
    assertThat(run(register + script).lines()).containsExactly("(a)");
  }
}
