package dev.pigsmith.storage.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.pigsmith.storage.internal.NullRow;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.Bytes;
import dev.pigsmith.udf.values.Fields;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.util.NumValCarrier;
import org.jspecify.annotations.Nullable;

/** Writes a Pig value as one line of JSON. A tuple is an object if its fields are known. */
public final class JsonWriter {
  private static final JsonFactory GENERATORS = new JsonFactory();

  private JsonWriter() {}

  public static String write(Object value, @Nullable FieldSchema field) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = GENERATORS.createGenerator(text)) {
      write(json, value, field);
    }
    return withHalfPairsEscaped(text.toString());
  }

  private static void write(JsonGenerator json, @Nullable Object value, @Nullable FieldSchema field)
      throws IOException {
    if (value == null) {
      json.writeNull();
    } else if (value instanceof Number || value instanceof Boolean) {
      json.writeObject(value);
    } else if (value instanceof DataByteArray) {
      json.writeString(Bytes.text((DataByteArray) value));
    } else if (value instanceof Tuple) {
      writeTuple(json, (Tuple) value, field == null ? null : field.schema);
    } else if (value instanceof DataBag) {
      Schema columns = field == null ? null : Schemas.columns(field);
      json.writeStartArray();
      for (Tuple row : Values.rows((DataBag) value)) {
        writeTuple(json, row, columns);
      }
      json.writeEndArray();
    } else if (value instanceof Map) {
      FieldSchema values = field == null ? null : Schemas.values(field);
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        json.writeFieldName(String.valueOf(entry.getKey()));
        write(json, entry.getValue(), values);
      }
      json.writeEndObject();
    } else {
      json.writeString(value.toString());
    }
  }

  private static void writeTuple(JsonGenerator json, @Nullable Tuple tuple, @Nullable Schema schema)
      throws IOException {
    if (tuple == null || tuple instanceof NullRow) {
      json.writeNull();
    } else if (schema == null || schema.size() == 0) {
      json.writeStartArray();
      for (Object value : tuple.getAll()) {
        write(json, value, null);
      }
      json.writeEndArray();
    } else {
      writeObject(json, tuple, schema.getFields());
    }
  }

  private static void writeObject(JsonGenerator json, Tuple tuple, List<FieldSchema> fields)
      throws IOException {
    Fields.checkWidth(tuple, fields.size());
    NumValCarrier madeUpNames = null;
    json.writeStartObject();
    for (int i = 0; i < fields.size(); i++) {
      FieldSchema field = fields.get(i);
      String key = field.alias;
      if (key == null) {
        madeUpNames = madeUpNames == null ? new NumValCarrier() : madeUpNames;
        key = madeUpNames.makeNameFromDataType(PigType.of(field).code());
      }
      json.writeFieldName(key);
      write(json, Fields.at(tuple, i), field);
    }
    json.writeEndObject();
  }

  /** JSON can spell what UTF-8 cannot hold. */
  private static String withHalfPairsEscaped(String json) {
    if (Bytes.isUnicode(json)) {
      return json;
    }
    StringBuilder escaped = new StringBuilder();
    for (int point : json.codePoints().toArray()) {
      if (Bytes.isHalfAPair(point)) {
        escaped.append("\\u").append(Integer.toHexString(point));
      } else {
        escaped.appendCodePoint(point);
      }
    }
    return escaped.toString();
  }
}
