package dev.pigsmith.storage.internal.table;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.storage.internal.Aliases;
import dev.pigsmith.storage.internal.Options;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.SpillingSort;
import dev.pigsmith.udf.support.Messages;
import dev.pigsmith.udf.support.commit.Folders;
import dev.pigsmith.udf.support.commit.TableRules;
import dev.pigsmith.udf.support.io.PartFile;
import dev.pigsmith.udf.support.io.PlannedStorer;
import dev.pigsmith.udf.support.io.RowWriter;
import dev.pigsmith.udf.values.Bytes;
import dev.pigsmith.udf.values.Fields;
import dev.pigsmith.udf.values.NameMatch;
import dev.pigsmith.udf.values.SchemaText;
import dev.pigsmith.udf.values.Suggestions;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.tools.pigstats.PigStatusReporter;
import org.jspecify.annotations.Nullable;

/**
 * A storer of a table. With the option {@code partition=a,b}, it writes each row into folders that
 * are named for its values in those columns, and leaves the columns out of the files. With {@code
 * existing=}, it changes a table that is there already.
 */
public abstract class TableStorer extends PlannedStorer {
  private final Options options;

  private final FileFormat format;

  protected TableStorer(Options options, FileFormat format) {
    this.options = options;
    this.format = format;
  }

  /** Throws to refuse the columns that the files would hold. */
  protected void checkFileColumns(Schema columns) {}

  protected abstract RowWriter openFile(PartFile file, @Nullable Schema columns) throws IOException;

  /** Writes what a format keeps beside its files, such as their schema. */
  protected void describeFiles(Path folder, Schema columns, Configuration conf)
      throws IOException {}

  /**
   * Returns the columns that a table's description must have once files with these are added, or
   * null if it has no description. Throws to refuse them.
   */
  protected @Nullable Schema columnsWith(Path table, Schema added, Configuration conf)
      throws IOException {
    return null;
  }

  /** Throws if files with these columns would be misread in one table with a file that is there. */
  protected void checkLoadsWith(Path old, Schema added, Configuration conf) throws IOException {}

  @Override
  protected final void addToFolder(Path folder, Schema columns, Configuration conf)
      throws IOException {
    describeFiles(folder, fileColumns(columns), conf);
  }

  @Override
  protected final void checkLocation(Path location, @Nullable Schema columns) {
    for (Path folder = location;
        Folders.isPartition(folder.getName());
        folder = folder.getParent()) {
      for (FieldSchema key : keys(columns)) {
        if (FolderNames.isOf(folder.getName(), key.alias)) {
          throw options.wrong(
              "the location is inside "
                  + folder.getName()
                  + ", and partition= would make another folder for "
                  + key.alias
                  + " in it. Store into "
                  + Messages.location(folder.getParent())
                  + " with 'existing=add' or 'existing=replace'.");
        }
      }
    }
  }

  @Override
  protected final String adviceIfItExists() {
    return ". To add partitions to it, give 'existing=add', and to replace its rows, 'existing=replace'.";
  }

  @Override
  protected final @Nullable Function<@Nullable Schema, TableRules> table() {
    return options.changesATable() ? Rules::new : null;
  }

  /** Returns the partition columns, under the names that their folders have. */
  private List<FieldSchema> keys(@Nullable Schema columns) {
    if (options.partition().isEmpty()) {
      return Collections.emptyList();
    }
    if (columns == null) {
      throw options.wrong(
          "partition needs names, and the relation has no schema. Give it one with AS.");
    }
    List<String> names = names(columns);
    return partitionColumns(columns).stream()
        .map(key -> Schemas.named(names.get(key).replace("::", "_"), columns.getFields().get(key)))
        .collect(toList());
  }

  private final class Rules implements TableRules {
    private final @Nullable Schema columns;

    Rules(@Nullable Schema columns) {
      this.columns = columns;
    }

    @Override
    public int depth() {
      return options.partition().size();
    }

    @Override
    public void check(Folders files, Path location, List<String> partitions) throws IOException {
      ExistingTable table = new ExistingTable(files, location, keys(columns), options, format);
      table.check(partitions);
      if (columns != null && !table.table.equals(location)) {
        checkKeepsSchemaOf(table, fileColumns(columns), files.conf);
      }
      if (columns != null && depth() > 0) {
        columnsWith(location, fileColumns(columns), files.conf);
        if (table.sample != null) {
          checkLoadsWith(table.sample, fileColumns(columns), files.conf);
        }
      }
    }

    /** A STORE into one of a table's folders cannot change the schema that is kept above it. */
    private void checkKeepsSchemaOf(ExistingTable table, Schema inFiles, Configuration conf)
        throws IOException {
      List<FieldSchema> added = new ArrayList<>(inFiles.getFields());
      added.removeIf(column -> table.isPartitionedBy(column.alias));
      String before = SchemaText.of(columnsWith(table.table, new Schema(), conf));
      if (!before.equals(SchemaText.of(columnsWith(table.table, new Schema(added), conf)))) {
        throw options.wrong(
            Messages.location(table.table)
                + " keeps one schema for all its partitions, which these columns would change. Store"
                + " into it with partition=.");
      }
    }

    @Override
    public void describe(Folders files, Path location, Path rows) throws IOException {
      if (columns != null) {
        Schema all = depth() == 0 ? null : columnsWith(location, fileColumns(columns), files.conf);
        // Old rows without a description may have any columns, so they get none.
        if (all != null || depth() == 0 || !files.holdsData(location, name -> true)) {
          describeFiles(rows, all == null ? fileColumns(columns) : all, files.conf);
        }
      }
    }
  }

  @Override
  protected final void checkColumns(Schema columns) {
    checkFileColumns(fileColumns(columns));
  }

  /** Those that are not in the names of folders. */
  protected final Schema fileColumns(Schema all) {
    List<Integer> keys = partitionColumns(all);
    Schema rest = new Schema();
    IntStream.range(0, all.size())
        .filter(i -> !keys.contains(i))
        .forEach(i -> rest.add(all.getFields().get(i)));
    if (rest.size() == 0 && !keys.isEmpty()) {
      throw options.wrong("partition leaves no column for the files.");
    }
    // A loader would take a column that differs only in case or underscores for the folders'.
    List<String> stored = names(rest).stream().map(NameMatch::essence).collect(toList());
    List<String> before = names(all);
    for (int key : keys) {
      int clash = stored.indexOf(NameMatch.essence(before.get(key)));
      if (clash >= 0) {
        throw options.wrong(
            "the column "
                + rest.getFields().get(clash).alias
                + " would be loaded as "
                + before.get(key)
                + ", which names the folders. Give it another name with AS.");
      }
    }
    return rest;
  }

  private static List<String> names(Schema columns) {
    return Aliases.forStoring(
        columns.getFields().stream().map(field -> field.alias).collect(toList()));
  }

  private List<Integer> partitionColumns(Schema all) {
    List<String> names = names(all);
    List<Integer> keys = new ArrayList<>();
    for (String name : options.partition()) {
      int key = names.indexOf(name);
      for (int i = 0; key < 0 && i < all.size(); i++) {
        key = name.equals(all.getFields().get(i).alias) ? i : -1;
      }
      if (key < 0) {
        throw options.wrong(
            "partition names "
                + ValueText.of(name)
                + ", but the columns are "
                + names
                + "."
                + Suggestions.didYouMean(name, names));
      }
      if (keys.contains(key) || DataType.isComplex(all.getFields().get(key).type)) {
        throw options.wrong("partition takes each column once, and no tuple, bag or map: " + name);
      }
      keys.add(key);
    }
    return keys;
  }

  @Override
  protected final RowWriter open(PartFile file, @Nullable Schema columns) throws IOException {
    if (options.partition().isEmpty()) {
      return openFile(file, columns);
    }
    return new ByFolder(file, keys(columns), requireNonNull(columns));
  }

  /**
   * Has one file open at a time, however many folders there are. The rows of the first folder go
   * straight to it, and the others are sorted by folder, on disk if need be. Each folder's rows
   * keep their order.
   */
  private final class ByFolder implements RowWriter {
    private final PartFile file;
    private final List<String> names;
    private final List<Integer> keys;
    private final List<FieldSchema> folders;
    private final @Nullable ExistingTable existing;
    private final Schema rest;
    private final boolean isOnLocalDisk;

    private final RowBytes packed = new RowBytes();

    /** Each is a folder and a packed row. */
    private final SpillingSort waiting =
        new SpillingSort(Comparator.comparing(each -> String.valueOf(Fields.at(each, 0))));

    private String folder = "";
    private @Nullable RowWriter writer;

    ByFolder(PartFile file, List<FieldSchema> folders, Schema columns) throws IOException {
      this.folders = folders;
      existing =
          options.changesATable()
              ? new ExistingTable(
                  new Folders(file.location(), file.conf()),
                  file.location(),
                  folders,
                  options,
                  format)
              : null;
      this.file = file;
      names = names(columns);
      keys = partitionColumns(columns);
      rest = fileColumns(columns);
      isOnLocalDisk = file.path("").getFileSystem(file.conf()) instanceof LocalFileSystem;
    }

    @Override
    public void write(Tuple row) throws Exception {
      Fields.checkWidth(row, names.size());
      String wanted = folderOf(row);
      List<@Nullable Object> fields = new ArrayList<>();
      for (int i = 0; i < names.size(); i++) {
        if (!keys.contains(i)) {
          fields.add(Fields.at(row, i));
        }
      }
      if (writer == null || wanted.equals(folder)) {
        writerOf(wanted).write(Values.tupleOf(fields));
      } else {
        waiting.add(Values.tuple(wanted, packed.pack(Values.tupleOf(fields))));
      }
    }

    private String folderOf(Tuple row) {
      StringJoiner path = new StringJoiner("/");
      for (int i = 0; i < keys.size(); i++) {
        int key = keys.get(i);
        Object value = Fields.at(row, key);
        String text =
            value instanceof DataByteArray
                ? Bytes.text((DataByteArray) value)
                : value == null ? null : value.toString();
        if (text != null && (!Bytes.isUnicode(text) || DataType.isComplex(value))) {
          throw new IllegalArgumentException(names.get(key) + " is no text for a folder's name");
        }
        path.add(FolderNames.of(folders.get(i).alias, text));
      }
      return path.toString();
    }

    private RowWriter writerOf(String wanted) throws IOException {
      if (writer == null || !wanted.equals(folder)) {
        closeFile();
        checkCanName(wanted);
        folder = wanted;
        writer =
            openFile(file.within(existing == null ? wanted : existing.folderFor(wanted)), rest);
      }
      return writer;
    }

    /** Java would write a question mark for each letter that its locale lacks. */
    private void checkCanName(String path) {
      try {
        if (isOnLocalDisk) {
          java.nio.file.Path unused = Paths.get(path);
        }
      } catch (InvalidPathException e) {
        throw new IllegalArgumentException(
            "this locale cannot name the folder " + path + ". Set LC_ALL=C.UTF-8", e);
      }
    }

    private void closeFile() throws IOException {
      if (writer != null) {
        writer.close();
      }
    }

    @Override
    public void close() throws IOException {
      for (Tuple each : waiting) {
        Tuple row = packed.unpack((DataByteArray) each.get(1));
        try {
          writerOf((String) each.get(0)).write(row);
        } catch (Exception | StackOverflowError e) {
          throw cannotStore(row, e);
        }
        PigStatusReporter.getInstance().progress();
      }
      closeFile();
    }
  }
}
