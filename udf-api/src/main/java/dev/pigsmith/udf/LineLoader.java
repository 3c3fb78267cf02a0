package dev.pigsmith.udf;

import dev.pigsmith.udf.internal.link.Kit;
import dev.pigsmith.udf.io.BadRow;
import dev.pigsmith.udf.io.Lines;
import dev.pigsmith.udf.io.TextFileLoader;
import dev.pigsmith.udf.io.TextFormat;
import dev.pigsmith.udf.spi.Messages;
import java.util.function.UnaryOperator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A load function for UTF-8 files with a row on each line. The kit supplies folders and globs,
 * splits, compression, and errors that give the file and the line.
 *
 * <pre>{@code
 * public final class SettingLoader extends LineLoader {
 *   public SettingLoader() {
 *     super("name:chararray, value:int");
 *   }
 *
 *   protected Tuple parse(String line) {
 *     String[] sides = line.split("=", 2);
 *     return Values.tuple(sides[0], Integer.valueOf(sides[1]));
 *   }
 * }
 * }</pre>
 */
public abstract class LineLoader extends TextFileLoader {
  private final @Nullable Schema schema;

  /** For rows of an unknown schema, whose fields are bytearray until a script says AS. */
  protected LineLoader() {
    super(TextFormat.LINES);
    this.schema = null;
  }

  /** Takes the columns in Pig's notation. A row that does not fit them fails the job. */
  protected LineLoader(String schema) {
    super(TextFormat.LINES);
    this.schema = Schemas.parse(schema);
  }

  /**
   * Reads one line, which comes without its ending. Any exception fails the job.
   *
   * @return null for a line that holds no row, such as a comment
   */
  protected abstract @Nullable Tuple parse(String line) throws Exception;

  @Override
  protected final @Nullable Schema schema(Job job) {
    return schema;
  }

  @Override
  protected final Rows rows(Lines lines) {
    UnaryOperator<@Nullable Object> check = Kit.INSTANCE.rowCheck(schema);
    return () -> {
      for (String line; (line = lines.next()) != null; ) {
        Tuple row = row(line, lines.number(), check);
        if (row != null) {
          return row;
        }
      }
      return null;
    };
  }

  private @Nullable Tuple row(String line, long number, UnaryOperator<@Nullable Object> check) {
    try {
      return (Tuple) check.apply(parse(line));
    } catch (Exception | StackOverflowError e) {
      String call = getClass().getSimpleName() + " cannot read " + Messages.value(line);
      throw new BadRow(number, null, call + ": " + Messages.cause(e), e);
    }
  }
}
