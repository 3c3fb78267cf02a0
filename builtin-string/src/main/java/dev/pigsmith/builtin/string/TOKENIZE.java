package dev.pigsmith.builtin.string;

import dev.pigsmith.builtin.string.internal.CharacterSet;
import dev.pigsmith.builtin.string.internal.CodePoints;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Schemas;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

@Pure
@Doc(
    value =
        "A bag of the words of a text. Each character of delimiters separates words; by default"
            + " space, double quote, comma, parentheses and star do.",
    examples = {
      "TOKENIZE('red fox, (old)') => {(red),(fox),(old)}",
      "TOKENIZE('a||b;c', '|;') => {(a),(b),(c)}"
    })
public class TOKENIZE extends EvalFunc {
  private static final CharacterSet USUAL = new CharacterSet(" \",()*");

  public List<String> eval(String text) {
    return eval(text, USUAL);
  }

  public List<String> eval(String text, CharacterSet delimiters) {
    List<String> words = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int end = delimiters.indexIn(text, start);
      if (end > start) {
        words.add(text.substring(start, end));
      }
      start = end + (CodePoints.splitsACharacter(text, end + 1) ? 2 : 1);
    }
    return words;
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) throws IOException {
    String source = arguments.size() == 0 ? null : arguments.getField(0).alias;
    Schema token = new Schema(Schemas.field("token", DataType.CHARARRAY));
    Schema row = new Schema(Schemas.tuple("tuple_of_tokens", token));
    return new FieldSchema("bag_of_tokenTuples_from_" + source, row, DataType.BAG);
  }
}
