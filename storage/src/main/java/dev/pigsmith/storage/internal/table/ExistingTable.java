package dev.pigsmith.storage.internal.table;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.storage.internal.Options;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.support.FileException;
import dev.pigsmith.udf.support.Messages;
import dev.pigsmith.udf.support.commit.Folders;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a table that a STORE would spoil: one with other partition columns, in another format, or
 * with a partition that the STORE may only add. Of the table's partitions it reads the names, and
 * looks only into one and into those that the job writes.
 */
final class ExistingTable {
  /** How Pig prints a datetime, with the escapes of a folder's name. */
  private static final Pattern DATETIME =
      Pattern.compile("^[^=]*=\\d{4}-\\d\\d-\\d\\dT\\d\\d%3A\\d\\d%3A\\d\\d\\.\\d{3}.+");

  private final Folders files;
  final Path table;
  private final Options options;
  private final FileFormat format;

  /** The last file that has been found in the STORE's format. */
  @Nullable Path sample;

  /** The partition columns, under the names that their folders have. */
  private final List<FieldSchema> keys;

  /** For each folder above the partitions that has been listed, its visible entries. */
  private final Map<String, List<String>> listed = new HashMap<>();

  /** For each such folder, its entries by their values. */
  private final Map<String, Map<Object, List<String>>> byValue = new HashMap<>();

  /** For each such folder, the entries that are spelt as a datetime is, by their instants. */
  private final Map<String, Map<Object, List<String>>> datetimes = new HashMap<>();

  /** The partitions that the STORE writes, by their values. */
  private final Map<List<Object>, String> written = new HashMap<>();

  /**
   * How many of the columns are named by the location itself, as {@code day} is by {@code t/day=1}.
   */
  private final int inLocation;

  /** The path of the location within the table. */
  private final String within;

  ExistingTable(
      Folders files,
      Path location,
      List<FieldSchema> partitionColumns,
      Options options,
      FileFormat format) {
    this.files = files;
    this.options = options;
    this.format = format;
    keys = new ArrayList<>(partitionColumns);
    Path top = location;
    String path = "";
    for (; FolderNames.column(top.getName()) != null; top = top.getParent()) {
      keys.add(0, Schemas.field(FolderNames.column(top.getName()), DataType.CHARARRAY));
      path = Folders.join(top.getName(), path);
    }
    table = top;
    within = path;
    inLocation = keys.size() - partitionColumns.size();
  }

  boolean isPartitionedBy(@Nullable String column) {
    return keys.stream().anyMatch(key -> key.alias.equalsIgnoreCase(column));
  }

  void check(List<String> partitions) throws IOException {
    FileStatus top = files.status(Folders.child(table, within));
    if (top != null && !top.isDirectory()) {
      throw new FileException(
          Messages.location(top.getPath()) + " is a file, and existing= changes only a folder.",
          null);
    }
    checkLatest("", 0);
    checkLatest(within, inLocation);
    for (String partition : partitions) {
      checkWritten(Folders.join(within, partition));
    }
  }

  /** Checks the last partition that has rows, and returns whether there is one. */
  private boolean checkLatest(String folder, int depth) throws IOException {
    if (depth == keys.size()) {
      return checkFiles(folder);
    }
    List<String> names = partitionsIn(folder, depth);
    for (int i = names.size() - 1; i >= 0; i--) {
      if (checkLatest(Folders.join(folder, names.get(i)), depth + 1)) {
        return true;
      }
    }
    return false;
  }

  private void checkWritten(String partition) throws IOException {
    String spelt = spelling(partition);
    if (!spelt.equals(partition)) {
      throw refusal(
          "has the folder " + spelt + ", which the STORE would write again as " + partition);
    }
    if (checkFiles(partition) && !options.replaces()) {
      throw refusal(alreadyHas(partition));
    }
  }

  /**
   * Returns the path within the location that the table has for a partition, since another program
   * may spell its values otherwise. Throws if the STORE may only add it, which the commit would do
   * only after the whole job.
   */
  String folderFor(String partition) throws IOException {
    String spelt = spelling(Folders.join(within, partition));
    if (!options.replaces() && files.holdsData(Folders.child(table, spelt), name -> true)) {
      throw refusal(alreadyHas(spelt));
    }
    return Stream.of(spelt.split("/", -1)).skip(inLocation).collect(joining("/"));
  }

  private String spelling(String partition) throws IOException {
    checkIsSpeltOneWay(partition);
    String folder = "";
    for (int depth = 0; depth < keys.size(); depth++) {
      String name = partition.split("/", -1)[depth];
      List<String> same = spellings(folder, depth).get(valueOf(name, depth));
      if (same == null) {
        checkWasNoDatetime(folder, name, depth);
        same = Collections.singletonList(name);
      }
      if (same.size() > 1) {
        throw refusal(
            "has the folders "
                + String.join(" and ", same)
                + " for one value. Move their files into one of them");
      }
      if (!same.get(0).equals(name)
          && !FolderNames.isPlain(same.get(0), PigType.of(keys.get(depth)))) {
        throw refusal(
            "has the folder "
                + same.get(0)
                + ", which may or may not mean "
                + name
                + ". Keep the column's type, or rename the folder");
      }
      folder = Folders.join(folder, same.get(0));
    }
    return folder;
  }

  /** Two folders for one value could not be replaced later, since a run may write only one. */
  private void checkIsSpeltOneWay(String partition) throws FileException {
    String[] names = partition.split("/", -1);
    List<Object> values =
        IntStream.range(0, keys.size()).mapToObj(i -> valueOf(names[i], i)).collect(toList());
    String other = written.putIfAbsent(values, partition);
    if (other != null && !other.equals(partition)) {
      throw refusal(
          "would get both "
              + other
              + " and "
              + partition
              + " for one value. Give the column one number of places, or one zone");
    }
  }

  /** Text that names the time of an older folder would double its rows, so it is refused. */
  private void checkWasNoDatetime(String folder, String name, int depth) throws IOException {
    if (keys.get(depth).type == DataType.DATETIME || DATETIME.matcher(name).matches()) {
      return;
    }
    if (!datetimes.containsKey(folder)) {
      datetimes.put(
          folder,
          partitionsIn(folder, depth).stream()
              .filter(DATETIME.asPredicate())
              .collect(groupingBy(old -> valueOf(old, PigType.DATETIME))));
    }
    Map<Object, List<String>> byTime = requireNonNull(datetimes.get(folder));
    List<String> same = byTime.isEmpty() ? null : byTime.get(valueOf(name, PigType.DATETIME));
    if (same != null) {
      throw refusal(
          "has the folder "
              + same.get(0)
              + ", which is the same time as "
              + name
              + ". Keep the column a datetime");
    }
  }

  private static String alreadyHas(String partition) {
    return "already has " + partition + ". To write it again, give 'existing=replace'";
  }

  private Map<Object, List<String>> spellings(String folder, int depth) throws IOException {
    if (!byValue.containsKey(folder)) {
      byValue.put(
          folder,
          partitionsIn(folder, depth).stream().collect(groupingBy(name -> valueOf(name, depth))));
    }
    return requireNonNull(byValue.get(folder));
  }

  /**
   * Returns what is equal for two folders that load as the same value, such as {@code month=01} and
   * {@code month=1}.
   */
  private Object valueOf(String name, int depth) {
    PigType type = PigType.of(keys.get(depth));
    // Numbers are compared exactly, since a column may have had another type, as in n=1.0.
    return valueOf(name, type.isNumeric() ? PigType.BIGDECIMAL : type);
  }

  private static Object valueOf(String name, PigType type) {
    try {
      Object value = FolderNames.value(name, type);
      if (value instanceof BigDecimal) {
        return ((BigDecimal) value).stripTrailingZeros();
      }
      return value instanceof DateTime
          ? (Object) ((DateTime) value).getMillis()
          : Optional.ofNullable(value);
    } catch (IllegalArgumentException ofAnotherType) {
      return name;
    }
  }

  /** Lists a folder that must hold only the folders of one partition column. */
  private List<String> partitionsIn(String folder, int depth) throws IOException {
    List<String> names = listed.get(folder);
    if (names == null) {
      names = files.names(Folders.child(table, folder));
      // Beside a location such as day=1, there may be anything else.
      names.removeIf(
          name ->
              !Folders.isVisible(name, true) || (depth < inLocation && !Folders.isPartition(name)));
      for (String name : names) {
        if (!FolderNames.isOf(name, keys.get(depth).alias)) {
          throw otherColumns(Folders.join(folder, name));
        }
      }
      listed.put(folder, names);
    }
    return names;
  }

  /**
   * Checks a folder that must hold only files of the STORE's format, and returns whether it has
   * any.
   */
  private boolean checkFiles(String folder) throws IOException {
    List<FileStatus> parts = new ArrayList<>(files.entries(Folders.child(table, folder)));
    parts.removeIf(entry -> !Folders.isVisible(entry.getPath().getName(), entry.isDirectory()));
    for (FileStatus entry : parts) {
      if (entry.isDirectory()) {
        throw otherColumns(Folders.join(folder, entry.getPath().getName()));
      }
    }
    // The parts of one job share their format, and a file of any other name may be somebody's
    // document.
    boolean hasSeenPart = false;
    for (FileStatus file : parts) {
      boolean isPart = file.getPath().getName().startsWith("part-");
      FileFormat found = isPart && hasSeenPart ? null : FileFormat.of(file, files.conf, options);
      if (found != null && found != format) {
        throw refusal(
            "holds "
                + Folders.join(folder, file.getPath().getName())
                + " in "
                + found
                + ", and the STORE writes "
                + format);
      }
      sample = found == null ? sample : file.getPath();
      hasSeenPart |= isPart && found != null;
    }
    return !parts.isEmpty();
  }

  private FileException otherColumns(String entry) {
    return refusal(
        "holds "
            + entry
            + ", which does not fit "
            + (keys.isEmpty()
                ? "a STORE without partition="
                : "partition=" + keys.stream().map(key -> key.alias).collect(joining(",")))
            + ". Give the table's own partition columns, in their order");
  }

  private FileException refusal(String problem) {
    return new FileException(Messages.location(table) + " " + problem + ".", null);
  }
}
