package dev.pigsmith.hive.internal.types;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaBooleanObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaByteObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaDateObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaDoubleObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaFloatObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaIntObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaLongObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaShortObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaStringObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaTimestampObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableBinaryObjectInspector;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.values.Fields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** The type mapping from Pig to Hive. {@link ToHive} converts the values. */
public final class HiveTypes {

  /** Pig's keys are text, so a map from Hive names its values after the type that its keys had. */
  private static final Map<String, ObjectInspector> KEYS_BY_ALIAS =
      Stream.<ObjectInspector>of(
              javaByteObjectInspector,
              javaShortObjectInspector,
              javaIntObjectInspector,
              javaLongObjectInspector,
              javaFloatObjectInspector,
              javaDoubleObjectInspector,
              javaBooleanObjectInspector,
              javaDateObjectInspector,
              javaTimestampObjectInspector,
              decimal(Decimals.USUAL))
          .collect(toMap(HiveTypes::aliasFor, type -> type));

  private static final String STRUCT = "struct";

  private static final ObjectInspector LONGEST_VARCHAR =
      PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(
          TypeInfoFactory.getVarcharTypeInfo(HiveVarchar.MAX_VARCHAR_LENGTH));

  private HiveTypes() {}

  static String aliasFor(ObjectInspector keys) {
    return "by_" + keys.getTypeName().replaceFirst("\\(.*", "");
  }

  /** Returns a map field that remembers the type of its keys, unless that is text. */
  static FieldSchema mapField(ObjectInspector keys, FieldSchema values) {
    FieldSchema map = Schemas.map(null, values);
    map.schema.getFields().get(0).alias =
        KEYS_BY_ALIAS.containsKey(aliasFor(keys)) ? aliasFor(keys) : null;
    return map;
  }

  /** Returns the name of a type of keys that a map remembers, or else an empty name. */
  static String nameOfKeys(ObjectInspector keys) {
    return KEYS_BY_ALIAS.containsKey(aliasFor(keys))
        ? keys.getTypeName().replaceFirst("\\(.*", "")
        : "";
  }

  /**
   * Returns a bag field for an array. Its tuple's alias marks an array of structs with one field,
   * which would otherwise return to Hive as an array of that field.
   */
  static FieldSchema bagField(ObjectInspector elements, Schema columns) {
    FieldSchema bag = Schemas.bag(null, columns);
    if (elements instanceof StructObjectInspector && columns.size() == 1) {
      bag.schema.getFields().get(0).alias = STRUCT;
    }
    return bag;
  }

  static boolean holdsStructs(FieldSchema bag) {
    return Schemas.columns(bag) != null && STRUCT.equals(bag.schema.getFields().get(0).alias);
  }

  /**
   * Makes each map in these fields one with text keys, for a Pig function, which may add any key.
   */
  public static void forgetKeyTypes(Schema fields) {
    for (FieldSchema field : fields.getFields()) {
      if (field.schema != null) {
        forgetKeyTypes(field.schema);
        if (field.type == DataType.MAP) {
          Schemas.values(field).alias = null;
        }
      }
    }
  }

  /**
   * The Hive type of a field, in which whatever is untyped is text.
   *
   * @param decimals the type of its decimals, or null for one that suits most values
   */
  public static ObjectInspector of(FieldSchema field, @Nullable DecimalTypeInfo decimals) {
    return of(field, decimals, javaStringObjectInspector);
  }

  public static ObjectInspector of(
      FieldSchema field, @Nullable DecimalTypeInfo decimals, ObjectInspector untyped) {
    if (field instanceof ExactField) {
      return ((ExactField) field).hiveType();
    }
    switch (field.type) {
      case DataType.BOOLEAN:
        return javaBooleanObjectInspector;
      case DataType.INTEGER:
        return javaIntObjectInspector;
      case DataType.LONG:
        return javaLongObjectInspector;
      case DataType.FLOAT:
        return javaFloatObjectInspector;
      case DataType.DOUBLE:
        return javaDoubleObjectInspector;
      case DataType.BIGINTEGER:
        return decimal(decimals == null ? Decimals.WHOLE : decimals);
      case DataType.BIGDECIMAL:
        return decimal(decimals == null ? Decimals.USUAL : decimals);
      case DataType.DATETIME:
        return javaTimestampObjectInspector;
      case DataType.TUPLE:
        return Fields.areDeclaredIn(field)
            ? struct(field.schema, decimals, untyped)
            : array(untyped);
      case DataType.BAG:
        return holdsStructs(field)
            ? array(struct(requireNonNull(Schemas.columns(field)), decimals, untyped))
            : array(of(Schemas.element(field), decimals, untyped));
      case DataType.MAP:
        FieldSchema values = Schemas.values(field);
        return map(
            KEYS_BY_ALIAS.getOrDefault(String.valueOf(values.alias), javaStringObjectInspector),
            of(values, decimals, untyped));
      case DataType.CHARARRAY:
        return javaStringObjectInspector;
      default:
        return untyped;
    }
  }

  /** The types in which a field can reach a function, the nearest first. */
  public static List<ObjectInspector> choices(FieldSchema field) {
    List<ObjectInspector> choices = new ArrayList<>();
    choices.add(of(field, null));
    Schema columns = Schemas.columns(field);
    if (field instanceof ExactField) {
      return choices;
    } else if (Schemas.isUntyped(field)) {
      Collections.addAll(
          choices,
          writableBinaryObjectInspector,
          javaDoubleObjectInspector,
          javaLongObjectInspector,
          javaIntObjectInspector,
          javaBooleanObjectInspector,
          javaTimestampObjectInspector,
          array(javaStringObjectInspector),
          map(javaStringObjectInspector, javaStringObjectInspector));
    } else if (field.type == DataType.INTEGER || field.type == DataType.LONG) {
      Collections.addAll(
          choices,
          field.type == DataType.LONG ? javaIntObjectInspector : javaLongObjectInspector,
          javaDoubleObjectInspector,
          javaShortObjectInspector,
          javaByteObjectInspector);
    } else if (field.type == DataType.FLOAT) {
      choices.add(javaDoubleObjectInspector);
    } else if (field.type == DataType.DATETIME) {
      choices.add(javaDateObjectInspector);
    } else if (field.type == DataType.CHARARRAY) {
      choices.add(LONGEST_VARCHAR);
    } else if (field.type == DataType.MAP) {
      MapObjectInspector nearest = (MapObjectInspector) choices.get(0);
      Stream.of(
              javaStringObjectInspector,
              javaIntObjectInspector,
              javaLongObjectInspector,
              javaDoubleObjectInspector)
          .forEach(keys -> choices.add(map(keys, nearest.getMapValueObjectInspector())));
      choices(Schemas.values(field))
          .forEach(values -> choices.add(map(nearest.getMapKeyObjectInspector(), values)));
    } else if (field.type == DataType.BAG && Schemas.element(field).type != DataType.TUPLE) {
      if (columns != null) {
        choices.add(array(struct(columns, null, javaStringObjectInspector)));
      }
      choices(Schemas.element(field)).forEach(element -> choices.add(array(element)));
    }
    return choices.stream().distinct().collect(toList());
  }

  public static boolean holdsDecimals(FieldSchema field) {
    return field.type == DataType.BIGDECIMAL
        || field.type == DataType.BIGINTEGER
        || (field.schema != null
            && field.schema.getFields().stream().anyMatch(HiveTypes::holdsDecimals));
  }

  private static StructObjectInspector struct(
      Schema fields, @Nullable DecimalTypeInfo decimals, ObjectInspector untyped) {
    List<String> names = new ArrayList<>();
    List<ObjectInspector> types = new ArrayList<>();
    for (FieldSchema field : fields.getFields()) {
      // Hive's names ignore case and have no "::".
      String name = String.valueOf(field.alias).replaceFirst(".*::", "").toLowerCase(Locale.ROOT);
      if (field.alias == null || names.contains(name)) {
        name = "col" + (names.size() + 1);
      }
      while (names.contains(name)) {
        name += "_";
      }
      names.add(name);
      types.add(of(field, decimals, untyped));
    }
    return ObjectInspectorFactory.getStandardStructObjectInspector(names, types);
  }

  private static ObjectInspector decimal(DecimalTypeInfo type) {
    return PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(type);
  }

  private static ObjectInspector array(ObjectInspector element) {
    return ObjectInspectorFactory.getStandardListObjectInspector(element);
  }

  private static ObjectInspector map(ObjectInspector keys, ObjectInspector values) {
    return ObjectInspectorFactory.getStandardMapObjectInspector(keys, values);
  }
}
