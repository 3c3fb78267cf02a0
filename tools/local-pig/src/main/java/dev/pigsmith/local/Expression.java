package dev.pigsmith.local;

import dev.pigsmith.local.sources.SourceRegistration;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.io.StringReader;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.apache.pig.PigServer;
import org.apache.pig.builtin.mock.Storage;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.TupleFormat;
import org.apache.pig.tools.grunt.GruntParser;
import org.apache.pig.tools.pigscript.parser.ParseException;

/** One Pig Latin expression, after any statements that it needs, evaluated once without a job. */
public final class Expression {

  private Expression() {}

  /** Returns the value in Pig's notation, or {@code null} spelt out. */
  public static String evaluate(PigServer pig, String text) throws IOException {
    Tokens tokens = new Tokens(text.trim().replaceFirst(";$", ""));
    int start =
        1 + IntStream.range(0, tokens.size()).filter(i -> tokens.is(i, ";")).max().orElse(-1);
    SourceRegistration.installIn(pig.getPigContext());
    Storage.resetData(pig).set("one_row", "one:int", Values.tuple(1));
    // LIMIT lets Pig fetch the row itself.
    String script =
        tokens.text(0, start)
            + " one_row = LOAD 'one_row' USING mock.Storage(); evaluated = FOREACH one_row GENERATE "
            + tokens.text(start, tokens.size())
            + "; evaluated = LIMIT evaluated 1000;\n";
    GruntParser parser = new GruntParser(new StringReader(script), pig);
    parser.setInteractive(false);
    try {
      parser.parseStopOnError(/* sameBatch= */ true);
    } catch (ParseException e) {
      throw new IOException(e);
    }
    StringJoiner lines = new StringJoiner("\n");
    pig.openIterator("evaluated").forEachRemaining(row -> lines.add(format(row)));
    return lines.toString();
  }

  private static String format(Tuple row) {
    String text = TupleFormat.format(row);
    if (row.size() != 1) {
      return text;
    }
    return row.getAll().get(0) == null ? "null" : text.substring(1, text.length() - 1);
  }
}
