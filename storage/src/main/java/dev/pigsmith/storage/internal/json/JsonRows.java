package dev.pigsmith.storage.internal.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.support.io.BadRow;
import dev.pigsmith.udf.support.io.Lines;
import dev.pigsmith.udf.support.io.SplitRows;
import java.io.IOException;
import java.util.Map;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** The rows of one split of a JSON file, with the columns that the script uses. */
public final class JsonRows implements SplitRows {
  /** What becomes of a key that the schema lacks. */
  public enum NewKeys {
    /** The script has given the schema, and so has chosen its keys. */
    IGNORED,
    /** The script picks some columns, and would lose only a key within one of those. */
    REFUSED_WITHIN_COLUMNS,
    REFUSED
  }

  private enum Counted {
    KEY_NOT_LOADED
  }

  private final Lines lines;
  private final JsonObjects objects;
  private final JsonTypes types;
  private final JsonReader reader;
  private final NewKeys newKeys;

  private JsonRows(
      Lines lines, @Nullable OwnKeys only, JsonTypes types, JsonType row, NewKeys newKeys)
      throws IOException {
    this.lines = lines;
    this.types = types;
    this.newKeys = newKeys;
    objects = only == null ? JsonObjects.of(lines) : only.objectsOf(lines);
    reader = new JsonReader(row);
  }

  /**
   * Each column of a row has the value of its key.
   *
   * @param only if given, objects without any of these keys are left out
   * @param aliases the alias of each key, if the schema was made from a sample of the keys
   */
  public static JsonRows byKey(
      Lines lines,
      @Nullable OwnKeys only,
      Schema schema,
      int[] used,
      boolean schemaWasStored,
      @Nullable Map<String, String> aliases,
      NewKeys newKeys)
      throws IOException {
    JsonTypes types = JsonTypes.inFiles(schemaWasStored, aliases);
    types.notesUnknownKeys = newKeys != NewKeys.IGNORED;
    return new JsonRows(lines, only, types, new JsonTuple(schema, used, types), newKeys);
  }

  /**
   * One column of a row holds the whole object, and any other the value of its key.
   *
   * @param place that of the map among the used columns
   */
  public static JsonRows whole(
      Lines lines, @Nullable OwnKeys only, Schema schema, int[] used, int place)
      throws IOException {
    JsonTypes types = JsonTypes.inFiles(false, null);
    FieldSchema map = schema.getField(used[place]);
    JsonType column = types.of(map);
    JsonKeys keys = new JsonKeys(new Schema(map), null);
    JsonReader byKey = new JsonReader(new JsonTuple(schema, used, types));
    JsonType row =
        (json, text) -> {
          Map<?, ?> object = (Map<?, ?>) requireNonNull(column.read(json, text));
          if (object.keySet().stream().anyMatch(key -> keys.find(key.toString()).field >= 0)) {
            throw new IllegalArgumentException(
                map.alias
                    + " takes the whole object, since the first objects have no such key, but this"
                    + " one has. For the whole object, give the map another name. For the key, add a"
                    + " second field to the schema");
          }
          if (used.length == 1) {
            return Values.tuple(object);
          }
          Tuple all = (Tuple) requireNonNull(byKey.read(text));
          all.set(place, object);
          return all;
        };
    return new JsonRows(lines, only, types, row, NewKeys.IGNORED);
  }

  @Override
  public @Nullable Tuple next() throws IOException {
    String object = objects.next();
    if (object == null) {
      return null;
    }
    try {
      types.unknownKeys.clear();
      Tuple row = (Tuple) reader.read(object);
      for (Map.Entry<String, Boolean> key : types.unknownKeys.entrySet()) {
        reportUnknown(key.getKey(), key.getValue());
      }
      return row;
    } catch (IllegalArgumentException e) {
      String advice =
          types.aliases == null || e.getCause() instanceof JsonProcessingException
              ? ""
              : ". The types are those of the first objects; for others, give a schema";
      throw new BadRow(objects.line(), null, e.getMessage() + advice, e);
    }
  }

  /** A loss is no bad row: to skip the object would lose still more. */
  private void reportUnknown(String key, boolean isNested) throws IOException {
    BadRow problem =
        new BadRow(
            objects.line(),
            "the key "
                + ValueText.of(key)
                + (types.aliases == null
                    ? " is not in the stored schema"
                    : " is not in the first objects")
                + ", so it has no column. Give a schema with the keys that you want, as in"
                + " JsonLoader('id:long, name:chararray'), or load each object whole, with"
                + " JsonLoader('json:map[]').");
    if (isNested || newKeys == NewKeys.REFUSED) {
      throw lines.failure(problem, "");
    }
    lines.warn(Counted.KEY_NOT_LOADED, problem);
  }

  @Override
  public void close() throws IOException {
    objects.close();
  }
}
