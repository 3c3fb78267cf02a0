package dev.pigsmith.storage;

import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.test.PigScript;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pig's samplers and joins each drive a loader in a way of their own. */
class InJobsTest {
  @TempDir Path folder;

  private PigScript script(String text) {
    return PigScript.of(text).importing(CsvStorage.class).parameter("dir", folder.toString());
  }

  @Test
  void orderSamplesWholeRecordsAndCountsABadRowOnce() throws IOException {
    Files.writeString(
        folder.resolve("in"),
        IntStream.range(0, 300)
            .mapToObj(i -> "\"a\nb\";" + i + ",5\n")
            .collect(Collectors.joining("", "note;n\nbad;x\n", "")));
    PigScript script =
        script(
            """
            a = LOAD '$dir/in' USING CsvStorage('\\u003b', 'decimal=,', 'bad-rows=skip')
                AS (n:double, note:chararray);
            b = ORDER a BY n DESC;
            """);
    assertThat(script.rows("b")).hasSize(300).startsWith(tuple(299.5, "a\nb"));
    assertThat(script.warnings()).hasSize(1);
  }

  @Test
  void aMergeJoinTellsTwoLoadsOfOneFileApart() throws IOException {
    Files.writeString(folder.resolve("in"), "id,name\n1,a\n");
    PigScript script =
        script(
            """
            l = LOAD '$dir/in' USING CsvStorage() AS (id:int);
            r = LOAD '$dir/in' USING CsvStorage() AS (name:chararray, id:int);
            j = JOIN l BY id, r BY id USING 'merge';
            """);
    assertThat(script.rows("j")).containsExactly(tuple(1, "a", 1));
  }

  @ParameterizedTest
  @EnumSource
  void aMergeJoinPassesOverSplitsWithoutAKey(TableFormat format) throws IOException {
    String schema = "k:int, n:int";
    format.store(folder.resolve("left"), schema, tuple(2, 1), tuple(9, 1));
    format.store(folder.resolve("right/a"), schema);
    format.store(folder.resolve("right/b"), schema, tuple(2, 1));
    format.store(folder.resolve("right/c"), schema, tuple(3, 0));
    format.store(folder.resolve("right/d"), schema, tuple(9, 1));
    Files.createFile(folder.resolve("right/a/no-bytes"));
    for (String keys : List.of("k", "(k, n)")) {
      String text =
          """
          l = LOAD '$dir/left' USING %s() AS (k:int, n:int);
          r = FILTER (LOAD '$dir/%%s' USING %1$s() AS (k:int, n:int)) BY n > 0;
          j = JOIN l BY %s, r BY %2$s USING 'merge';
          """
              .formatted(format.loader.getName(), keys);
      assertThat(script(text.formatted("right")).rows("j"))
          .containsExactly(tuple(2, 1, 2, 1), tuple(9, 1, 9, 1));
      assertThat(script(text.formatted("right/a")).rows("j")).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"replicated", "merge", "skewed"})
  void aJoinCountsEachSkippedRowOnceWhereverItStands(String kind) throws IOException {
    Files.writeString(folder.resolve("left"), "id\n1\n");
    Files.writeString(folder.resolve("right"), "id\nfirst\n1\n2\n3\nlast\n");
    PigScript script =
        script(
            """
            l = LOAD '$dir/left' USING CsvStorage() AS (id:int);
            r = LOAD '$dir/right' USING CsvStorage('bad-rows=skip') AS (id:int);
            j = JOIN l BY id, r BY id USING '%s';
            """
                .formatted(kind));
    assertThat(script.rows("j")).containsExactly(tuple(1, 1));
    assertThat(script.warnings()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "JOIN l BY id, r BY id USING 'merge-sparse'",
        "COGROUP l BY id, r BY id USING 'merge'"
      })
  void whatNeedsALoaderThatSeeksIsRefused(String statement) throws IOException {
    Files.writeString(folder.resolve("in"), "id\n1\n");
    PigScript script =
        script(
            """
            l = LOAD '$dir/in' USING CsvStorage() AS (id:int);
            r = LOAD '$dir/in' USING CsvStorage() AS (id:int);
            j = %s;
            """
                .formatted(statement));
    assertThatThrownBy(() -> script.rows("j")).hasStackTraceContaining("ableLoad");
  }

  @ParameterizedTest
  @ValueSource(strings = {"replicated", "merge", "skewed"})
  void eachSideOfAJoinKeepsItsOwnColumns(String kind) throws IOException {
    Files.writeString(folder.resolve("left"), "unused,id,name\nx,1,a\ny,2,b\n");
    Files.writeString(folder.resolve("right"), "price,unused,id\n5,x,2\n6,y,3\n");
    assertThat(
            script(
                    """
                    l = LOAD '$dir/left' USING CsvStorage() AS (id:int, name:chararray, unused);
                    r = LOAD '$dir/right' USING CsvStorage() AS (unused, id:int, price:long);
                    j = FOREACH (JOIN l BY id, r BY id USING '%s') GENERATE name, price;
                    """
                        .formatted(kind))
                .rows("j"))
        .containsExactly(tuple("b", 5L));
  }
}
