package dev.pigsmith.hive.internal.types;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.Numbers;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.Fields;
import dev.pigsmith.udf.values.Scalars;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector.Category;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.io.BytesWritable;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Converts Pig's values to the types that {@link HiveTypes} gives for their field. */
public final class ToHive {

  private static final List<Class<?>> SHARED =
      Arrays.asList(
          Boolean.class, Integer.class, Long.class, Float.class, Double.class, String.class);

  private final Caster caster;
  private final int argument;
  private final int column;
  private final boolean isArgument;

  private ToHive(Caster caster, int argument, int column, boolean isArgument) {
    this.column = column;
    this.caster = caster;
    this.argument = argument;
    this.isArgument = isArgument;
  }

  public static Conversion argument(
      FieldSchema field, ObjectInspector type, Caster caster, int argument, int column) {
    return new ToHive(caster, argument, column, true).conversion(field, type);
  }

  /** As for an argument, but a decimal is rounded to the places that its column has. */
  public static Conversion result(FieldSchema field, ObjectInspector type, Caster caster) {
    return new ToHive(caster, 0, -1, false).conversion(field, type);
  }

  /** The Java class that this type has in both Pig and Hive, if it has one. */
  public static @Nullable Class<?> sharedClass(ObjectInspector type) {
    Class<?> hives =
        type instanceof PrimitiveObjectInspector
                && !((PrimitiveObjectInspector) type).preferWritable()
            ? ((PrimitiveObjectInspector) type).getJavaPrimitiveClass()
            : null;
    return SHARED.contains(hives) ? hives : null;
  }

  private Conversion conversion(FieldSchema field, ObjectInspector type) {
    switch (type.getCategory()) {
      case LIST:
        return array(field, ((ListObjectInspector) type).getListElementObjectInspector());
      case MAP:
        return map(field, (MapObjectInspector) type);
      case STRUCT:
        return struct(field.schema, (StructObjectInspector) type);
      default:
        return primitive((PrimitiveObjectInspector) type);
    }
  }

  private Conversion primitive(PrimitiveObjectInspector type) {
    Conversion toJava = toJava(type);
    if (!type.preferWritable() || type.getPrimitiveCategory() == PrimitiveCategory.BINARY) {
      return toJava;
    }
    PrimitiveObjectInspector java =
        PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(type.getTypeInfo());
    Conversion toWritable =
        value ->
            value instanceof String
                ? new EncodedString((String) value)
                : java.getPrimitiveWritableObject(value);
    return value -> toWritable.of(toJava.ofPresent(value));
  }

  private Conversion toJava(PrimitiveObjectInspector type) {
    switch (type.getPrimitiveCategory()) {
      case VOID:
        return value -> null;
      case BYTE:
        return from(Integer.class, value -> (byte) narrow((Integer) value, Byte.SIZE, type));
      case SHORT:
        return from(Integer.class, value -> (short) narrow((Integer) value, Short.SIZE, type));
      case VARCHAR:
        return from(String.class, value -> varchar((String) value));
      case DECIMAL:
        DecimalTypeInfo digits = (DecimalTypeInfo) type.getTypeInfo();
        return from(BigDecimal.class, value -> decimal((BigDecimal) value, digits));
      case TIMESTAMP:
        return from(DateTime.class, value -> HiveTimes.timestamp((DateTime) value));
      case DATE:
        return from(DateTime.class, value -> HiveTimes.date((DateTime) value));
      case BINARY:
        // Some of Hive's own functions take nothing else, whatever the inspector says.
        return from(DataByteArray.class, value -> new BytesWritable(((DataByteArray) value).get()));
      default:
        Class<?> shared = type.getJavaPrimitiveClass();
        return value -> value.getClass() == shared ? value : cast(value, shared);
    }
  }

  private HiveDecimal decimal(BigDecimal value, DecimalTypeInfo type) {
    return Decimals.toHive(isArgument ? value : Decimals.roundToScale(value, type), type);
  }

  private static HiveVarchar varchar(String text) {
    if (text.codePointCount(0, text.length()) > HiveVarchar.MAX_VARCHAR_LENGTH) {
      throw new IllegalArgumentException(ValueText.of(text) + " is too long for Hive's varchar");
    }
    return new HiveVarchar(text, HiveVarchar.MAX_VARCHAR_LENGTH);
  }

  private static int narrow(int value, int bits, ObjectInspector type) {
    if (value >> (bits - 1) != value >> (Integer.SIZE - 1)) {
      throw new IllegalArgumentException(value + " does not fit Hive's " + type.getTypeName());
    }
    return value;
  }

  private Conversion from(Class<?> pigClass, Conversion rest) {
    return value -> rest.of(pigClass.isInstance(value) ? value : cast(value, pigClass));
  }

  private @Nullable Object cast(Object value, Class<?> pigClass) throws IOException {
    if (isArgument && DataType.isComplex(value)) {
      throw new IllegalArgumentException(
          ValueText.of(value)
              + " has no declared type, so Hive cannot be told what it is. Declare it with AS, or give the Hive function that makes it its constants in DEFINE");
    }
    if (value instanceof Number && Number.class.isAssignableFrom(pigClass)) {
      return Numbers.fit(value, PigType.of(pigClass));
    }
    Object cast = caster.cast(argument, column, value, pigClass);
    // A function such as size takes an array or a map, and an untyped field may hold either.
    if (cast == null
        && isArgument
        && DataType.isComplex(PigType.of(pigClass).code())
        && !value.toString().isEmpty()) {
      throw new IllegalArgumentException(
          ValueText.of(value)
              + " is untyped, and is not the "
              + PigType.of(pigClass)
              + " that this call takes it for. Cast it to its own type");
    }
    return cast;
  }

  /** Whether a key's text and the key that Hive gets for it are different numbers or spellings. */
  private static boolean changes(String text, @Nullable Object key) {
    if (key instanceof Float || key instanceof Double) {
      return Numbers.isFinite((Number) key)
          && new BigDecimal(text.trim()).compareTo(new BigDecimal(key.toString())) != 0;
    }
    return !text.equals(String.valueOf(key));
  }

  private Conversion array(FieldSchema field, ObjectInspector elementType) {
    if (field.type == DataType.TUPLE) {
      Conversion element = conversion(Schemas.untyped(), elementType);
      return from(Tuple.class, tuple -> each(((Tuple) tuple).getAll(), element));
    }
    FieldSchema member = Schemas.element(field);
    Schema columns = Schemas.columns(field);
    boolean rowIsStruct =
        columns != null
            && elementType.getCategory() == Category.STRUCT
            && (columns.size() > 1
                || member.type != DataType.TUPLE
                || HiveTypes.holdsStructs(field));
    Conversion element =
        conversion(rowIsStruct ? Schemas.tuple(null, columns) : member, elementType);
    Conversion row = rowIsStruct ? element : tuple -> element.of(only((Tuple) tuple));
    return from(DataBag.class, bag -> each(Values.rows((DataBag) bag), row));
  }

  private static List<@Nullable Object> each(Iterable<?> values, Conversion conversion)
      throws IOException {
    List<@Nullable Object> converted = new ArrayList<>();
    for (Object value : values) {
      converted.add(conversion.of(value));
    }
    return converted;
  }

  private static @Nullable Object only(Tuple row) {
    Fields.checkWidth(row, 1);
    return Fields.at(row, 0);
  }

  private Conversion struct(Schema fields, StructObjectInspector type) {
    Conversion[] members = new Conversion[fields.size()];
    for (int i = 0; i < members.length; i++) {
      ObjectInspector member = type.getAllStructFieldRefs().get(i).getFieldObjectInspector();
      members[i] = conversion(fields.getFields().get(i), member);
    }
    return from(
        Tuple.class,
        value -> {
          Tuple tuple = (Tuple) value;
          Fields.checkWidth(tuple, members.length);
          List<@Nullable Object> struct = new ArrayList<>(members.length);
          for (int i = 0; i < members.length; i++) {
            struct.add(members[i].of(Fields.at(tuple, i)));
          }
          return struct;
        });
  }

  private Conversion map(FieldSchema field, MapObjectInspector type) {
    PigType keyType = PigType.of(FromHive.of(type.getMapKeyObjectInspector()).field);
    Conversion keys = conversion(Schemas.untyped(), type.getMapKeyObjectInspector());
    Conversion values = conversion(Schemas.values(field), type.getMapValueObjectInspector());
    return from(
        Map.class,
        value -> {
          Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
          for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
            String text = entry.getKey().toString();
            Object key = Scalars.parse(text, keyType);
            // Such a key was never a number. Its map has met one whose keys were, as in a UNION.
            if (keyType.isNumeric() && keyType != PigType.BIGDECIMAL && changes(text, key)) {
              throw new IllegalArgumentException(
                  "the key "
                      + ValueText.of(text)
                      + " would change, since Hive takes this map with keys of the type "
                      + keyType);
            }
            map.put(keys.of(key), values.of(entry.getValue()));
          }
          if (map.size() < ((Map<?, ?>) value).size()) {
            throw new IllegalArgumentException(
                "two keys of " + ValueText.of(value) + " are the same " + keyType);
          }
          return map;
        });
  }
}
