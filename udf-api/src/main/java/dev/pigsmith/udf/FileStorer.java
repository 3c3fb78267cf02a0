package dev.pigsmith.udf;

import dev.pigsmith.udf.internal.format.FormatMethods;
import dev.pigsmith.udf.support.Messages;
import dev.pigsmith.udf.support.io.PartFile;
import dev.pigsmith.udf.support.io.PlannedStorer;
import dev.pigsmith.udf.support.io.RowWriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.pig.StoreFuncWrapper;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A store function for a format that is not lines of UTF-8. The kit makes, compresses and commits
 * the part files. Write a {@code write} method that takes a record, or a class with public fields;
 * a relation that does not fit it is refused before any job.
 *
 * <pre>{@code
 * public final class PointStorer extends FileStorer {
 *   public record Point(int x, int y) {}
 *
 *   protected void start(OutputStream file) throws IOException {
 *     file.write("POINTS".getBytes(StandardCharsets.US_ASCII));
 *   }
 *
 *   protected void write(Point row, OutputStream file) throws IOException {
 *     file.write(ByteBuffer.allocate(8).putInt(row.x()).putInt(row.y()).array());
 *   }
 * }
 * }</pre>
 *
 * <p>One instance writes one file at a time, so {@link #start} may keep a writer in a field. The
 * file is buffered, and the kit closes it. Any exception fails the job.
 */
public abstract class FileStorer extends StoreFuncWrapper {
  private @Nullable Schema schema;

  protected FileStorer() {
    setStoreFunc(new Writing());
    // A class without a fit write method is refused as soon as a script names it.
    FormatMethods.sink(this, null);
  }

  /** Runs before the first row of each file, also of one that gets no rows. */
  protected void start(OutputStream file) throws Exception {}

  /** Override this one to take any relation, whose columns {@link #schema} gives. */
  protected void write(Tuple row, OutputStream file) throws Exception {
    throw new UnsupportedOperationException("write takes no Tuple");
  }

  /** Runs after the last row of each file. Flush here whatever you have put around the file. */
  protected void end(OutputStream file) throws Exception {}

  /** The columns of the relation that is stored, or null if Pig does not know them. */
  protected final @Nullable Schema schema() {
    return schema;
  }

  @Override
  public final Boolean supportsParallelWriteToStoreLocation() {
    return true;
  }

  private FunctionException failure(String step, Exception cause) {
    return new FunctionException(
        getClass().getSimpleName() + " cannot " + step + " a file: " + Messages.cause(cause),
        cause);
  }

  private final class Writing extends PlannedStorer {
    @Override
    protected void checkColumns(Schema columns) {
      FormatMethods.sink(FileStorer.this, columns);
    }

    @Override
    protected RowWriter open(PartFile part, @Nullable Schema columns) throws IOException {
      schema = columns;
      FormatMethods.RecordSink sink = FormatMethods.sink(FileStorer.this, columns);
      LentOutput file = new LentOutput(part.create());
      try {
        start(file);
      } catch (Exception e) {
        throw failure("start", e);
      }
      return new RowWriter() {
        @Override
        public void write(Tuple row) throws Exception {
          sink.write(row, file);
        }

        @Override
        public void close() throws IOException {
          try {
            end(file);
          } catch (Exception e) {
            throw failure("end", e);
          }
          file.finish();
        }
      };
    }
  }

  /**
   * A file that its user can neither close too early, nor hide a fault of, as a PrintStream does.
   */
  private static final class LentOutput extends OutputStream {
    private final OutputStream stored;
    private @Nullable IOException fault;

    LentOutput(OutputStream stored) {
      this.stored = new BufferedOutputStream(stored);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      try {
        stored.write(bytes, offset, length);
      } catch (IOException e) {
        fault = e;
        throw e;
      }
    }

    @Override
    public void write(int one) throws IOException {
      write(new byte[] {(byte) one}, 0, 1);
    }

    void finish() throws IOException {
      stored.close();
      if (fault != null) {
        throw fault;
      }
    }
  }
}
