package dev.pigsmith.storage;

import static dev.pigsmith.test.Rows.map;
import static dev.pigsmith.test.Rows.untyped;
import static dev.pigsmith.udf.Values.bag;
import static dev.pigsmith.udf.Values.tuple;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.test.Loader;
import dev.pigsmith.test.Storer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvStoreTest {
  @TempDir Path folder;

  private static Storer csv(String... options) {
    return Storer.of(CsvStorage.class, options);
  }

  @Test
  void theStoredFormIsFixed() {
    assertThat(
            csv()
                .write(
                    "a::id:int, b::id:double, b::note:chararray, more:{(n:int, m:map[])}",
                    tuple(1, 0.5, "=1+1", bag(tuple(1, map("k", "v")))),
                    tuple(null, null, "", null),
                    tuple(2, -1e20, "say \"hi\",\nbye", bag())))
        .isEqualTo(
            """
            a::id,b::id,note,more
            1,0.5,'=1+1,"[[1,{""k"":""v""}]]"
            ,,"",
            2,-1.0E20,"say ""hi"",
            bye",[]
            """);
  }

  @Test
  void formulasAreNeutralisedOnRequestAndNumbersLeftAlone() {
    assertThat(
            csv("formulas=escape", "newline=crlf")
                .write(
                    "text:chararray, raw, n:int",
                    tuple("=A1", untyped("@x"), -1),
                    tuple("a=b", untyped("-2.5"), 2)))
        .isEqualTo("text,raw,n\r\n'=A1,'@x,-1\r\na=b,-2.5,2\r\n");
  }

  @Test
  void onlyTextThatWouldRunIsGuardedAndItLoadsBack() throws IOException {
    List<String> run =
        List.of("=A1", "\t=A1", "-2+sum(A1)", "@LOG10 (A1)", "+cmd|x!A0", "'=A1", "''-");
    List<String> harmless = List.of("+1 (555) 123", "+1(555)", "@ann", "-5 degrees (cold)", "'tis");
    List<Tuple> rows =
        Stream.concat(run.stream(), harmless.stream()).map(text -> tuple(text, 1)).toList();
    Path stored = csv("header=false").store(folder.resolve("out"), "s:chararray, n:int", rows);
    assertThat(Files.readAllLines(stored.resolve("part-m-00000")))
        .containsExactlyElementsOf(
            Stream.concat(run.stream().map(text -> "'" + text), harmless.stream())
                .map(text -> text + ",1")
                .toList());
    assertThat(Loader.of(CsvStorage.class, "header=false").as("s:chararray, n:int").load(stored))
        .isEqualTo(rows);
    assertThat(csv("formulas=keep").write("s:chararray, n", tuple("=A1", null)))
        .isEqualTo("s,n\n=A1,\n");
  }

  @Test
  void theOptionsOfTheLoaderApply() {
    Path stored =
        csv(";", "decimal=,", "charset=ISO-8859-1", "null=NA", "header=false")
            .store(
                folder.resolve("out"),
                "a:chararray, b:double",
                List.of(tuple("é;", 1.5), tuple("NA", null)));
    assertThat(stored.resolve("part-m-00000"))
        .content(ISO_8859_1)
        .isEqualTo("\"é;\";1,5\n\"NA\";NA\n");
  }

  @Test
  void aLoneColumnKeepsItsNulls() {
    List<Tuple> rows =
        List.of(
            tuple("a;b"), tuple("c;d"), tuple("e;f"), tuple(" "), tuple(""), tuple((Object) null));
    Path stored = csv().store(folder.resolve("out"), "s:chararray", rows);
    assertThat(Loader.of(CsvStorage.class).as("s:chararray").load(stored)).isEqualTo(rows);
  }

  @Test
  void aStoredFileIsNotTakenForOneWithDecimalCommas() {
    List<Tuple> rows = List.of(tuple(1, "2;3"));
    Path stored = csv("header=false").store(folder.resolve("out"), "n:int, s:chararray", rows);
    assertThat(Loader.of(CsvStorage.class, "header=false").as("n:int, s:chararray").load(stored))
        .isEqualTo(rows);
  }

  @Test
  void columnsWithoutNamesAreNumbered() {
    assertThat(csv().write(null, tuple(1, "a"), tuple(2))).isEqualTo("column1,column2\n1,a\n2,\n");
  }

  @Test
  void whatWouldNotLoadBackIsRefused() {
    assertThatThrownBy(() -> csv("charset=ISO-8859-1").write("s:chararray", tuple("€")))
        .hasMessageContainingAll("('€')", "a character that ISO-8859-1 lacks");
    assertThatThrownBy(() -> csv().write("b", tuple(new DataByteArray(new byte[] {-1}))))
        .hasMessageContaining("column 1 is not UTF-8 text");
    assertThatThrownBy(() -> csv("multiline=false").write("s:chararray", tuple("a\nb")))
        .hasMessageContaining("it has a line break");
    assertThatThrownBy(() -> csv("header=false").write("s:chararray", tuple((Object) null)))
        .hasMessageContaining("'null=NA'");
    assertThatThrownBy(() -> csv("quote=none").write("s:chararray", tuple("a,b")))
        .hasMessageContaining("'quote=none'");
    assertThatThrownBy(() -> csv(" ").write("a, b", tuple(null, null)))
        .hasMessageContaining("it would be a blank line");
    assertThatThrownBy(() -> csv().write(null, tuple(1), tuple(1, 2)))
        .hasMessageContaining("more fields than the 1 columns");
  }
}
