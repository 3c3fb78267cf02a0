package dev.pigsmith.hive.internal.types;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaDateObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableBinaryObjectInspector;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.access.ValueLabels;
import dev.pigsmith.udf.values.Fields;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * A field whose values an earlier Hive function gave as a date or as binary. Pig's own type would
 * make them a timestamp or text in the next function.
 */
public final class ExactField extends FieldSchema {
  private static final long serialVersionUID = 1L;
  public static final String DATE = "date";
  private static final String BINARY = "binary";

  private ExactField(FieldSchema field) {
    super(field.alias, field.type);
  }

  ObjectInspector hiveType() {
    return type == DataType.DATETIME ? javaDateObjectInspector : writableBinaryObjectInspector;
  }

  /**
   * Returns "date", "binary" or an empty name for each primitive in a type. A map's key has the
   * name of its type, unless that is text.
   */
  public static List<String> namesIn(ObjectInspector type) {
    List<String> names = new ArrayList<>();
    if (type instanceof ListObjectInspector) {
      names.addAll(namesIn(((ListObjectInspector) type).getListElementObjectInspector()));
    } else if (type instanceof MapObjectInspector) {
      names.add(HiveTypes.nameOfKeys(((MapObjectInspector) type).getMapKeyObjectInspector()));
      names.addAll(namesIn(((MapObjectInspector) type).getMapValueObjectInspector()));
    } else if (type instanceof StructObjectInspector) {
      ((StructObjectInspector) type)
          .getAllStructFieldRefs()
          .forEach(field -> names.addAll(namesIn(field.getFieldObjectInspector())));
    } else {
      String name = type.getTypeName();
      names.add(name.equals(DATE) || name.equals(BINARY) ? name : "");
    }
    return names;
  }

  /**
   * Returns the arguments with such fields where the names ask for them, or null if none does.
   *
   * @throws IllegalArgumentException if a value may have another type in Hive than can be known
   */
  public static @Nullable Schema in(Schema arguments, List<String> names) {
    int leaves =
        arguments.getFields().stream()
            .mapToInt(field -> namesIn(HiveTypes.of(field, null)).size())
            .sum();
    if (leaves != names.size()) {
      if (names.contains(ValueLabels.LOST)) {
        throw new IllegalArgumentException(
            "Pig has lost the fields of an argument that holds a date, binary or a map from Hive, as it does where UNION ONSCHEMA adds a null. Call the function before that, or give each input the column");
      }
      return null;
    }
    Schema exact = in(arguments, names.iterator());
    return names.contains(DATE) || names.contains(BINARY) ? exact : null;
  }

  private static Schema in(Schema fields, Iterator<String> names) {
    Schema exact = new Schema();
    for (FieldSchema field : fields.getFields()) {
      FieldSchema copy = Schemas.named(field.alias, field);
      String keys = field.type == DataType.MAP && names.hasNext() ? names.next() : "";
      if (keys.equals(ValueLabels.MIXED)) {
        throw new IllegalArgumentException(
            "a map whose keys had a type in Hive has met another map, as in a UNION or ?:, so Hive cannot be told the type of the keys. Call the function on each of them before they meet");
      }
      if (Fields.areDeclaredIn(field)) {
        copy.schema = in(field.schema, names);
        if (keys.equals(DATE)) {
          Schemas.values(copy).alias = HiveTypes.aliasFor(javaDateObjectInspector);
        }
      } else if (names.hasNext() && isHeldBy(names.next(), field)) {
        copy = new ExactField(field);
      }
      exact.add(copy);
    }
    return exact;
  }

  /** Binary is in a chararray where Pig has {@linkplain BinaryAsText planned for text}. */
  private static boolean isHeldBy(String name, FieldSchema field) {
    return name.equals(DATE)
        ? field.type == DataType.DATETIME
        : name.equals(BINARY)
            && (field.type == DataType.BYTEARRAY || field.type == DataType.CHARARRAY);
  }
}
