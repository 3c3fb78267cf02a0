package dev.pigsmith.storage.internal.json;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.storage.internal.Aliases;
import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.support.Messages;
import dev.pigsmith.udf.support.commit.Folders;
import dev.pigsmith.udf.values.Fields;
import dev.pigsmith.udf.values.NameMatch;
import dev.pigsmith.udf.values.SchemaText;
import dev.pigsmith.udf.values.Widening;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.LoadFunc;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.backend.datastorage.ElementDescriptor;
import org.apache.pig.builtin.JsonMetadata;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Reads the schemas that JsonStorage keeps beside its files. */
public final class StoredSchemas extends JsonMetadata {
  private static final String FILE = ".pig_schema";

  private final Configuration conf;
  private final Map<Path, Optional<FileStatus>> files = new HashMap<>();
  private final Map<Path, Optional<ResourceSchema>> schemas = new HashMap<>();

  public StoredSchemas(Configuration conf) {
    this.conf = conf;
  }

  /** Those of the folders that a location names, by folder. Pig would pick any one of them. */
  public Map<String, ResourceSchema> at(String location) throws IOException {
    Map<String, ResourceSchema> byFolder = new TreeMap<>();
    ResourceSchema any = getSchema(location, Job.getInstance(conf));
    if (any == null) {
      return ofTablesAround(location);
    }
    for (ElementDescriptor file : findMetaFile(location, FILE, conf)) {
      Path folder = new Path(file.toString()).getParent();
      byFolder.put(Messages.location(folder), in(folder).orElse(any));
    }
    return byFolder;
  }

  /** A location may name some partitions of a table, whose one schema is above them. */
  private Map<String, ResourceSchema> ofTablesAround(String location) throws IOException {
    Map<String, ResourceSchema> byFolder = new TreeMap<>();
    for (String each : LoadFunc.getPathStrings(location)) {
      FileStatus[] matches = new Path(each).getFileSystem(conf).globStatus(new Path(each));
      for (FileStatus match : matches == null ? new FileStatus[0] : matches) {
        Path folder = match.isDirectory() ? match.getPath() : match.getPath().getParent();
        Path table = describedFolder(folder);
        if (fileIn(table).isPresent()) {
          in(table).ifPresent(schema -> byFolder.put(Messages.location(table), schema));
        }
      }
    }
    return byFolder;
  }

  /** Goes up through the folders of partitions, to the first that has a schema or to the table. */
  private Path describedFolder(Path start) throws IOException {
    Path folder = start;
    while (!fileIn(folder).isPresent() && Folders.isPartition(folder.getName())) {
      folder = folder.getParent();
    }
    return folder;
  }

  /**
   * Refuses schemas of which the first cannot stand for all.
   *
   * @param byPosition whether the script renames the columns in order
   */
  public static void checkAgree(Map<String, ResourceSchema> byFolder, boolean byPosition)
      throws FunctionException {
    Map.Entry<String, ResourceSchema> first = byFolder.entrySet().iterator().next();
    List<String> names = names(first.getValue());
    for (Map.Entry<String, ResourceSchema> other : byFolder.entrySet()) {
      ResourceFieldSchema[] fields = other.getValue().getFields();
      for (int i = 0; i < fields.length; i++) {
        int place = fields[i].getName() == null ? -1 : names.indexOf(fields[i].getName());
        boolean differs =
            (byPosition && fields[i].getName() != null && place != (i < names.size() ? i : -1))
                || (place >= 0 && !holds(first.getValue().getFields()[place], fields[i]));
        if (differs) {
          throw new FunctionException(
              "The schemas that are stored in "
                  + first.getKey()
                  + " and in "
                  + other.getKey()
                  + " differ in the column "
                  + fields[i].getName()
                  + ". Give one for both, as in JsonLoader('id:long, name:chararray').",
              null);
        }
      }
    }
  }

  /** Whether a column loads the values of another unchanged, or else fails on them. */
  private static boolean holds(ResourceFieldSchema column, ResourceFieldSchema other) {
    if (!holds(typeOf(column), typeOf(other))) {
      return false;
    } else if (column.getSchema() == null || other.getSchema() == null) {
      return true;
    }
    // A bag's row and a map's value are one field, whose name does not matter.
    ResourceFieldSchema[] members = column.getSchema().getFields();
    ResourceFieldSchema[] others = other.getSchema().getFields();
    for (int i = 0; i < others.length; i++) {
      boolean isNamed = column.getType() == DataType.TUPLE && others[i].getName() != null;
      int place = isNamed ? names(column.getSchema()).indexOf(others[i].getName()) : i;
      if (place >= 0 && place < members.length && !holds(members[place], others[i])) {
        return false;
      }
    }
    return true;
  }

  /** Text holds any value, and an exact type refuses a number that it cannot hold. */
  private static boolean holds(PigType type, PigType other) {
    boolean isExactNumber = type.isNumeric() && type != PigType.FLOAT && type != PigType.DOUBLE;
    return type == PigType.CHARARRAY
        || type == PigType.BYTEARRAY
        || (isExactNumber && other.isNumeric())
        || Widening.holds(type, other);
  }

  private static PigType typeOf(ResourceFieldSchema field) {
    return PigType.of(Schemas.field(null, field.getType()));
  }

  /**
   * Returns a table's stored schema with the columns of new files added, or null if it has none.
   *
   * @throws FunctionException if a column that both have has no type that holds both
   */
  public @Nullable Schema widened(Path table, Schema added) throws IOException {
    ResourceSchema stored = fileIn(table).isPresent() ? in(table).orElse(null) : null;
    if (stored == null) {
      return null;
    }
    Schema all = Schema.getPigSchema(stored);
    List<String> keys = Aliases.forStoring(Fields.names(all));
    List<String> addedKeys = Aliases.forStoring(Fields.names(added));
    Aliases.checkNoneIsRenamed(keys, addedKeys);
    List<String> aliases =
        keys.stream().map(key -> addedKeys.contains(key) ? key : Aliases.of(key)).collect(toList());
    for (int i = 0; i < added.size(); i++) {
      FieldSchema column = added.getField(i);
      String key = addedKeys.get(i);
      // No AS can give the name a::x again, so its alias a_x stands for it.
      int place = keys.contains(key) ? keys.indexOf(key) : aliases.indexOf(key);
      // The loader takes user_id for userId, so they are one column.
      place = place < 0 ? new NameMatch(addedKeys, keys).positions[i] : place;
      if (place < 0) {
        all.add(Schemas.named(key, column));
      } else if (!typeWithKeys(column).equals(typeWithKeys(all.getField(place)))) {
        FieldSchema old = all.getField(place);
        PigType both =
            DataType.isComplex(old.type)
                ? null
                : Widening.commonWithoutLoss(PigType.of(old), PigType.of(column));
        if (both == null) {
          throw new FunctionException(
              Messages.location(table)
                  + " has the column "
                  + keys.get(place)
                  + " as "
                  + typeWithKeys(old)
                  + ", and the STORE has it as "
                  + typeWithKeys(column)
                  + (DataType.isComplex(old.type)
                      ? ". Give it the same fields in the same order"
                      : ". Cast it")
                  + ", or give it another name.",
              null);
        }
        old.type = both.code();
      }
    }
    return all;
  }

  /** Prints a column's type with the names of its members, which are keys in the files. */
  private static String typeWithKeys(FieldSchema column) {
    return SchemaText.of(new Schema(Schemas.named(null, column)));
  }

  public static List<String> names(ResourceSchema stored) {
    return Arrays.stream(stored.fieldNames()).map(String::valueOf).collect(toList());
  }

  /**
   * The keys of a part of a table that JsonStorage has written, or null for any other file. Such a
   * part is no newer than the schema, which is above the folders of the partitions.
   */
  public synchronized @Nullable List<String> keysOf(FileStatus part) throws IOException {
    if (!part.getPath().getName().startsWith("part-")) {
      return null;
    }
    Path folder = describedFolder(part.getPath().getParent());
    boolean isCovered =
        fileIn(folder)
            .filter(file -> file.getModificationTime() >= part.getModificationTime())
            .isPresent();
    return isCovered ? in(folder).map(StoredSchemas::names).orElse(null) : null;
  }

  private Optional<FileStatus> fileIn(Path folder) throws IOException {
    Optional<FileStatus> found = files.get(folder);
    if (found == null) {
      Path file = new Path(folder, FILE);
      FileSystem system = file.getFileSystem(conf);
      found = Optional.ofNullable(system.exists(file) ? system.getFileStatus(file) : null);
      files.put(folder, found);
    }
    return found;
  }

  private Optional<ResourceSchema> in(Path folder) throws IOException {
    Optional<ResourceSchema> found = schemas.get(folder);
    if (found == null) {
      found = Optional.ofNullable(getSchema(folder.toString(), Job.getInstance(conf)));
      schemas.put(folder, found);
    }
    return found;
  }
}
