package dev.pigsmith.storage;

import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.storage.internal.NullRow;
import dev.pigsmith.test.PigScript;
import dev.pigsmith.test.Storer;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.NonSpillableDataBag;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A row is stored in the same way whether or not it has waited for its folder. */
class PartitionedStoreTest {
  /** Enough rows of {@link #FILLER} that the storer's sort spills twice. */
  private static final int ROWS = 600;

  private static final String FILLER = "x".repeat(100_000);

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void eachFolderKeepsTheOrderOfItsRows(TableFormat format) {
    List<Tuple> rows = new ArrayList<>();
    for (int i = 0; i < ROWS; i++) {
      rows.add(tuple(i, i % 3, FILLER));
    }
    Path table =
        Storer.of(format.storer, "partition=k")
            .store(folder.resolve("t"), "n:int, k:int, s:chararray", rows);
    for (int k = 0; k < 3; k++) {
      assertThat(format.load().as("n:int").load(table.resolve("k=" + k)))
          .hasSize(ROWS / 3)
          .isSorted();
    }
  }

  /** Makes values that Pig's serialization changes. */
  public static final class Delicate extends EvalFunc<Tuple> {
    @Override
    public Tuple exec(Tuple arguments) {
      Map<String, Object> entries = new LinkedHashMap<>();
      List.of("z", "a", "m").forEach(key -> entries.put(key, key));
      List<Tuple> structs =
          new ArrayList<>(List.of(tuple(1), new NullRow(1), tuple((Object) null)));
      structs.add(null);
      return tuple(
          new NonSpillableDataBag(structs),
          entries,
          new DateTime(1880, 1, 1, 0, 0, DateTimeZone.forID("Europe/Paris")),
          new BigDecimal("1.50"),
          -0.0);
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyFolderGetsTheSameBytesForTheSameRows(TableFormat format) throws IOException {
    List<Tuple> rows = new ArrayList<>();
    for (int i = 0; i < ROWS; i++) {
      rows.add(tuple(i % 2, FILLER));
    }
    PigScript.of(
            """
            b = FOREACH a GENERATE k, s, %s(k) AS t:(b:{(n:int)}, m:map[chararray], d:datetime, x:bigdecimal, z:double);
            STORE b INTO '%s' USING %s('partition=k');
            """
                .formatted(
                    Delicate.class.getName().replace("$", "\\$"),
                    folder.resolve("t"),
                    format.storer.getName()))
        .writingFiles()
        .input("a", "k:int, s:chararray", rows)
        .run();
    assertThat(Files.mismatch(only("t/k=0"), only("t/k=1"))).isEqualTo(-1);
  }

  private Path only(String partition) throws IOException {
    try (var parts = Files.newDirectoryStream(folder.resolve(partition), "part-*")) {
      return parts.iterator().next();
    }
  }
}
