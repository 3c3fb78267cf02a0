package dev.pigsmith.udf;

import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.internal.format.FormatMethods;
import dev.pigsmith.udf.support.Messages;
import dev.pigsmith.udf.support.io.BadRow;
import dev.pigsmith.udf.support.io.Lines;
import dev.pigsmith.udf.support.io.PlannedLoader;
import dev.pigsmith.udf.support.io.SplitRows;
import dev.pigsmith.udf.support.io.TextFormat;
import dev.pigsmith.udf.support.io.TextSplit;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.pig.LoadFuncMetadataWrapper;
import org.apache.pig.LoadMetadata;
import org.apache.pig.OrderedLoadFunc;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A load function for UTF-8 files with a row on each line. The kit supplies folders and globs,
 * splits, compression, and errors that give the file and the line. The columns follow from what
 * {@link #parse} returns.
 *
 * <pre>{@code
 * public final class SettingLoader extends LineLoader {
 *   public record Setting(String name, int value) {}
 *
 *   public SettingLoader() {}
 *
 *   public SettingLoader(String... options) {   // For SettingLoader('bad-rows=skip').
 *     super(options);
 *   }
 *
 *   protected Setting parse(String line) {
 *     String[] sides = line.split("=", 2);
 *     return new Setting(sides[0], Integer.parseInt(sides[1]));
 *   }
 * }
 * }</pre>
 *
 * <p>Any line may be the first that a task sees, so {@code parse} must not depend on earlier ones.
 * For records of several lines, extend {@link FileLoader}.
 */
public abstract class LineLoader extends LoadFuncMetadataWrapper implements OrderedLoadFunc {
  private final FormatMethods.RowSource parser;
  private final Reading reading;

  /** If {@link #parse} returns a Tuple, its fields are bytearray until a script says AS. */
  protected LineLoader() {
    this(new String[0]);
  }

  /**
   * Makes a loader with the script's options: {@code bad-rows=skip}, or the default {@code
   * bad-rows=fail}.
   */
  protected LineLoader(String[] options) {
    this(format(options), null);
  }

  /** States the columns in Pig's notation, for a {@link #parse} that returns a Tuple. */
  protected LineLoader(String schema) {
    this(schema, new String[0]);
  }

  protected LineLoader(String schema, String[] options) {
    this(format(options), Schemas.parse(schema));
  }

  private LineLoader(TextFormat format, @Nullable Schema columns) {
    parser = FormatMethods.parser(this, columns);
    reading = new Reading(format);
    setLoadFunc((LoadMetadata) reading);
  }

  private static TextFormat format(String[] options) {
    for (String option : options) {
      if (!option.matches("bad-rows=(skip|fail)") || options.length > 1) {
        throw new WrongCallException(
            "A line loader takes one option, 'bad-rows=skip' or 'bad-rows=fail', and not "
                + ValueText.of(option)
                + ".");
      }
    }
    return new TextFormat() {
      @Override
      public boolean skipsBadRows() {
        return Arrays.asList(options).contains("bad-rows=skip");
      }
    };
  }

  /**
   * Reads one line, which comes without its ending. Declare the result as a record, a class with
   * public fields, or a Tuple. An exception, or a row that does not fit the columns, makes a bad
   * row, which fails the job or is skipped and counted.
   *
   * @return null for a line that holds no row, such as a comment
   */
  protected abstract @Nullable Object parse(String line) throws Exception;

  @Override
  public final WritableComparable<?> getSplitComparable(InputSplit split) throws IOException {
    return reading.getSplitComparable(split);
  }

  private @Nullable Tuple nextRow(Lines lines) throws IOException {
    for (String line; (line = lines.next()) != null; ) {
      Tuple row = row(line, lines.number());
      if (row != null) {
        return row;
      }
    }
    return null;
  }

  private @Nullable Tuple row(String line, long number) {
    try {
      return parser.row(line);
    } catch (OutOfMemoryError | LinkageError e) {
      throw e;
    } catch (Throwable e) {
      String call = getClass().getSimpleName() + " cannot read " + ValueText.of(line);
      throw new BadRow(number, null, call + ": " + Messages.cause(e), e);
    }
  }

  private final class Reading extends PlannedLoader {
    private final TextFormat format;

    Reading(TextFormat format) {
      super(LineLoader.this);
      this.format = format;
    }

    @Override
    protected @Nullable Schema schema(Configuration conf) {
      return parser.columns;
    }

    @Override
    protected boolean canSplit(Path file, Configuration conf) {
      return TextSplit.canSplit(file, conf, format);
    }

    @Override
    protected SplitRows open(FileSplit split, Configuration task) throws IOException {
      return new TextSplit(this, format, split, task, lines -> () -> nextRow(lines));
    }
  }
}
