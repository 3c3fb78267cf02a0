package dev.pigsmith.storage.internal.csv;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.udf.support.io.BadRow;
import dev.pigsmith.udf.support.io.Lines;
import dev.pigsmith.udf.support.io.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file as the standard has it, whatever its text, loads as it was written or is refused. */
class CleanFilesTest {
  private static final int FILES = 3000;
  private static final String[] NAMES = {
    "name", "tags", "# of rooms", "#id", "Unit Price", "a, b", "x;y", "p|q"
  };
  private static final String[] WORDS = {
    "red",
    "new",
    "N/A",
    "7",
    "2024",
    "1.5",
    "2,5",
    "2024-01-05",
    "3/4/2024",
    "#1",
    "# note",
    "$3",
    "name"
  };
  private static final String[] JOINS = {";", ";", "|", " ", ",", "\t"};

  private final Random random = new Random(1);

  private String any(String[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  private List<List<String>> table() {
    int width = 1 + random.nextInt(3);
    List<List<String>> table = new ArrayList<>();
    // A lone name with a delimiter in it is, byte for byte, a header of two names.
    String[] names = width == 1 ? Arrays.copyOf(NAMES, NAMES.length - 2) : NAMES;
    table.add(Stream.generate(() -> any(names)).distinct().limit(width).toList());
    // Rows that are alike are what makes a file look like another.
    String join = any(JOINS);
    int[] words = random.ints(width, 1, 4).toArray();
    for (int row = 1 + random.nextInt(5); row > 0; row--) {
      List<String> cells = new ArrayList<>();
      for (int count : words) {
        int length = random.nextInt(6) == 0 ? 1 : count;
        cells.add(Stream.generate(() -> any(WORDS)).limit(length).collect(joining(join)));
      }
      table.add(cells);
    }
    return table;
  }

  private static String line(List<String> cells) {
    return cells.stream()
        .map(cell -> cell.contains(",") ? '"' + cell + '"' : cell)
        .collect(joining(",", "", "\n"));
  }

  @Test
  void loadAsWrittenOrAreRefused(@TempDir Path folder) throws IOException {
    Configuration conf = new Configuration();
    conf.set("fs.file.impl", org.apache.hadoop.fs.RawLocalFileSystem.class.getName());
    conf.setBoolean("fs.file.impl.disable.cache", true);
    Path path = folder.resolve("in");
    int loaded = 0;
    for (int i = 0; i < FILES; i++) {
      List<List<String>> table = table();
      String text = table.stream().map(CleanFilesTest::line).collect(joining());
      Files.writeString(path, text);
      List<List<String>> found;
      try {
        found = load(new org.apache.hadoop.fs.Path(path.toString()), conf);
      } catch (IOException | BadRow refused) {
        assertThat(refused).as(text).hasMessageContaining("option");
        continue;
      }
      assertThat(found).as(text).isEqualTo(table);
      loaded++;
    }
    assertThat(loaded).as("files that load").isGreaterThan(FILES * 3 / 4);
  }

  /** The steps of a LOAD without AS. A script for each file would take minutes. */
  private static List<List<String>> load(org.apache.hadoop.fs.Path path, Configuration conf)
      throws IOException {
    CsvOptions options = new CsvOptions();
    TextFile file = new TextFile(path, conf, options);
    CsvLayout layout = CsvLayout.of(file, options, null);
    int width = Columns.of(layout, null, options).schema().size();
    List<List<String>> table = new ArrayList<>(List.of(layout.names));
    try (Lines lines = file.lines()) {
      CsvRows rows = new CsvRows(lines, options, layout, width, null, column -> false);
      for (Tuple row; (row = rows.next()) != null; ) {
        table.add(row.getAll().stream().map(String::valueOf).toList());
      }
    }
    return table;
  }
}
