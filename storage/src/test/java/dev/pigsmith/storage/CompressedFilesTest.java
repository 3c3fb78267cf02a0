package dev.pigsmith.storage;

import static dev.pigsmith.udf.Values.tuple;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.test.Loader;
import dev.pigsmith.test.Storer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompressedFilesTest {
  @TempDir Path folder;

  private Path stored(String ending) throws IOException {
    List<Tuple> rows = IntStream.range(0, 100).mapToObj(n -> tuple(n)).toList();
    Path out = Storer.of(JsonStorage.class).store(folder.resolve("out" + ending), "n:int", rows);
    try (Stream<Path> files = Files.list(out)) {
      return files.filter(file -> file.getFileName().toString().startsWith("part")).findAny().get();
    }
  }

  private List<Tuple> load(String name, byte[] bytes) throws IOException {
    return Loader.of(JsonLoader.class, "n:int").load(Files.write(folder.resolve(name), bytes));
  }

  @ParameterizedTest
  @ValueSource(strings = {".gz", ".bz", ".snappy"})
  void aFileIsReadWholeOrRefused(String ending) throws IOException {
    byte[] once = Files.readAllBytes(stored(ending));
    byte[] twice = ByteBuffer.allocate(once.length * 2).put(once).put(once).array();
    assertThat(load("twice" + ending, twice)).hasSize(200);
    assertThat(load("empty" + ending, new byte[0])).isEmpty();
    assertThatThrownBy(() -> load("cut" + ending, Arrays.copyOf(once, once.length / 2)))
        .hasMessageContaining("cut" + ending + " cannot be read");
    assertThatThrownBy(() -> load("plain" + ending, "{\"n\":1}\n".getBytes(UTF_8)))
        .hasMessageContaining("plain" + ending + " cannot be read");
  }
}
