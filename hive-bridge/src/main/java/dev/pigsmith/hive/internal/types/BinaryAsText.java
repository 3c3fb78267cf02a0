package dev.pigsmith.hive.internal.types;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.values.Bytes;
import dev.pigsmith.udf.values.Fields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * Puts text in the place of binary where Pig has planned for text. Pig asks for a result's type
 * before it is known that an argument is binary, and a function such as substr then gives binary.
 */
public final class BinaryAsText {
  private BinaryAsText() {}

  /** Whether the two are of one type, except that binary may stand where text is declared. */
  public static boolean fits(FieldSchema actual, FieldSchema declared) {
    List<FieldSchema> members = Fields.members(actual);
    List<FieldSchema> wanted = Fields.members(declared);
    return (actual.type == declared.type
            || (actual.type == DataType.BYTEARRAY && declared.type == DataType.CHARARRAY))
        && members.size() == wanted.size()
        && IntStream.range(0, members.size()).allMatch(i -> fits(members.get(i), wanted.get(i)));
  }

  /** Returns the value in its declared type, and refuses bytes that would not survive as text. */
  public static @Nullable Object in(@Nullable Object value, FieldSchema declared) {
    if (value instanceof DataByteArray && declared.type == DataType.CHARARRAY) {
      String text = Bytes.utf8(((DataByteArray) value).get());
      if (text == null) {
        throw new IllegalArgumentException(
            "the result "
                + ValueText.of(value)
                + " is not UTF-8, and Pig has planned for text. Pass the argument through Hive's hex to keep its bytes");
      }
      return text;
    } else if (value == null || !Fields.areDeclaredIn(declared)) {
      return value;
    }
    List<FieldSchema> members = Fields.members(declared);
    if (value instanceof DataBag) {
      DataBag rows = Values.growingBag();
      Values.rows((DataBag) value).forEach(row -> rows.add((Tuple) in(row, members.get(0))));
      return rows;
    } else if (value instanceof Map) {
      Map<Object, @Nullable Object> entries = new LinkedHashMap<>((Map<?, ?>) value);
      entries.replaceAll((key, each) -> in(each, Schemas.values(declared)));
      return entries;
    }
    List<@Nullable Object> fields = new ArrayList<>();
    members.forEach(member -> fields.add(in(Fields.at((Tuple) value, fields.size()), member)));
    return Values.tupleOf(fields);
  }
}
