package dev.pigsmith.storage.internal.csv;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.storage.internal.Aliases;
import dev.pigsmith.storage.internal.table.TableFiles;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.NameMatch;
import dev.pigsmith.udf.values.Scalars;
import dev.pigsmith.udf.values.Suggestions;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * Finds a relation's columns in each of its files. Either AS picks them by name, or they are those
 * of the first file, which AS may rename in order.
 */
final class Columns {
  /** The place of a column that a file lacks. */
  static final int MISSING = -1;

  private static final String FIRST_NAMES = "first names";
  private static final String FIRST_FILE = "first file";
  private static final int MOST_NAMES_SHOWN = 40;
  private static final int LONGEST_SUGGESTION = 200;

  private final Schema schema;

  /** The names in the first file's header; null when AS picks by name. */
  private final @Nullable List<String> firstNames;

  private final String firstFile;

  private Columns(Schema schema, @Nullable List<String> firstNames, String firstFile) {
    this.schema = schema;
    this.firstNames = firstNames;
    this.firstFile = firstFile;
  }

  void keepIn(Properties plan) {
    plan.setProperty(FIRST_FILE, firstFile);
    if (firstNames != null) {
      plan.put(FIRST_NAMES, firstNames.toArray(new String[0]));
    }
  }

  /** If none were kept, the schema picks by name. */
  static Columns keptIn(Properties plan, Schema schema) {
    String[] names = (String[]) plan.get(FIRST_NAMES);
    return new Columns(
        schema, names == null ? null : Arrays.asList(names), plan.getProperty(FIRST_FILE, ""));
  }

  static Columns of(CsvLayout first, @Nullable Schema declared, CsvOptions options)
      throws IOException {
    if (declared == null) {
      if (!options.states("header") && first.topMayBeData) {
        throw mayBeData(first, "looks like a row of data");
      }
      Schema untyped = new Schema();
      Aliases.ofColumns(first.names)
          .forEach(alias -> untyped.add(Schemas.field(alias, DataType.BYTEARRAY)));
      return new Columns(untyped, first.names, first.file.toString());
    }
    int[] named = Aliases.positions(declared, first.names);
    if (Arrays.stream(named).noneMatch(position -> position == MISSING)) {
      return new Columns(declared, null, first.file.toString());
    }
    if (!renames(declared, first)) {
      throw missingColumn(declared, named, first);
    }
    if (!options.states("header")
        && Arrays.stream(named).allMatch(position -> position == MISSING)
        && !typesRuleOutData(declared, first, options)) {
      throw mayBeData(first, "has none of the names after AS, so it may be a row of data");
    }
    return new Columns(declared, first.names, first.file.toString());
  }

  /** Whether the schema has a name for each column of the header, and some of them are new. */
  static boolean renames(Schema declared, CsvLayout first) {
    int[] named = Aliases.positions(declared, first.names);
    return Arrays.stream(named).anyMatch(position -> position == MISSING)
        && named.length <= first.names.size()
        && first.names.stream().skip(named.length).allMatch(String::isEmpty)
        && NameMatch.areInPlace(named);
  }

  /** Whether a file without a header has fields for the columns that folders could give, too. */
  static boolean hasAll(CsvLayout layout, Schema schema) {
    return layout.top.width() >= schema.size();
  }

  /** For each column of the schema, its place in the records of a file without a header. */
  static int[] inOrder(CsvLayout layout, Schema schema, BitSet optional) throws IOException {
    boolean hasAll = hasAll(layout, schema);
    if (hasAll
        && !optional.isEmpty()
        && layout.top.reach < schema.size()
        && layout.sample().stream()
            .allMatch(row -> row.reach <= schema.size() - optional.cardinality())) {
      throw layout.failure(
          "its rows end in a delimiter, so the column "
              + schema.getField(optional.nextSetBit(0)).alias
              + " may be the file's or a folder's. For the file's, give it another name after AS. For the folder's, remove that delimiter.");
    }
    int[] positions = new int[schema.size()];
    for (int i = 0, next = 0; i < positions.length; i++) {
      positions[i] = optional.get(i) && !hasAll ? MISSING : next++;
    }
    return positions;
  }

  Schema schema() {
    return schema;
  }

  /** For each column of the schema, its place in the records of one file, which may lack some. */
  int[] positionsIn(CsvLayout header, BitSet optional) throws IOException {
    if (firstNames != null) {
      return Arrays.copyOf(sameColumns(firstNames, header, optional), schema.size());
    }
    int[] named = Aliases.positions(schema, header.names);
    if (lacksAny(named, optional)) {
      Schema required = requireNonNull(TableFiles.without(schema, optional));
      throw missingColumn(required, Aliases.positions(required, header.names), header);
    }
    return named;
  }

  private static boolean lacksAny(int[] positions, BitSet optional) {
    return IntStream.range(0, positions.length)
        .anyMatch(i -> positions[i] == MISSING && !optional.get(i));
  }

  /** The schema's columns after those of the first file are the ones that folders have added. */
  private int[] sameColumns(List<String> first, CsvLayout header, BitSet optional)
      throws IOException {
    Map<String, Deque<Integer>> places = new HashMap<>();
    for (int i = 0; i < header.names.size(); i++) {
      places.computeIfAbsent(header.names.get(i), name -> new ArrayDeque<>()).add(i);
    }
    int[] positions =
        schema.size() > first.size()
            ? Aliases.positions(schema, header.names)
            : new int[first.size()];
    for (int i = 0; i < first.size(); i++) {
      Deque<Integer> left = places.get(first.get(i));
      positions[i] = left == null || left.isEmpty() ? MISSING : left.remove();
    }
    long found = Arrays.stream(positions).filter(position -> position != MISSING).count();
    if (lacksAny(positions, optional) || found != header.names.size()) {
      throw header.failure(
          "the header is "
              + shown(header.names)
              + ", but that of "
              + firstFile
              + " is "
              + shown(first)
              + ". To load the columns that they share, name them with AS.");
    }
    return positions;
  }

  /** Whether the first line is no row of these types: it has no number, and a cell that misfits. */
  private static boolean typesRuleOutData(Schema declared, CsvLayout first, CsvOptions options) {
    boolean misfits = false;
    for (int i = 0; i < declared.size(); i++) {
      FieldSchema field = declared.getFields().get(i);
      try {
        if (DataType.isAtomic(field.type) && !first.names.get(i).equals(options.nullText)) {
          Scalars.parse(first.names.get(i), PigType.of(field));
        }
      } catch (IllegalArgumentException e) {
        misfits = true;
      }
    }
    return misfits && !first.topMayBeData;
  }

  private static IOException mayBeData(CsvLayout header, String reason) {
    return header.failure(
        shown(header.names)
            + " "
            + reason
            + ". Add the option 'header=false' if the file has no header, or 'header=true' if this"
            + " is it.");
  }

  private static IOException missingColumn(Schema declared, int[] named, CsvLayout header) {
    List<String> aliases = Aliases.ofColumns(header.names);
    List<String> missing =
        IntStream.range(0, named.length)
            .filter(i -> named[i] == MISSING)
            .mapToObj(i -> String.valueOf(declared.getFields().get(i).alias))
            .collect(toList());
    return header.failure(
        "the header has no column "
            + missing.get(0)
            + "; its columns are "
            + shown(aliases)
            + "."
            + Suggestions.didYouMean(
                missing.get(0),
                aliases.stream()
                    .filter(alias -> alias.length() <= LONGEST_SUGGESTION)
                    .collect(toList()))
            + (missing.size() < named.length
                ? ""
                : " If this line is no header, add the option 'header=false', or 'skip=N' for N"
                    + " lines above the header."));
  }

  private static String shown(List<String> names) {
    return names.stream().limit(MOST_NAMES_SHOWN).map(ValueText::of).collect(toList())
        + (names.size() > MOST_NAMES_SHOWN ? " and more" : "");
  }
}
