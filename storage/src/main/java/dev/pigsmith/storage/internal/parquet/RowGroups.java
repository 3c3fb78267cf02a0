package dev.pigsmith.storage.internal.parquet;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.stream.IntStream;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.MessageColumnIO;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.RecordMaterializer;
import org.apache.parquet.schema.MessageType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** The rows of an open file's row groups, one group in memory at a time. */
final class RowGroups extends RecordMaterializer<Tuple> {
  private final ParquetFileReader file;
  private final MessageColumnIO columns;
  private final GroupConverter root;
  private final long total;
  private @Nullable RecordReader<Tuple> group;
  private @Nullable Tuple row;
  private long read;
  private long loaded;

  /** Takes the file's columns that are wanted, and the Pig field for each. */
  RowGroups(ParquetFileReader file, MessageType stored, Schema wanted) {
    this.file = file;
    file.setRequestedSchema(stored);
    FileMetaData about = file.getFileMetaData();
    columns = new ColumnIOFactory(about.getCreatedBy()).getColumnIO(stored, about.getSchema());
    // Parquet numbers a column by its place among those that are wanted.
    root =
        Converters.tuple(
            stored,
            wanted,
            IntStream.range(0, wanted.size()).toArray(),
            made -> row = (Tuple) made);
    total = file.getRecordCount();
  }

  @Nullable Tuple next() throws IOException {
    if (read == total) {
      return null;
    }
    if (read == loaded) {
      PageReadStore pages = file.readNextRowGroup();
      loaded += pages.getRowCount();
      group = columns.getRecordReader(pages, this);
    }
    read++;
    return requireNonNull(group).read();
  }

  float progress() {
    return read / (float) Math.max(1, total);
  }

  @Override
  public @Nullable Tuple getCurrentRecord() {
    return row;
  }

  @Override
  public GroupConverter getRootConverter() {
    return root;
  }
}
