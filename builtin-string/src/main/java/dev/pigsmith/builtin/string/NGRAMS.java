package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Pure
@Doc(
    value =
        "A bag of each n consecutive words, joined by a space. White space separates words. It fails if the"
            + " result would pass 100 million characters.",
    examples = {
      "NGRAMS('to be  or not', 2) => {(to be),(be or),(or not)}",
      "NGRAMS('be', 2) => {}"
    })
public class NGRAMS extends EvalFunc {
  private static final Pattern WORD = Pattern.compile("\\P{IsWhite_Space}+");
  private static final long MOST_CHARACTERS = 100_000_000;

  @Returns("{(ngram:chararray)}")
  public Stream<String> eval(String text, int n) {
    if (n < 1) {
      throw new IllegalArgumentException("n must be 1 or more");
    }
    StringBuilder words = new StringBuilder(text.length() + 1);
    IntStream.Builder ends = IntStream.builder().add(0);
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      ends.add(words.append(text, word.start(), word.end()).append(' ').length());
    }
    int[] starts = ends.build().toArray();
    int count = starts.length - n;
    if (IntStream.range(0, count).mapToLong(i -> starts[i + n] - 1L - starts[i]).sum()
        > MOST_CHARACTERS) {
      throw new IllegalArgumentException(
          "the result would pass the limit of " + MOST_CHARACTERS + " characters");
    }
    return IntStream.range(0, count).mapToObj(i -> words.substring(starts[i], starts[i + n] - 1));
  }
}
