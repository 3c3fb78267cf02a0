package dev.pigsmith.storage;

import static dev.pigsmith.test.Rows.column;
import static dev.pigsmith.test.Rows.untyped;
import static dev.pigsmith.udf.Values.tuple;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.test.PigScript;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.WritableByteArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EscapedStreamingTest {
  private static PigScript through(String command, String schema) {
    return PigScript.of(
            ("DEFINE command `" + command + "`")
                + " INPUT(stdin USING EscapedStreaming()) OUTPUT(stdout USING EscapedStreaming());"
                + (" b = STREAM a THROUGH command AS (" + schema + ");"))
        .importing(EscapedStreaming.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "awk 'NF >= 0'",
        "python3 -X utf8 -c 'import sys; sys.stdout.writelines(sys.stdin)'"
      })
  void anyValueSurvives(String command) {
    List<Tuple> rows = new RandomRows(new Random(command.hashCode()), true, true).take(300);
    RandomRows.assertSame(
        through(command, RandomRows.SCHEMA).input("a", RandomRows.SCHEMA, rows).rows("b"), rows);
  }

  @Test
  void theFormOfALineIsFixed() throws IOException {
    WritableByteArray line =
        new EscapedStreaming()
            .serializeToBytes(
                tuple("é\t\n\r\\\0", null, "", new DataByteArray(new byte[] {'a', -1}), column(1)));
    assertThat(new String(line.getData(), 0, line.getLength(), UTF_8))
        .isEqualTo("é\\t\\n\\r\\\\\\x00\t\\N\t\ta\\xff\t[[1]]\n");
  }

  @Test
  void aBackslashThatStartsNoEscapeIsKept() {
    byte[] line = "C:\\dir\\xz1\\\t\\x4".getBytes(UTF_8);
    assertThat(new EscapedStreaming().deserialize(line, 0, line.length).getAll())
        .containsExactly(untyped("C:\\dir\\xz1\\"), untyped("\\x4"));
  }

  @Test
  void aNestedValueThatIsNotJsonFails() {
    assertThatThrownBy(() -> through("cat", "t:(n:int)").input("a", "s", tuple("(1)")).rows("b"))
        .hasMessageContaining("EscapedStreaming cannot read '(1)'");
  }
}
