package dev.pigsmith.scripting.internal.interpreter;

import static java.util.stream.Collectors.joining;

import dev.pigsmith.udf.Schemas;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Writes a schema so that Pig can read it back, which its own {@code toString} does not. */
public final class SchemaText {
  private SchemaText() {}

  public static String of(@Nullable Schema fields) {
    return fields == null
        ? ""
        : fields.getFields().stream().map(SchemaText::of).collect(joining(", "));
  }

  private static String of(FieldSchema field) {
    return (field.alias == null ? "" : field.alias + ":") + type(field);
  }

  private static String type(FieldSchema field) {
    switch (field.type) {
      case DataType.TUPLE:
        return "(" + of(field.schema) + ")";
      case DataType.BAG:
        return "{(" + of(Schemas.columns(field)) + ")}";
      case DataType.MAP:
        FieldSchema values = Schemas.values(field);
        return "map[" + (Schemas.isUntyped(values) ? "" : type(values)) + "]";
      default:
        return Schemas.typeName(field);
    }
  }
}
