package dev.pigsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher plans a whole script before it runs any of it, unlike the test kit. */
class StorageBatchTest {
  @TempDir Path folder;

  @Test
  void aScriptLoadsFilesThatDoNotExistWhenItIsPlanned() throws Exception {
    Files.writeString(folder.resolve("in.csv"), "id,name\n1,\"a, b\"\n");
    Path script =
        Files.writeString(
            folder.resolve("script.pig"),
            """
            a = LOAD '$dir/in.csv' USING CsvStorage();
            STORE a INTO '$dir/copy' USING CsvStorage();
            named = LOAD '$dir/copy' USING CsvStorage() AS (name:chararray, id:int);
            STORE named INTO '$dir/named' USING JsonStorage();
            unnamed = LOAD '$dir/copy' USING CsvStorage();
            DUMP unnamed;
            """);
    assertThat(InThisJvm.run("run", "-p", "dir=" + folder, script.toString()).lines())
        .containsExactly("(1,a, b)");
    assertThat(folder.resolve("named/part-m-00000")).hasContent("{\"name\":\"a, b\",\"id\":1}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          '$dir/plain.bz2'    | is not bzip2
          '$dir/plain.lz4'    | is not compressed
          '$dir/plain.snappy' | is not compressed
          '$dir/plain.zst'    | Unknown frame
          'hbase://t' USING org.apache.pig.backend.hadoop.hbase.HBaseStorage('f:a')   | hbase-mapreduce
          'accumulo://t' USING org.apache.pig.backend.hadoop.accumulo.AccumuloStorage() | accumulo-core
          """)
  void aMisnamedFileOrAMissingLibraryIsNamed(String load, String message) throws Exception {
    for (String ending : List.of("bz2", "lz4", "snappy", "zst")) {
      Files.writeString(folder.resolve("plain." + ending), "1\tTea\n2\tCoffee\n");
    }
    Path script = Files.writeString(folder.resolve("script.pig"), "a = LOAD " + load + "; DUMP a;");
    assertThat(InThisJvm.run("run", "-p", "dir=" + folder, script.toString()).failure())
        .contains(message);
  }
}
