package dev.pigsmith.builtin.encoding;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import org.apache.commons.codec.DecoderException;
import org.apache.commons.codec.binary.Hex;

@Pure
@Doc(
    value = "The bytes that pairs of hex digits stand for.",
    examples = {"FROM_UTF8(FROM_HEX('6869')) => hi", "FROM_HEX('686') => fails: Odd number"})
public class FROM_HEX extends EvalFunc {
  public byte[] eval(String text) throws DecoderException {
    return Hex.decodeHex(text.toCharArray());
  }
}
