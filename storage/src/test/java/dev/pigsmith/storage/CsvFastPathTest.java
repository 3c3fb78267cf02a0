package dev.pigsmith.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.test.Loader;
import java.util.List;
import java.util.Random;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A line without quotes is cut by hand. Quoting its first field sends it through the parser. */
class CsvFastPathTest {
  @ParameterizedTest
  @ValueSource(chars = {',', '\t', ' ', '§'})
  void cuttingALineGivesWhatTheParserGives(char delimiter) {
    String alphabet = "" + delimiter + delimiter + " \t,#\\'\0NNAAé";
    Random random = new Random(delimiter);
    StringBuilder cut = new StringBuilder();
    StringBuilder parsed = new StringBuilder();
    for (int line = 0; line < 2000; line++) {
      StringBuilder rest = new StringBuilder().append(delimiter);
      random
          .ints(random.nextInt(9), 0, alphabet.length())
          .forEach(i -> rest.append(alphabet.charAt(i)));
      rest.append(List.of("\n", "\r\n", "\r").get(random.nextInt(3)));
      cut.append("x").append(rest);
      parsed.append("\"x\"").append(rest);
    }
    Loader loader =
        Loader.of(CsvStorage.class, "delimiter=" + delimiter, "header=false", "null=NA");
    List<Tuple> expected = loader.read(parsed.toString());
    assertThat(loader.read(cut.toString())).hasSize(2000).isEqualTo(expected);
  }
}
