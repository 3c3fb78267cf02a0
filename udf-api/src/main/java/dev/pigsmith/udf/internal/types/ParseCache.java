package dev.pigsmith.udf.internal.types;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parsed values of one argument at one call site. One thread uses it. */
final class ParseCache {
  static final int MOST_VALUES = 256;

  private final Parser parser;
  private final Map<String, Object> values = new HashMap<>();
  private @Nullable String lastText;
  private @Nullable Object lastValue;

  ParseCache(Parser parser) {
    this.parser = parser;
  }

  @SuppressWarnings("ReferenceEquality")
  // A literal is the same object on every row.
  @Nullable Object get(String text) throws Throwable {
    return text == lastText ? lastValue : lookUp(text);
  }

  private Object lookUp(String text) throws Throwable {
    Object value = values.get(text);
    if (value == null) {
      value = parser.parse(text);
      if (values.size() == MOST_VALUES) {
        values.clear();
      }
      values.put(text, value);
    }
    lastText = text;
    lastValue = value;
    return value;
  }
}
