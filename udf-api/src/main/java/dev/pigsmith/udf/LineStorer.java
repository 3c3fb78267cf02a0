package dev.pigsmith.udf;

import dev.pigsmith.udf.io.TextFileStorer;
import dev.pigsmith.udf.io.TextFormat;
import dev.pigsmith.udf.spi.Messages;
import org.apache.pig.data.Tuple;

/**
 * A store function that writes a row on each line, in UTF-8. The kit supplies part files,
 * compression, the relation's {@link #schema}, and errors that give the row and the folder.
 *
 * <pre>{@code
 * public final class SettingStorer extends LineStorer {
 *   protected String format(Tuple row) throws IOException {
 *     return row.get(0) + "=" + row.get(1);
 *   }
 * }
 * }</pre>
 */
public abstract class LineStorer extends TextFileStorer {
  protected LineStorer() {
    super(TextFormat.LINES);
  }

  /** The row's line, without an ending. A line break in it, or any exception, fails the job. */
  protected abstract String format(Tuple row) throws Exception;

  @Override
  protected final void writeRow(Tuple row) throws Exception {
    String line = format(row);
    if (line == null || line.indexOf('\n') >= 0 || line.indexOf('\r') >= 0) {
      throw new IllegalArgumentException(
          getClass().getSimpleName() + " gave " + Messages.value(line) + ", which is not one line");
    }
    writeLine(line);
  }
}
