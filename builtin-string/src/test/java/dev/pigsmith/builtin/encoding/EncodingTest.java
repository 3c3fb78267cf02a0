package dev.pigsmith.builtin.encoding;

import static dev.pigsmith.test.Rows.untyped;

import dev.pigsmith.test.Udf;
import org.apache.pig.data.DataByteArray;
import org.junit.jupiter.api.Test;

class EncodingTest {

  @Test
  void bytesThatAreNoTextStayAsTheyAre() {
    Udf.of(TO_HEX.class)
        .assertCall(new DataByteArray(new byte[] {-1, 0}))
        .returns("ff00")
        .hasType("chararray");
    Udf.of(XXHASH64.class).assertCall(untyped("abc")).returns(0x44bc2cf5ad770999L).hasType("long");
  }
}
