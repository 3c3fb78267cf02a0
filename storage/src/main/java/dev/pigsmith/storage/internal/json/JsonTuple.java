package dev.pigsmith.storage.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.pigsmith.storage.internal.json.JsonKeys.Match;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.ValueText;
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

  /** What Pig calls the fields that a schema leaves unnamed. */
  private static final Pattern MADE_UP_NAME = Pattern.compile("(?:val|tuple|bag|map)_\\d+");

  private static final Pattern NUMBERED_NAME = Pattern.compile("(.*_)\\d+");
  private static final Pattern ANY_KEY = Pattern.compile(".*", Pattern.DOTALL);

  private final JsonKeys keys;
  private final JsonTypes types;

  /** By field: the keys that it takes when they are in its position, or null for none. */
  private final @Nullable Pattern[] keysInPlace;

  /** By field: where it goes in the tuple, or NONE. */
  private final int[] slots;

  private final JsonType[] slotTypes;

  JsonTuple(Schema schema, int[] used, JsonTypes types) {
    this.types = types;
    keys = new JsonKeys(schema, types.aliases);
    keysInPlace = new Pattern[schema.size()];
    for (int i = 0; i < keysInPlace.length; i++) {
      FieldSchema field = schema.getFields().get(i);
      keysInPlace[i] = keysInPlace(field, types.schemaWasStored);
    }
    slots = new int[schema.size()];
    Arrays.fill(slots, NONE);
    slotTypes = new JsonType[used.length];
    for (int slot = 0; slot < used.length; slot++) {
      slots[used[slot]] = slot;
      slotTypes[slot] = types.of(schema.getFields().get(used[slot]));
    }
  }

  JsonType firstType() {
    return slotTypes[0];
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
    Pattern taken = position < keysInPlace.length ? keysInPlace[position] : null;
    return taken != null && types.aliases == null && taken.matcher(key).matches();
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
    // The fault of a key that is not exact counts only if no better key follows.
    Map<Integer, IllegalArgumentException> faults = null;
    JsonStreamContext object = json.getParsingContext();
    int position = 0;
    for (String key; (key = json.nextFieldName()) != null; position++) {
      JsonKeys.Found found = keys.find(key);
      if (found.match == Match.NONE && isInPlace(key, position)) {
        found = new JsonKeys.Found(Match.BY_POSITION, position);
      } else if (found.match == Match.NONE && types.notesUnknownKeys) {
        // A null loses nothing.
        if (json.nextToken() != JsonToken.VALUE_NULL) {
          types.unknownKeys.merge(key, !object.getParent().inRoot(), Boolean::logicalOr);
        }
        json.skipChildren();
        continue;
      }
      json.nextToken();
      int slot = found.match == Match.NONE ? NONE : slots[found.field];
      if (slot == NONE || (matches[slot] != null && matches[slot].compareTo(found.match) > 0)) {
        json.skipChildren();
        continue;
      }
      try {
        if (matches[slot] == found.match) {
          throw repeatedKey();
        }
        matches[slot] = found.match;
        if (faults != null) {
          faults.remove(slot);
        }
        values[slot] = slotTypes[slot].readNullable(json, text);
      } catch (IllegalArgumentException e) {
        if (found.match == Match.BY_NAME) {
          throw e;
        }
        faults = faults == null ? new HashMap<>() : faults;
        faults.put(
            slot,
            new IllegalArgumentException("under " + ValueText.of(key) + ", " + e.getMessage(), e));
        while (!object.equals(json.getParsingContext())) {
          json.nextToken();
        }
      }
    }
    if (faults != null && !faults.isEmpty()) {
      throw faults.values().iterator().next();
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
}
