package dev.pigsmith.storage;

import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.test.PigScript;
import dev.pigsmith.udf.EvalFunc;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each job runs while another one finishes at its location. */
class OverlappingRunsTest {
  /** Notes what a reader would see meanwhile, and writes the other job's output. */
  public static final class OtherJob extends EvalFunc {
    public String eval(String location, boolean fails) throws IOException {
      Path output = Path.of(location);
      String[] beside = output.getParent().toFile().list();
      Files.writeString(
          Files.createDirectory(output).resolve("part-r-00007"), String.join(" ", beside));
      Files.createFile(output.resolve("_SUCCESS"));
      if (fails) {
        throw new IOException("no such row");
      }
      return "mine";
    }
  }

  /** Leaves a note beside its rows, without asking the committer where. */
  public static final class Noting extends PigStorage {
    private String location = "";

    @Override
    public void setStoreLocation(String location, Job job) throws IOException {
      super.setStoreLocation(location, job);
      this.location = location;
    }

    @Override
    public void putNext(Tuple row) throws IOException {
      super.putNext(row);
      Files.writeString(Files.createDirectories(Path.of(location)).resolve("note.txt"), "mine");
      Files.writeString(Files.createDirectories(Path.of(location, "k=1")).resolve("a"), "mine");
      Files.writeString(Path.of(location, "part-m-00000.index"), "mine");
    }
  }

  @Test
  void whatAPlainStorerPutsIntoItsPlaceIsNotAnotherJobs(@TempDir Path folder) {
    PigScript.of(
            "STORE a INTO '$out' USING %s();".formatted(Noting.class.getName().replace("$", "\\$")))
        .parameter("out", folder.resolve("out").toString())
        .writingFiles()
        .input("a", "n:int", tuple(1))
        .run();
    assertThat(folder.toFile().list()).containsExactly("out");
    assertThat(folder.resolve("out").toFile().list())
        .contains("note.txt", "k=1", "part-m-00000.index", "part-m-00000", "_SUCCESS");
  }

  @ParameterizedTest
  @CsvSource({
    "JsonStorage, false, another job has written",
    "CsvStorage, true, no such row",
    "PigStorage, false, another job has written",
    "PigStorage, true, no such row"
  })
  void theFinishedOutputStaysWhole(
      String storer, boolean fails, String message, @TempDir Path folder) throws IOException {
    Path output = folder.resolve("dt=2024-01-02");
    PigScript script =
        PigScript.of(
                "b = FOREACH a GENERATE %s(path, fails) AS s; STORE b INTO '$out' USING $storer();"
                    .formatted(OtherJob.class.getName().replace("$", "\\$")))
            .parameter("out", output.toString())
            .parameter("storer", storer)
            .writingFiles()
            .input("a", "path:chararray, fails:boolean", tuple(output.toString(), fails));
    assertThatThrownBy(script::run).hasMessageContaining(message);
    assertThat(folder.toFile().list()).containsExactly("dt=2024-01-02");
    assertThat(output.toFile().list()).containsExactlyInAnyOrder("part-r-00007", "_SUCCESS");
    assertThat(output.resolve("part-r-00007"))
        .content()
        .matches("\\.dt=2024-01-02\\.unfinished-\\S+");
  }
}
