package dev.pigsmith.builtin.encoding;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.util.Base64;

@Pure
@Doc(
    value =
        "The bytes that Base64 text stands for. It may have line breaks, lack its padding, or use the alphabet for URLs.",
    examples = {
      "FROM_UTF8(FROM_BASE64('aGk=')) => hi",
      "TO_HEX(FROM_BASE64('-_8')) => fbff",
      "FROM_BASE64('a?') => fails: Illegal base64 character"
    })
public class FROM_BASE64 extends EvalFunc {
  public byte[] eval(String text) {
    // Java's decoder for MIME would skip any other stray character too.
    String plain = text.replace("\r", "").replace("\n", "").replace('-', '+').replace('_', '/');
    return Base64.getDecoder().decode(plain);
  }
}
