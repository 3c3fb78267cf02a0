package dev.pigsmith.hive.internal.types;

import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.BytesWritable;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Values that stand in for the literals which Pig hides while it plans. */
public final class Placeholders {
  private static final int AES_KEY_LENGTH = 16;

  private Placeholders() {}

  /** A value for each type. Different trials give different values. */
  public static List<@Nullable Object> of(ObjectInspector[] types, int trial, int arrayLength) {
    List<@Nullable Object> values = new ArrayList<>();
    for (ObjectInspector type : types) {
      values.add(of(type, trial, "c" + trial + "_" + values.size(), arrayLength));
    }
    return values;
  }

  private static @Nullable Object of(
      ObjectInspector type, int trial, String text, int arrayLength) {
    if (type instanceof ListObjectInspector) {
      ObjectInspector element = ((ListObjectInspector) type).getListElementObjectInspector();
      return IntStream.range(0, arrayLength)
          .mapToObj(i -> of(element, trial, text + "_" + i, 1))
          .collect(toList());
    }
    if (type instanceof MapObjectInspector) {
      ObjectInspector values = ((MapObjectInspector) type).getMapValueObjectInspector();
      return Collections.singletonMap(
          of(((MapObjectInspector) type).getMapKeyObjectInspector(), trial, text, 1),
          of(values, trial, text, 1));
    }
    if (type instanceof StructObjectInspector) {
      return ((StructObjectInspector) type)
          .getAllStructFieldRefs().stream()
              .map(field -> of(field.getFieldObjectInspector(), trial, text, 1))
              .collect(toList());
    }
    switch (((PrimitiveObjectInspector) type).getPrimitiveCategory()) {
      case STRING:
        return text;
      case VARCHAR:
        return new HiveVarchar(text, -1);
      case BOOLEAN:
        return trial == 1;
      case BYTE:
        return (byte) trial;
      case SHORT:
        return (short) trial;
      case INT:
        return trial;
      case LONG:
        return (long) trial;
      case FLOAT:
        return trial / 4f;
      case DOUBLE:
        return trial / 4d;
      case DECIMAL:
        return HiveDecimal.create(BigDecimal.valueOf(trial / 4d));
      case BINARY:
        return new BytesWritable(new byte[AES_KEY_LENGTH]);
      case DATE:
        return HiveTimes.date(new DateTime(2000, 1, trial, 12, 0).withTimeAtStartOfDay());
      case TIMESTAMP:
        return HiveTimes.timestamp(new DateTime(2000, 1, 1, 12, 0, trial));
      default:
        return null;
    }
  }
}
