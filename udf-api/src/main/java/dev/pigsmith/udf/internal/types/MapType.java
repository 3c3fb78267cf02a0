package dev.pigsmith.udf.internal.types;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.PigType;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** {@code Map<String, T>}. */
final class MapType extends JavaType {
  private final JavaType values;

  MapType(JavaType values) {
    this.values = values;
  }

  @Override
  public FieldSchema field() {
    return Schemas.mapOf(values.field());
  }

  @Override
  public int cost(FieldSchema given, ArgumentMatch fitting) {
    int own = cost(given, PigType.MAP, fitting);
    return own >= PigType.IMPOSSIBLE
        ? own
        : own + fitting.within("value", values, Schemas.values(given));
  }

  @Override
  public Converter reader(FieldSchema given, ValueOrigin origin) {
    Converter map = toPigType(PigType.MAP, given, origin);
    Converter value = values.reader(Schemas.values(given), origin);
    return pig -> converted((Map<?, ?>) map.convert(pig), value, values.absent());
  }

  @Override
  public Converter writer() {
    Converter value = values.writer();
    return java -> converted((Map<?, ?>) java, value, null);
  }

  private static @Nullable Map<String, @Nullable Object> converted(
      @Nullable Map<?, ?> map, Converter values, @Nullable Object absent) throws Throwable {
    if (map == null) {
      return null;
    }
    Map<String, @Nullable Object> converted = new LinkedHashMap<>();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      if (!(entry.getKey() instanceof String)) {
        throw new IllegalArgumentException(
            "a map has the key " + ValueText.of(entry.getKey()) + ", which is not text");
      }
      converted.put(
          (String) entry.getKey(),
          entry.getValue() == null ? absent : values.convert(entry.getValue()));
    }
    return converted;
  }

  @Override
  public boolean isExact() {
    return values.isExact();
  }

  @Override
  public String toString() {
    return "map[" + values + "]";
  }
}
