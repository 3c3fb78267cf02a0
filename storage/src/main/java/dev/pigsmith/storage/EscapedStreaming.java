package dev.pigsmith.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.storage.internal.json.JsonWriter;
import dev.pigsmith.storage.internal.stream.Escapes;
import dev.pigsmith.storage.internal.stream.JsonCaster;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.values.Bytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.LoadCaster;
import org.apache.pig.PigStreamingBase;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.WritableByteArray;
import org.jspecify.annotations.Nullable;

@Doc(
    "Carries any value through STREAM, as lines of tab-separated fields with backslash escapes."
        + " Null is \\N, and tuples, bags and maps are JSON. Name it in a command's DEFINE:"
        + " INPUT(stdin USING EscapedStreaming()) OUTPUT(stdout USING EscapedStreaming()).")
public class EscapedStreaming extends PigStreamingBase {
  private final StringBuilder line = new StringBuilder();
  private final WritableByteArray bytes = new WritableByteArray();

  @Override
  public WritableByteArray serializeToBytes(Tuple row) throws IOException {
    line.setLength(0);
    for (int i = 0; i < row.size(); i++) {
      Escapes.append(line.append(i == 0 ? "" : "\t"), text(row.get(i)));
    }
    bytes.reset();
    bytes.write(line.append('\n').toString().getBytes(UTF_8));
    return bytes;
  }

  private static @Nullable String text(@Nullable Object value) throws IOException {
    if (value == null) {
      return null;
    }
    if (value instanceof DataByteArray) {
      return Bytes.text((DataByteArray) value);
    }
    if (value instanceof String && !Bytes.isUnicode((String) value)) {
      throw new FunctionException(
          "EscapedStreaming cannot send " + ValueText.of(value) + ": it has half a character",
          null);
    }
    return DataType.isComplex(value) ? JsonWriter.write(value, null) : value.toString();
  }

  @Override
  public Tuple deserialize(byte[] line, int offset, int length) {
    List<@Nullable Object> fields = new ArrayList<>();
    int end = offset + length;
    for (int from = offset, to = offset; to <= end; to++) {
      if (to == end || line[to] == '\t') {
        fields.add(Escapes.read(line, from, to));
        from = to + 1;
      }
    }
    return Values.tupleOf(fields);
  }

  @Override
  public LoadCaster getLoadCaster() {
    return new JsonCaster();
  }
}
