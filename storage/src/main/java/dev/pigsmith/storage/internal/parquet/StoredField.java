package dev.pigsmith.storage.internal.parquet;

import static dev.pigsmith.storage.internal.parquet.ParquetOptions.DIGITS;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static org.apache.parquet.schema.LogicalTypeAnnotation.decimalType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.stringType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.timestampType;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.BINARY;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.BOOLEAN;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.DOUBLE;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.FLOAT;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.INT32;
import static org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName.INT64;
import static org.apache.parquet.schema.Types.optional;

import dev.pigsmith.storage.internal.Aliases;
import dev.pigsmith.storage.internal.NullRow;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.Numbers;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.Bytes;
import dev.pigsmith.udf.values.Fields;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** A field of Pig's as Parquet stores it: its type there, and how a value is written. */
final class StoredField {
  private static final int DECIMAL_BYTES = 16;

  interface Writer {
    void write(RecordConsumer out, Object value) throws IOException;
  }

  final Type type;
  private final Writer writer;

  private StoredField(Type type, Writer writer) {
    this.type = type;
    this.writer = writer;
  }

  /** Parquet leaves a null out. */
  private void write(RecordConsumer out, int index, @Nullable Object value) throws IOException {
    if (value != null) {
      out.startField(type.getName(), index);
      writer.write(out, value);
      out.endField(type.getName(), index);
    }
  }

  static List<StoredField> ofColumns(
      @Nullable Schema columns, String owner, ParquetOptions options) {
    if (columns == null || columns.size() == 0) {
      throw new WrongCallException(
          "ParquetStorer needs the fields of "
              + owner
              + ", and Pig does not know them. Declare them with AS.");
    }
    List<StoredField> fields = new ArrayList<>();
    for (String name :
        Aliases.forStoring(
            columns.getFields().stream().map(field -> field.alias).collect(toList()))) {
      fields.add(of(name, columns.getFields().get(fields.size()), options));
    }
    return fields;
  }

  static List<Type> types(List<StoredField> fields) {
    return fields.stream().map(field -> field.type).collect(toList());
  }

  static void writeAll(RecordConsumer out, List<StoredField> fields, Tuple values)
      throws IOException {
    Fields.checkWidth(values, fields.size());
    for (int i = 0; i < values.size(); i++) {
      fields.get(i).write(out, i, values.get(i));
    }
  }

  private static StoredField of(String name, FieldSchema field, ParquetOptions options) {
    PigType type = PigType.of(field);
    switch (type) {
      case BOOLEAN:
        return new StoredField(
            optional(BOOLEAN).named(name), (out, value) -> out.addBoolean((Boolean) value));
      case INT:
        return new StoredField(
            optional(INT32).named(name),
            (out, value) -> out.addInteger(Numbers.fit(value, type).intValue()));
      case LONG:
        return new StoredField(
            optional(INT64).named(name),
            (out, value) -> out.addLong(Numbers.fit(value, type).longValue()));
      case FLOAT:
        return new StoredField(
            optional(FLOAT).named(name),
            (out, value) -> out.addFloat(Numbers.fit(value, type).floatValue()));
      case DOUBLE:
        return new StoredField(
            optional(DOUBLE).named(name),
            (out, value) -> out.addDouble(Numbers.fit(value, type).doubleValue()));
      case BIGINTEGER:
        return decimal(name, 0);
      case BIGDECIMAL:
        return decimal(name, options.scale);
      case CHARARRAY:
        return text(optional(BINARY), name);
      case DATETIME:
        if (options.writesInt96) {
          return new StoredField(
              optional(PrimitiveType.PrimitiveTypeName.INT96).named(name),
              (out, value) -> out.addBinary(Int96.of((DateTime) value)));
        }
        return new StoredField(
            optional(INT64).as(timestampType(true, TimeUnit.MILLIS)).named(name),
            (out, value) -> out.addLong(((DateTime) value).getMillis()));
      case TUPLE:
        return tuple(name, ofColumns(field.schema, "the tuple " + name, options));
      case BAG:
        return bag(
            name, tuple("element", ofColumns(Schemas.columns(field), "the bag " + name, options)));
      case MAP:
        return map(name, of("value", Schemas.values(field), options));
      default:
        // An untyped field may hold anything, which goes as the text that Pig's casts read.
        return new StoredField(
            optional(BINARY).named(name),
            (out, value) -> out.addBinary(Binary.fromReusedByteArray(DataType.toBytes(value))));
    }
  }

  private static StoredField text(Types.PrimitiveBuilder<PrimitiveType> binary, String name) {
    return new StoredField(
        binary.as(stringType()).named(name),
        (out, value) -> {
          if (!Bytes.isUnicode(value.toString())) {
            throw new IllegalArgumentException(
                ValueText.of(value) + " has half of a surrogate pair");
          }
          out.addBinary(Binary.fromString(value.toString()));
        });
  }

  private static StoredField decimal(String name, int scale) {
    return new StoredField(
        optional(FIXED_LEN_BYTE_ARRAY)
            .length(DECIMAL_BYTES)
            .as(decimalType(scale, DIGITS))
            .named(name),
        (out, value) -> {
          BigDecimal exact =
              ((BigDecimal) Numbers.fit(value, PigType.BIGDECIMAL)).stripTrailingZeros();
          if (exact.scale() > scale
              || (exact.signum() != 0
                  && exact.precision() - (long) exact.scale() > DIGITS - scale)) {
            throw new IllegalArgumentException(
                ValueText.of(value)
                    + " does not fit Parquet's DECIMAL("
                    + DIGITS
                    + ", "
                    + scale
                    + "). Round it with ROUND_TO, or give a bigdecimal other places with the option 'scale=N'");
          }
          byte[] digits = exact.movePointRight(scale).toBigIntegerExact().toByteArray();
          byte[] padded = new byte[DECIMAL_BYTES];
          Arrays.fill(padded, (byte) (exact.signum() < 0 ? -1 : 0));
          System.arraycopy(digits, 0, padded, DECIMAL_BYTES - digits.length, digits.length);
          out.addBinary(Binary.fromConstantByteArray(padded));
        });
  }

  private static StoredField tuple(String name, List<StoredField> fields) {
    return new StoredField(
        new GroupType(Type.Repetition.OPTIONAL, name, types(fields)),
        (out, value) -> {
          out.startGroup();
          writeAll(out, fields, (Tuple) value);
          out.endGroup();
        });
  }

  private static StoredField bag(String name, StoredField row) {
    List<StoredField> fields = Collections.singletonList(row);
    return new StoredField(
        Types.optionalList().element(row.type).named(name),
        (out, value) ->
            repeat(
                out,
                "list",
                fields,
                Values.rows((DataBag) value),
                each -> Values.tuple(each instanceof NullRow ? null : (Object) each)));
  }

  private static StoredField map(String name, StoredField values) {
    StoredField keys = text(Types.required(BINARY), "key");
    List<StoredField> fields = Arrays.asList(keys, values);
    return new StoredField(
        Types.optionalMap().key(keys.type).value(values.type).named(name),
        (out, value) ->
            repeat(
                out,
                "key_value",
                fields,
                ((Map<?, ?>) value).entrySet(),
                entry ->
                    Values.tuple(
                        requireNonNull(entry.getKey(), "a map has a null key"), entry.getValue())));
  }

  private static <T> void repeat(
      RecordConsumer out,
      String name,
      List<StoredField> fields,
      Iterable<T> items,
      Function<T, Tuple> values)
      throws IOException {
    out.startGroup();
    Iterator<T> each = items.iterator();
    if (each.hasNext()) {
      out.startField(name, 0);
      while (each.hasNext()) {
        out.startGroup();
        writeAll(out, fields, values.apply(each.next()));
        out.endGroup();
      }
      out.endField(name, 0);
    }
    out.endGroup();
  }
}
