package dev.pigsmith.storage.internal.parquet;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.storage.internal.Aliases;
import dev.pigsmith.udf.support.io.PartFile;
import dev.pigsmith.udf.support.io.RowWriter;
import dev.pigsmith.udf.values.Fields;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.hadoop.ParquetOutputFormat;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.hadoop.util.HadoopOutputFile;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.MessageType;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Writes a task's rows to its part file. */
public final class ParquetOutput {
  private ParquetOutput() {}

  /** Refuses columns whose types Parquet cannot be told. */
  public static void check(Schema columns, ParquetOptions options) {
    StoredField.ofColumns(columns, "the relation", options);
  }

  public static RowWriter open(PartFile part, @Nullable Schema schema, ParquetOptions options)
      throws IOException {
    Configuration conf = part.conf();
    CompressionCodecName codec = CompressionCodecName.fromConf(options.compression(conf));
    Path file = part.path(codec.getExtension() + ".parquet");
    List<StoredField> columns = StoredField.ofColumns(schema, "the relation", options);
    ParquetWriter<Tuple> writer =
        new WriterBuilder(HadoopOutputFile.fromPath(file, conf), new RowSupport(columns))
            .withConf(conf)
            .withCompressionCodec(codec)
            .withRowGroupSize(ParquetOutputFormat.getLongBlockSize(conf))
            .build();
    return new RowWriter() {
      @Override
      public void write(Tuple row) throws IOException {
        writer.write(row);
      }

      @Override
      public void close() throws IOException {
        writer.close();
      }
    };
  }

  private static final class RowSupport extends WriteSupport<Tuple> {
    private final List<StoredField> columns;
    private @Nullable RecordConsumer consumer;

    RowSupport(List<StoredField> columns) {
      this.columns = columns;
    }

    @Override
    public WriteContext init(Configuration conf) {
      return new WriteContext(
          new MessageType("pig", StoredField.types(columns)), Collections.emptyMap());
    }

    @Override
    public void prepareForWrite(RecordConsumer consumer) {
      this.consumer = consumer;
    }

    @Override
    public void write(Tuple row) {
      RecordConsumer out = requireNonNull(consumer);
      try {
        out.startMessage();
        StoredField.writeAll(out, columns, row);
        out.endMessage();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static final class WriterBuilder extends ParquetWriter.Builder<Tuple, WriterBuilder> {
    private final RowSupport support;

    WriterBuilder(OutputFile file, RowSupport support) {
      super(file);
      this.support = support;
    }

    @Override
    protected WriterBuilder self() {
      return this;
    }

    @Override
    protected WriteSupport<Tuple> getWriteSupport(Configuration conf) {
      return support;
    }
  }

  /** Refuses columns that would split one of an old file's columns in two. */
  public static void checkLoadsWith(Path old, Schema added, Configuration conf) throws IOException {
    FileSystem files = old.getFileSystem(conf);
    Footer footer;
    try {
      footer =
          new Footer(files, old, files.getFileStatus(old).getLen(), /* withRowGroups= */ false);
    } catch (FileNotFoundException replacedByAnotherRun) {
      return;
    }
    checkNames(footer.types.columns, added);
  }

  private static void checkNames(Schema stored, Schema added) throws IOException {
    List<String> names = Aliases.forStoring(Fields.names(added));
    Aliases.checkNoneIsRenamed(Fields.names(stored), names);
    for (FieldSchema old : stored.getFields()) {
      if (names.contains(old.alias)) {
        checkMembers(old, added.getField(names.indexOf(old.alias)));
      }
    }
  }

  private static void checkMembers(FieldSchema stored, FieldSchema added) throws IOException {
    if (stored.type != added.type
        || !Fields.areDeclaredIn(stored)
        || !Fields.areDeclaredIn(added)) {
      return;
    }
    if (stored.type != DataType.TUPLE) {
      checkMembers(Fields.members(stored).get(0), Fields.members(added).get(0));
    } else if (stored.schema.size() > 1 || added.schema.size() > 1) {
      checkNames(stored.schema, added.schema);
    } else {
      checkMembers(stored.schema.getField(0), added.schema.getField(0));
    }
  }
}
