package dev.pigsmith.udf;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.internal.format.FormatMethods;
import dev.pigsmith.udf.support.io.PlannedLoader;
import dev.pigsmith.udf.support.io.SplitRows;
import dev.pigsmith.udf.support.io.WholeFileRows;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.pig.LoadFuncMetadataWrapper;
import org.apache.pig.LoadMetadata;
import org.apache.pig.OrderedLoadFunc;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A load function for a format that is not lines of UTF-8. The kit finds and decompresses the
 * files, and one task reads each. The columns follow from what {@link #read} returns.
 *
 * <pre>{@code
 * public final class StanzaLoader extends FileLoader {
 *   public record Stanza(String title, int lines) {}
 *
 *   protected Stream<Stanza> read(InputStream file) {
 *     return new Scanner(file, "ISO-8859-1")
 *         .useDelimiter("\n\n")
 *         .tokens()
 *         .map(stanza -> stanza.split("\n"))
 *         .map(lines -> new Stanza(lines[0], lines.length - 1));
 *   }
 * }
 * }</pre>
 */
public abstract class FileLoader extends LoadFuncMetadataWrapper implements OrderedLoadFunc {
  private final FormatMethods.RowSource type;
  private final Reading reading = new Reading();

  /** If {@link #read} gives Tuples, their fields are bytearray until a script says AS. */
  protected FileLoader() {
    type = FormatMethods.records(this, null);
    setLoadFunc((LoadMetadata) reading);
  }

  /** States the columns in Pig's notation, for a {@link #read} that gives Tuples. */
  protected FileLoader(String schema) {
    type = FormatMethods.records(this, Schemas.parse(schema));
    setLoadFunc((LoadMetadata) reading);
  }

  /**
   * Reads one file that is not empty. Declare the result as a Stream of a record, of a class with
   * public fields, or of Tuple. The kit takes one at a time, leaves out nulls, and closes both the
   * Stream and the file. An exception fails the job, with the file and the number of the record.
   */
  protected abstract Stream<?> read(InputStream file) throws Exception;

  @Override
  public final WritableComparable<?> getSplitComparable(InputSplit split) throws IOException {
    return reading.getSplitComparable(split);
  }

  private final class Reading extends PlannedLoader {
    Reading() {
      super(FileLoader.this);
    }

    @Override
    protected @Nullable Schema schema(Configuration conf) {
      return type.columns;
    }

    @Override
    protected boolean canSplit(Path file, Configuration conf) {
      return false;
    }

    @Override
    protected SplitRows open(FileSplit split, Configuration task) throws IOException {
      return new WholeFileRows(
          this, split, task, FileLoader.this::read, record -> requireNonNull(type.row(record)));
    }
  }
}
