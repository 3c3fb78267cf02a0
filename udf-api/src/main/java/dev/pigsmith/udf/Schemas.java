package dev.pigsmith.udf;

import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.support.Messages;
import dev.pigsmith.udf.values.Fields;
import dev.pigsmith.udf.values.SchemaText;
import java.util.List;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.util.Utils;
import org.apache.pig.parser.ParserException;
import org.jspecify.annotations.Nullable;

/** Builds and reads schemas, for {@code resultSchema} and {@code checkCall}. */
public final class Schemas {
  private Schemas() {}

  /** Reads fields in Pig's notation, such as {@code name:chararray, scores:{(int)}}. */
  public static Schema parse(String fields) {
    try {
      return Utils.getSchemaFromString(fields);
    } catch (ParserException | RuntimeException e) {
      throw new WrongCallException("'" + fields + "' is not a Pig schema: " + Messages.cause(e), e);
    }
  }

  /** A field of a type from {@link DataType}. */
  public static FieldSchema field(@Nullable String alias, byte type) {
    return new FieldSchema(alias, type);
  }

  /** A field without a name or a type. */
  public static FieldSchema untyped() {
    return field(null, DataType.BYTEARRAY);
  }

  /** A tuple field; {@code fields} is null when they are unknown. */
  public static FieldSchema tuple(@Nullable String alias, @Nullable Schema fields) {
    return nested(alias, DataType.TUPLE, fields);
  }

  /** A bag field; {@code columns} is null when they are unknown. */
  public static FieldSchema bag(@Nullable String alias, @Nullable Schema columns) {
    return nested(alias, DataType.BAG, columns == null ? null : new Schema(tuple(null, columns)));
  }

  /** A map field; {@code values} is null when they are untyped. */
  public static FieldSchema map(@Nullable String alias, @Nullable FieldSchema values) {
    return nested(alias, DataType.MAP, values == null ? null : new Schema(named(null, values)));
  }

  /** A map without a name, which is {@code map[]} if its values are unknown or bytearray. */
  public static FieldSchema mapOf(@Nullable FieldSchema values) {
    return map(null, values == null || isUntyped(values) ? null : values);
  }

  /** The same type under another name. */
  public static FieldSchema named(@Nullable String alias, FieldSchema field) {
    return nested(alias, field.type, field.schema);
  }

  /** The columns of a bag, or null if they are unknown or the field is no bag. */
  public static @Nullable Schema columns(FieldSchema bag) {
    return Fields.columns(bag);
  }

  /** The columns of one of a call's arguments, or null if it or they are unknown. */
  public static @Nullable Schema columns(@Nullable Schema arguments, int position) {
    return arguments == null || position >= arguments.size()
        ? null
        : columns(arguments.getFields().get(position));
  }

  /** What a bag is a collection of: its one column, or else a tuple of its columns. */
  public static FieldSchema element(FieldSchema bag) {
    Schema columns = columns(bag);
    if (columns == null) {
      return untyped();
    }
    return columns.size() == 1 ? columns.getFields().get(0) : tuple(null, columns);
  }

  /** A bag's one row, or else a tuple's fields or a map's one value, if those are declared. */
  public static List<FieldSchema> members(FieldSchema field) {
    return Fields.members(field);
  }

  /** The values of a map, which are bytearray if they are untyped. */
  public static FieldSchema values(FieldSchema map) {
    return Fields.values(map);
  }

  /** The type that all these fields have, whatever their names; null if they have none. */
  public static @Nullable FieldSchema common(List<FieldSchema> fields) {
    boolean alike = fields.stream().map(Schemas::typeName).distinct().count() == 1;
    return alike ? named(null, fields.get(0)) : null;
  }

  public static boolean isUntyped(FieldSchema field) {
    return PigType.of(field) == PigType.BYTEARRAY;
  }

  /** The top-level types of these values. A null is untyped. */
  public static Schema ofValues(Tuple values) {
    Schema schema = new Schema();
    for (Object value : values.getAll()) {
      schema.add(field(null, PigType.ofValue(value).code()));
    }
    return schema;
  }

  /** A field's type in Pig's notation, without aliases: {@code {(int, chararray)}}. */
  public static String typeName(FieldSchema field) {
    return SchemaText.typeName(field);
  }

  private static FieldSchema nested(@Nullable String alias, byte type, @Nullable Schema inner) {
    FieldSchema field = field(alias, type);
    field.schema = inner;
    return field;
  }
}
