package dev.pigsmith.builtin.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

@Pure
@Doc(
    value = "The text that UTF-8 bytes spell. Other bytes fail.",
    examples = {
      "FROM_UTF8(FROM_HEX('c3a9')) => é",
      "FROM_UTF8(FROM_HEX('61e9')) => fails: byte 2 is not UTF-8"
    })
public class FROM_UTF8 extends EvalFunc {
  public String eval(byte[] bytes) {
    ByteBuffer rest = ByteBuffer.wrap(bytes);
    try {
      return UTF_8.newDecoder().decode(rest).toString();
    } catch (CharacterCodingException e) {
      throw new IllegalArgumentException("byte " + (rest.position() + 1) + " is not UTF-8", e);
    }
  }
}
