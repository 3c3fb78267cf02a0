package dev.pigsmith.storage;

import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.test.PigScript;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POStore;
import org.apache.pig.builtin.PigStorage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What stock Pig stores, a staged job stores too. */
class StagedOutputsTest {
  /** Overwrites without deleting, as every storer does on Tez. */
  public static final class Adding extends PigStorage {
    @Override
    public boolean shouldOverwrite() {
      return true;
    }

    @Override
    public void cleanupOutput(POStore store, Job job) {}
  }

  @TempDir Path folder;

  @BeforeEach
  void makeLinks() throws IOException {
    for (String side : List.of("ours", "stock")) {
      Path place = Files.createDirectory(folder.resolve(side));
      Files.createSymbolicLink(place.resolve("here"), Path.of("."));
      Files.createSymbolicLink(place.resolve("ahead"), Path.of("o"));
    }
  }

  private PigScript script(String stores, String side) {
    return PigScript.of(
            "b = FILTER a BY n == 1; g = FOREACH (GROUP a BY n) GENERATE group AS n;\n"
                + stores.replace("'@", "'" + folder.resolve(side) + "/"))
        .importing(JsonStorage.class)
        .writingFiles()
        .input("a", "n:int", tuple(1), tuple(2));
  }

  /** Each folder and file, a part with its rows. */
  private List<String> left(String side) throws IOException {
    Path place = folder.resolve(side);
    try (Stream<Path> all = Files.walk(place)) {
      return all.filter(path -> !path.toString().endsWith(".crc"))
          .map(path -> place.relativize(path) + rows(path))
          .sorted()
          .toList();
    }
  }

  private static String rows(Path path) {
    try {
      return path.getFileName().toString().startsWith("part-")
          ? " " + Files.readAllLines(path)
          : "";
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  static Stream<String> scripts() {
    String longName = "n".repeat(250);
    return Stream.of(
        "STORE a INTO '@o'; STORE b INTO '@o/p=1';",
        "STORE b INTO '@o/p=1/'; STORE g INTO '@o/p=1/q=2/r=3'; STORE a INTO '@x/../o';",
        "STORE a INTO '@o' USING JsonStorage(); STORE b INTO '@o/p=1' USING JsonStorage();",
        "STORE a INTO '@o' USING JsonStorage(); h = DISTINCT g; STORE h INTO '@o/p=1';",
        "STORE a INTO '@o' USING PigStorage(',', '-schema'); STORE b INTO '@here/o/p=1';",
        "STORE a INTO '@o' USING JsonStorage(); h = DISTINCT g; STORE h INTO '@ahead/p=1';",
        "STORE a INTO '@o'; STORE g INTO '@o';",
        "STORE g INTO '@o'; exec; STORE a INTO '@o' USING PigStorage(',', '-overwrite true');",
        "STORE g INTO '@o'; exec; STORE a INTO '@o' USING %s();"
            .formatted(Adding.class.getName().replace("$", "\\$")),
        "STORE a INTO '@a:b'; STORE a INTO '@c d%20#?'; STORE a INTO '@e:f' USING JsonStorage();",
        "STORE a INTO '@%s'; STORE a INTO '@j%1$s' USING JsonStorage();".formatted(longName));
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void theSameFilesAreLeftAsOnStock(String stores) throws IOException {
    script(stores, "stock").stock().run();
    script(stores, "ours").run();
    assertThat(left("ours")).isEqualTo(left("stock")).anyMatch(file -> file.contains("part-"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"PigStorage(',', '-schema')", "JsonStorage()"})
  void aFailedJobLeavesNoneOfItsOutputs(String storer) throws IOException {
    String stores =
        "ASSERT a BY n < 2, 'too large'; STORE a INTO '@o' USING %s;".formatted(storer)
            + "STORE a INTO '@o/p=1' USING %s; STORE a INTO '@a:b' USING %1$s;".formatted(storer);
    assertThatThrownBy(script(stores, "ours")::run).hasMessageContaining("too large");
    assertThat(left("ours")).containsExactly("", "ahead", "here");
  }

  /** Pig submits independent jobs in any order, and refuses one whose folder exists by then. */
  @Test
  void jobsThatRunAtOnceMayStoreIntoEachOthersFolders() throws IOException {
    Files.writeString(folder.resolve("ours/in"), "1\n");
    StringBuilder stores = new StringBuilder("STORE a INTO '@a';\n");
    String place = "o";
    for (int depth = 0; depth < 6; depth++, place += "/p=1") {
      stores.append("r%d = LOAD '@in'; STORE r%1$d INTO '@%s';\n".formatted(depth, place));
    }
    script(stores.toString(), "ours").run();
    assertThat(left("ours")).filteredOn(file -> file.endsWith("part-m-00000 [1]")).hasSize(6);
  }

  @Test
  void twoStoresDoNotOverwriteEachOthersParts() {
    String stores =
        "c = FOREACH a GENERATE n, n AS p; STORE c INTO '@o' USING CsvStorage('partition=p');"
            + "STORE b INTO '@o/p=1';";
    assertThatThrownBy(script(stores, "ours")::run).hasMessageContaining("another job has written");
  }
}
