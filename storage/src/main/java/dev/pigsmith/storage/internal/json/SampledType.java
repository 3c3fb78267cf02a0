package dev.pigsmith.storage.internal.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.spi.PigType;
import java.io.IOException;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** What the values at one place in a sample of objects have in common. */
final class SampledType {
  /** An object with more keys than this has data for keys, and is a map. */
  private static final int MOST_NESTED_FIELDS = 200;

  final Map<String, SampledType> keys = new LinkedHashMap<>();
  private final Set<PigType> types = EnumSet.noneOf(PigType.class);
  private @Nullable SampledType elements;

  /** Whether a whole number has more digits than a double keeps, as an id may. */
  private boolean needsEveryDigit;

  /** Adds the value that starts at the parser's token to the sample. */
  void add(JsonParser json) throws IOException {
    switch (json.currentToken()) {
      case START_OBJECT:
        types.add(PigType.TUPLE);
        for (String key; (key = json.nextFieldName()) != null; ) {
          json.nextToken();
          keys.computeIfAbsent(key, unused -> new SampledType()).add(json);
        }
        break;
      case START_ARRAY:
        types.add(PigType.BAG);
        elements = elements == null ? new SampledType() : elements;
        while (json.nextToken() != JsonToken.END_ARRAY) {
          elements.add(json);
        }
        break;
      case VALUE_NUMBER_INT:
        boolean isBig = json.getNumberType() == JsonParser.NumberType.BIG_INTEGER;
        types.add(isBig ? PigType.BIGINTEGER : PigType.LONG);
        needsEveryDigit |= isBig || (long) json.getDoubleValue() != json.getLongValue();
        break;
      case VALUE_NUMBER_FLOAT:
        types.add(PigType.DOUBLE);
        break;
      case VALUE_TRUE:
      case VALUE_FALSE:
        types.add(PigType.BOOLEAN);
        break;
      case VALUE_STRING:
        types.add(PigType.CHARARRAY);
        break;
      default:
        break;
    }
  }

  /** The keys that become fields, at any depth. */
  void collectKeys(Set<String> all) {
    all.addAll(keys.keySet());
    keys.values().stream().filter(shape -> !shape.isMap()).forEach(shape -> shape.collectKeys(all));
    if (elements != null && !elements.isMap()) {
      elements.collectKeys(all);
    }
  }

  Schema fields(Map<String, String> aliases) {
    Schema schema = new Schema();
    keys.forEach((key, shape) -> schema.add(shape.field(aliases.get(key), aliases)));
    return schema;
  }

  private FieldSchema field(@Nullable String alias, Map<String, String> aliases) {
    PigType type = type();
    if (type == PigType.TUPLE) {
      return isMap() ? Schemas.map(alias, null) : Schemas.tuple(alias, fields(aliases));
    }
    if (type == PigType.BAG) {
      FieldSchema element = requireNonNull(elements).field("value", aliases);
      // An object or array within an array is read as a row. If it is none, all stays text.
      if (element.type != DataType.TUPLE
          && (elements.types.contains(PigType.TUPLE)
              || (elements.types.contains(PigType.BAG) && element.type != DataType.BAG))) {
        return Schemas.field(alias, DataType.CHARARRAY);
      }
      return Schemas.bag(
          alias, element.type == DataType.TUPLE ? element.schema : new Schema(element));
    }
    return Schemas.field(alias, type.code());
  }

  private boolean isMap() {
    return type() == PigType.TUPLE && (keys.isEmpty() || keys.size() > MOST_NESTED_FIELDS);
  }

  /** Text holds any value, so it serves where they differ. */
  private PigType type() {
    if (types.size() == 1) {
      return types.iterator().next();
    }
    if (types.isEmpty() || !types.stream().allMatch(PigType::isNumeric)) {
      return PigType.CHARARRAY;
    }
    if (needsEveryDigit) {
      return types.contains(PigType.DOUBLE) ? PigType.BIGDECIMAL : PigType.BIGINTEGER;
    }
    return PigType.DOUBLE;
  }
}
