package dev.pigsmith.storage.internal.parquet;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.values.NameMatch;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation.ListLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapKeyValueTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapLogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * The Pig schema of one file's types, with the older layouts of lists that Parquet's specification
 * names. Its fields have the file's own names, which need not be legal aliases.
 */
final class PigSchemas {
  final HybridCalendar calendar;

  /** The aliases that parquet-pig has kept in the footer, by the names of their fields. */
  final Map<String, String> keptAliases = new HashMap<>();

  final Schema columns;
  private final boolean isFromParquetPig;

  PigSchemas(MessageType file, Map<String, String> footer) {
    calendar = new HybridCalendar(footer, file.getName());
    String kept = footer.get("pig.schema");
    isFromParquetPig = kept != null;
    columns = of(file);
    if (kept != null) {
      follow(columns, Schemas.parse(kept));
    }
  }

  /**
   * Makes a file's own schema follow the kept one, in its aliases and in the text that the first
   * versions stored as mere bytes.
   */
  private void follow(@Nullable Schema own, @Nullable Schema kept) {
    for (int i = 0;
        own != null && kept != null && own.size() == kept.size() && i < own.size();
        i++) {
      FieldSchema field = own.getFields().get(i);
      FieldSchema model = kept.getFields().get(i);
      // Pig's parser makes up a name for a field that has none.
      if (field.alias != null
          && model.alias != null
          && !model.alias.matches("(val|tuple|bag|map)_\\d+")) {
        keptAliases.putIfAbsent(field.alias, model.alias);
      }
      if (field.type == DataType.BYTEARRAY && model.type == DataType.CHARARRAY) {
        field.type = DataType.CHARARRAY;
      }
      follow(field.schema, model.schema);
    }
  }

  private Schema of(GroupType group) {
    Schema schema = new Schema();
    group.getFields().forEach(field -> schema.add(Schemas.named(field.getName(), ofField(field))));
    return schema;
  }

  static List<String> names(GroupType group) {
    return group.getFields().stream().map(Type::getName).collect(toList());
  }

  FieldSchema ofField(Type field) {
    return field.isRepetition(Type.Repetition.REPEATED) ? bagOf(field) : ofValue(field);
  }

  /** Of one value, though the field may be repeated. */
  FieldSchema ofValue(Type type) {
    if (type.isPrimitive()) {
      return Schemas.field(null, Primitive.of(type.asPrimitiveType(), calendar).type.code());
    }
    GroupType group = type.asGroupType();
    if (isList(group)) {
      return bagOf(
          wrapsElements(group) ? group.getType(0).asGroupType().getType(0) : group.getType(0));
    }
    if (isMap(group)) {
      GroupType entry = group.getType(0).asGroupType();
      FieldSchema values = entry.getFieldCount() > 1 ? ofField(entry.getType(1)) : null;
      return Schemas.mapOf(values);
    }
    return Schemas.tuple(null, of(group));
  }

  private FieldSchema bagOf(Type element) {
    FieldSchema value = ofValue(element);
    return Schemas.bag(
        null,
        value.type == DataType.TUPLE ? value.schema : new Schema(Schemas.named("value", value)));
  }

  static boolean isList(GroupType group) {
    return group.getLogicalTypeAnnotation() instanceof ListLogicalTypeAnnotation;
  }

  static boolean isMap(GroupType group) {
    return group.getLogicalTypeAnnotation() instanceof MapLogicalTypeAnnotation
        || group.getLogicalTypeAnnotation() instanceof MapKeyValueTypeAnnotation;
  }

  /** Whether a list has today's three levels. In older ones the repeated field is the element. */
  boolean wrapsElements(GroupType list) {
    Type repeated = list.getType(0);
    return !repeated.isPrimitive()
        && repeated.asGroupType().getFieldCount() == 1
        && !repeated.asGroupType().getType(0).isRepetition(Type.Repetition.REPEATED)
        && (!isFromParquetPig || repeated.getName().equals("list"))
        && !repeated.getName().equals("array")
        && !repeated.getName().equals(list.getName() + "_tuple");
  }

  /** Returns the place among a file's names of each of a table's, or -1. */
  static int[] places(List<String> ofTable, List<String> ofFile) {
    Set<String> seen = new HashSet<>();
    for (String name : ofFile) {
      if (!seen.add(name)) {
        throw new IllegalArgumentException("it has two fields named " + name);
      }
    }
    return new NameMatch(ofTable, ofFile).positions;
  }
}
