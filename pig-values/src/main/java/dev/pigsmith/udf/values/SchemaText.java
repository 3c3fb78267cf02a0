package dev.pigsmith.udf.values;

import static java.util.stream.Collectors.joining;

import dev.pigsmith.udf.spi.PigType;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Prints schemas in Pig's notation. Pig cannot read back what its own {@code toString} gives. */
public final class SchemaText {
  private SchemaText() {}

  /** Prints fields with their names at every depth, so that Pig can parse them. */
  public static String of(@Nullable Schema fields) {
    return fields(fields, true);
  }

  /** Prints a field's type without any name, such as {@code {(int, chararray)}}. */
  public static String typeName(FieldSchema field) {
    return type(field, false);
  }

  private static String fields(@Nullable Schema fields, boolean withNames) {
    return fields == null
        ? ""
        : fields.getFields().stream()
            .map(
                field ->
                    (withNames && field.alias != null ? field.alias + ":" : "")
                        + type(field, withNames))
            .collect(joining(", "));
  }

  private static String type(FieldSchema field, boolean withNames) {
    switch (field.type) {
      case DataType.TUPLE:
        return "(" + fields(field.schema, withNames) + ")";
      case DataType.BAG:
        Schema columns = Fields.columns(field);
        return columns == null && !withNames ? "{}" : "{(" + fields(columns, withNames) + ")}";
      case DataType.MAP:
        FieldSchema values = Fields.values(field);
        return "map["
            + (PigType.of(values) == PigType.BYTEARRAY ? "" : type(values, withNames))
            + "]";
      default:
        return PigType.of(field).toString();
    }
  }
}
