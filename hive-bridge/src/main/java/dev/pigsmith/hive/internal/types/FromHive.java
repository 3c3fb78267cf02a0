package dev.pigsmith.hive.internal.types;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang.reflect.FieldUtils;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ReflectionStructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;
import org.apache.hadoop.io.Text;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * The type mapping from Hive to Pig: the field that a Hive type becomes, and the conversion of its
 * values. A converted value shares nothing with Hive's, which Hive reuses.
 */
public final class FromHive {
  public final FieldSchema field;
  public final Conversion conversion;

  private FromHive(FieldSchema field, Conversion conversion) {
    this.field = field;
    this.conversion = conversion;
  }

  public static FromHive of(ObjectInspector type) {
    switch (type.getCategory()) {
      case PRIMITIVE:
        return primitive((PrimitiveObjectInspector) type);
      case LIST:
        return array((ListObjectInspector) type);
      case MAP:
        return map((MapObjectInspector) type);
      case STRUCT:
        return struct((StructObjectInspector) type);
      default:
        return union((UnionObjectInspector) type);
    }
  }

  /** As a row of a bag: a struct is the row, and anything else is its one column. */
  public FromHive asRow(@Nullable String column) {
    if (field.type != DataType.TUPLE) {
      Schema columns = new Schema(Schemas.named(column, field));
      return row(columns, value -> Values.tuple(conversion.of(value)));
    }
    return row(field.schema, conversion);
  }

  private static FromHive row(Schema columns, Conversion present) {
    return new FromHive(
        Schemas.tuple(null, columns),
        new Conversion() {
          @Override
          public @Nullable Object ofPresent(Object value) throws IOException {
            return present.ofPresent(value);
          }

          @Override
          public @Nullable Object of(@Nullable Object value) throws IOException {
            return value == null ? Values.tuple(new Object[columns.size()]) : ofPresent(value);
          }
        });
  }

  private static @Nullable Object text(Object value, PrimitiveObjectInspector type) {
    return value instanceof Text
        ? EncodedString.decode((Text) value)
        : type.getPrimitiveJavaObject(value);
  }

  private static FromHive primitive(PrimitiveObjectInspector type) {
    // By name, because Hive 2 lacks some of the constants.
    switch (type.getPrimitiveCategory().name()) {
      case "VOID":
        return atom(DataType.BYTEARRAY, value -> null);
      case "BOOLEAN":
        return atom(DataType.BOOLEAN, type::getPrimitiveJavaObject);
      case "BYTE":
      case "SHORT":
        return atom(DataType.INTEGER, type, value -> ((Number) value).intValue());
      case "INT":
        return atom(DataType.INTEGER, type::getPrimitiveJavaObject);
      case "LONG":
        return atom(DataType.LONG, type::getPrimitiveJavaObject);
      case "FLOAT":
        return atom(DataType.FLOAT, type::getPrimitiveJavaObject);
      case "DOUBLE":
        return atom(DataType.DOUBLE, type::getPrimitiveJavaObject);
      case "DECIMAL":
        return atom(DataType.BIGDECIMAL, value -> Decimals.toPig(value, type));
      case "DATE":
      case "TIMESTAMP":
      case "TIMESTAMPLOCALTZ":
        return atom(DataType.DATETIME, type, HiveTimes::toPig);
      case "BINARY":
        return atom(DataType.BYTEARRAY, type, v -> new DataByteArray(((byte[]) v).clone()));
      case "STRING":
        return atom(DataType.CHARARRAY, value -> text(value, type));
      case "CHAR":
        return atom(DataType.CHARARRAY, type, value -> ((HiveChar) value).getStrippedValue());
      default:
        return atom(DataType.CHARARRAY, type, Object::toString);
    }
  }

  private static FromHive atom(byte type, Conversion conversion) {
    return new FromHive(Schemas.field(null, type), conversion);
  }

  private static FromHive atom(byte type, PrimitiveObjectInspector hive, Conversion fromJava) {
    return atom(type, value -> fromJava.of(hive.getPrimitiveJavaObject(value)));
  }

  private static FromHive array(ListObjectInspector type) {
    FromHive row = of(type.getListElementObjectInspector()).asRow(null);
    return new FromHive(
        HiveTypes.bagField(type.getListElementObjectInspector(), row.field.schema),
        value -> {
          List<?> elements = type.getList(value);
          if (elements == null) {
            return null;
          }
          List<Tuple> rows = new ArrayList<>(elements.size());
          for (Object element : elements) {
            rows.add((Tuple) row.conversion.of(element));
          }
          return Values.bagOf(rows);
        });
  }

  private static FromHive map(MapObjectInspector type) {
    FromHive keys = of(type.getMapKeyObjectInspector());
    FromHive values = of(type.getMapValueObjectInspector());
    return new FromHive(
        HiveTypes.mapField(type.getMapKeyObjectInspector(), values.field),
        value -> {
          Map<?, ?> entries = type.getMap(value);
          if (entries == null) {
            return null;
          }
          Map<String, @Nullable Object> map = new LinkedHashMap<>();
          for (Map.Entry<?, ?> entry : entries.entrySet()) {
            map.put(
                key(keys.conversion.of(entry.getKey())), values.conversion.of(entry.getValue()));
          }
          if (map.size() < entries.size()) {
            throw new IllegalArgumentException("two keys of a map are the same as text");
          }
          return map;
        });
  }

  private static String key(@Nullable Object key) {
    if (key == null) {
      throw new IllegalArgumentException("a map has a null key, and Pig's keys are text");
    }
    return key instanceof BigDecimal ? ((BigDecimal) key).toPlainString() : key.toString();
  }

  private static FromHive struct(StructObjectInspector type) {
    // Hive takes any class that it does not know for a struct of its fields.
    String javaClass =
        type instanceof ReflectionStructObjectInspector ? classOf(type).getName() : null;
    if (javaClass != null
        && (type.getAllStructFieldRefs().isEmpty() || javaClass.startsWith("java."))) {
      throw new IllegalArgumentException(
          "Its result holds a "
              + javaClass
              + ", for which this Hive has no type. Return one of Hive's Writables, or a List or a Map with its type arguments.");
    }
    StructField[] members = type.getAllStructFieldRefs().toArray(new StructField[0]);
    Conversion[] conversions = new Conversion[members.length];
    Schema fields = new Schema();
    for (int i = 0; i < members.length; i++) {
      FromHive member = of(members[i].getFieldObjectInspector());
      conversions[i] = member.conversion;
      fields.add(Schemas.named(members[i].getFieldName(), member.field));
    }
    return new FromHive(
        Schemas.tuple(null, fields),
        value -> {
          List<@Nullable Object> values = new ArrayList<>(members.length);
          for (int i = 0; i < members.length; i++) {
            values.add(conversions[i].of(type.getStructFieldData(value, members[i])));
          }
          return Values.tupleOf(values);
        });
  }

  private static Class<?> classOf(StructObjectInspector reflected) {
    try {
      return (Class<?>) FieldUtils.readField(reflected, "objectClass", true);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Hive does not show the class of a struct.", e);
    }
  }

  private static FromHive union(UnionObjectInspector type) {
    List<FromHive> choices =
        type.getObjectInspectors().stream().map(FromHive::of).collect(toList());
    Schema fields = new Schema(Schemas.field("tag", DataType.INTEGER));
    fields.add(Schemas.field("value", DataType.BYTEARRAY));
    return new FromHive(
        Schemas.tuple(null, fields),
        value -> {
          int tag = type.getTag(value);
          return Values.tuple(tag, choices.get(tag).conversion.of(type.getField(value)));
        });
  }
}
