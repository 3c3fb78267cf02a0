package dev.pigsmith.storage.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.pigsmith.storage.internal.Aliases;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.spi.PigType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** A tuple with declared fields: from an object by key, or from an array in order. */
final class JsonTuple implements JsonType {
  private static final int NONE = -1;
  private static final int MOST_KEYS_REMEMBERED = 10_000;
  private static final int LONGEST_KEY_REMEMBERED = 200;

  /** What Pig calls the fields that a schema leaves unnamed. */
  private static final Pattern MADE_UP_NAME = Pattern.compile("(?:val|tuple|bag|map)_\\d+");

  private static final Pattern NUMBERED_NAME = Pattern.compile("(.*_)\\d+");
  private static final Pattern ANY_KEY = Pattern.compile(".*", Pattern.DOTALL);

  /** How well a key suits a field. A later one is better, and takes the field over. */
  private enum Match {
    BY_POSITION,
    BY_ALIAS,
    BY_NAME
  }

  private final Map<String, Integer> fieldByName = new HashMap<>();
  private final Map<String, Integer> fieldByOtherKey = new HashMap<>();

  /** By field: the keys that it takes when they are in its position, or null for none. */
  private final @Nullable Pattern[] keysInPlace;

  /** By field: where it goes in the tuple, or NONE. */
  private final int[] slots;

  private final JsonType[] slotTypes;

  JsonTuple(Schema schema, int[] used, JsonTypes types) {
    keysInPlace = new Pattern[schema.size()];
    for (int i = 0; i < keysInPlace.length; i++) {
      FieldSchema field = schema.getFields().get(i);
      keysInPlace[i] = keysInPlace(field, types.schemaWasStored);
      fieldByName.put(field.alias, i);
    }
    slots = new int[schema.size()];
    Arrays.fill(slots, NONE);
    slotTypes = new JsonType[used.length];
    for (int slot = 0; slot < used.length; slot++) {
      slots[used[slot]] = slot;
      slotTypes[slot] = types.of(schema.getFields().get(used[slot]));
    }
  }

  static boolean isUnnamed(FieldSchema field) {
    return field.alias == null || MADE_UP_NAME.matcher(field.alias).matches();
  }

  /**
   * Pig numbers the alias of a function's result anew each time that it asks for it, so a stored
   * schema may say totuple_5 where its files say totuple_2.
   */
  private static @Nullable Pattern keysInPlace(FieldSchema field, boolean schemaWasStored) {
    if (isUnnamed(field)) {
      return ANY_KEY;
    }
    Matcher numbered = NUMBERED_NAME.matcher(field.alias);
    return schemaWasStored && numbered.matches()
        ? Pattern.compile(Pattern.quote(numbered.group(1)) + "\\d+")
        : null;
  }

  private boolean isInPlace(String key, int position) {
    Pattern keys = position < keysInPlace.length ? keysInPlace[position] : null;
    return keys != null && keys.matcher(key).matches();
  }

  static IllegalArgumentException repeatedKey() {
    return new IllegalArgumentException("the object has this key twice");
  }

  @Override
  public Tuple read(JsonParser json, String text) throws IOException {
    @Nullable Object[] values = new Object[slotTypes.length];
    if (json.currentToken() == JsonToken.START_OBJECT) {
      readObject(json, text, values);
    } else if (json.currentToken() == JsonToken.START_ARRAY) {
      readArray(json, text, values);
    } else {
      throw JsonTypes.misfit(json, PigType.TUPLE);
    }
    return Values.tupleOf(new ArrayList<>(Arrays.asList(values)));
  }

  private void readObject(JsonParser json, String text, @Nullable Object[] values)
      throws IOException {
    Match[] matches = new Match[values.length];
    int position = 0;
    for (String key; (key = json.nextFieldName()) != null; position++) {
      Match match = Match.BY_NAME;
      int field = fieldByName.getOrDefault(key, NONE);
      if (field == NONE) {
        match = Match.BY_ALIAS;
        field = fieldWithAliasOf(key);
      }
      if (field == NONE && isInPlace(key, position)) {
        match = Match.BY_POSITION;
        field = position;
      }
      json.nextToken();
      int slot = field == NONE ? NONE : slots[field];
      if (slot == NONE || (matches[slot] != null && matches[slot].compareTo(match) > 0)) {
        json.skipChildren();
      } else if (matches[slot] == match) {
        throw repeatedKey();
      } else {
        matches[slot] = match;
        values[slot] = slotTypes[slot].readNullable(json, text);
      }
    }
  }

  private void readArray(JsonParser json, String text, @Nullable Object[] values)
      throws IOException {
    for (int field = 0; json.nextToken() != JsonToken.END_ARRAY; field++) {
      if (field == slots.length) {
        throw new IllegalArgumentException(
            "the array has more values than the tuple's " + slots.length + " fields");
      }
      if (slots[field] == NONE) {
        json.skipChildren();
      } else {
        values[slots[field]] = slotTypes[slots[field]].readNullable(json, text);
      }
    }
  }

  /** A key such as user-id cannot be written in a schema, so its alias stands for it. */
  private int fieldWithAliasOf(String key) {
    Integer field = fieldByOtherKey.get(key);
    if (field == null) {
      field = fieldByName.getOrDefault(Aliases.of(key), NONE);
      if (fieldByOtherKey.size() < MOST_KEYS_REMEMBERED && key.length() < LONGEST_KEY_REMEMBERED) {
        fieldByOtherKey.put(key, field);
      }
    }
    return field;
  }
}
