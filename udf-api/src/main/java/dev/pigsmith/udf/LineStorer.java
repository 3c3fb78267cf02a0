package dev.pigsmith.udf;

import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.internal.format.FormatMethods;
import dev.pigsmith.udf.support.io.LineWriter;
import dev.pigsmith.udf.support.io.PartFile;
import dev.pigsmith.udf.support.io.PlannedStorer;
import dev.pigsmith.udf.support.io.RowWriter;
import java.io.IOException;
import org.apache.pig.StoreFuncWrapper;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A store function that writes a row on each line, in UTF-8. The kit supplies part files,
 * compression, and errors that give the row and the folder. Write a {@code format} method that
 * takes a record, or a class with public fields; a relation that does not fit it is refused before
 * any job.
 *
 * <pre>{@code
 * public final class SettingStorer extends LineStorer {
 *   public record Setting(String name, int value) {}
 *
 *   protected String format(Setting row) {
 *     return row.name() + "=" + row.value();
 *   }
 * }
 * }</pre>
 *
 * <p>It returns the row's line, without an ending. A line break in it, or any exception, fails the
 * job.
 */
public abstract class LineStorer extends StoreFuncWrapper {
  private @Nullable Schema schema;

  protected LineStorer() {
    setStoreFunc(new Writing());
    // A class without a fit format method is refused as soon as a script names it.
    FormatMethods.formatter(this, null);
  }

  /** Override this one to take any relation, whose columns {@link #schema} gives. */
  protected String format(Tuple row) throws Exception {
    throw new UnsupportedOperationException("format takes no Tuple");
  }

  /** The columns of the relation that is stored, or null if Pig does not know them. */
  protected final @Nullable Schema schema() {
    return schema;
  }

  @Override
  public final Boolean supportsParallelWriteToStoreLocation() {
    return true;
  }

  private String oneLine(@Nullable String line) {
    if (line == null || line.indexOf('\n') >= 0 || line.indexOf('\r') >= 0) {
      throw new IllegalArgumentException(
          getClass().getSimpleName() + " gave " + ValueText.of(line) + ", which is not one line");
    }
    return line;
  }

  private final class Writing extends PlannedStorer {
    @Override
    protected void checkColumns(Schema columns) {
      FormatMethods.formatter(LineStorer.this, columns);
    }

    @Override
    protected RowWriter open(PartFile file, @Nullable Schema columns) throws IOException {
      schema = columns;
      FormatMethods.LineFormatter formatter = FormatMethods.formatter(LineStorer.this, columns);
      return LineWriter.ofRows(file, row -> oneLine(formatter.format(row)));
    }
  }
}
