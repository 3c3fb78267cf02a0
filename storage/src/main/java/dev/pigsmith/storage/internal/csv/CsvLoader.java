package dev.pigsmith.storage.internal.csv;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.storage.internal.ProjectingLoader;
import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.io.Lines;
import dev.pigsmith.udf.io.TextFile;
import dev.pigsmith.udf.io.TextFileStorer;
import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.LoadCaster;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** The half of CsvStorage that loads. */
public abstract class CsvLoader extends ProjectingLoader {

  private final CsvOptions options;

  private @Nullable Job job;
  private @Nullable Columns columns;

  protected CsvLoader(CsvOptions options) {
    super(options);
    this.options = options;
  }

  @Override
  protected final @Nullable Schema schema(Job job) throws IOException {
    Schema schema = declaredSchema(job);
    if (options.hasHeader) {
      Iterator<TextFile> files = files(job);
      if (files == null && schema == null && !TextFileStorer.isInScript()) {
        throw new FunctionException(
            TextFile.shown(location())
                + " does not exist, so there is no header to name the columns. If the script"
                + " makes it, name them with AS.",
            null);
      }
      Columns found = columnsOfFirst(files, schema);
      if (found != null) {
        found.keepIn(planned());
        schema = found.schema();
      }
    }
    return schema == null ? null : promise(schema);
  }

  @Override
  public final void setLocation(String location, Job job) throws IOException {
    super.setLocation(location, job);

    this.job = job;
  }

  @Override
  public final LoadCaster getLoadCaster() throws IOException {
    return options.mayHaveDecimalCommas() ? new DecimalCommaCaster(options) : super.getLoadCaster();
  }

  @Override
  protected final Rows rows(Lines lines) throws IOException {
    if (!options.hasHeader) {
      Schema schema = promised();
      FirstRecords.checked(lines.file(), options);
      return schema == null
          ? CsvRows.untyped(lines, options)
          : CsvRows.byPosition(lines, options, schema, usedColumns(schema));
    }
    CsvHeader header = CsvHeader.of(lines.file(), options);
    if (header == null) {
      return () -> null;
    }
    Columns all = columns();
    return CsvRows.belowHeader(lines, options, header, all, usedColumns(all.schema()));
  }

  /** The planner has seen no header if the same script writes the files. */
  private Columns columns() throws IOException {
    if (columns == null) {
      columns = Columns.keptIn(plan(), promised());
    }
    if (columns == null) {
      columns = columnsOfFirst(files(requireNonNull(job)), promised());
    }
    return requireNonNull(columns);
  }

  private @Nullable Columns columnsOfFirst(
      @Nullable Iterator<TextFile> files, @Nullable Schema declared) throws IOException {
    while (files != null && files.hasNext()) {
      CsvHeader header = CsvHeader.of(files.next(), options);
      if (header != null) {
        return Columns.of(header, declared, options);
      }
    }
    return null;
  }
}
