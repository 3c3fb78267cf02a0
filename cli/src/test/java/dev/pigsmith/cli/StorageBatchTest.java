package dev.pigsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
}
