package dev.pigsmith.storage.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the value that starts at the parser's token, and leaves the parser at its last token. */
interface JsonType {
  /**
   * Reads the value at the parser's token. An object or an array can be copied from the whole
   * {@code text} as it is.
   */
  @Nullable Object read(JsonParser json, String text) throws IOException;

  default @Nullable Object readNullable(JsonParser json, String text) throws IOException {
    return json.currentToken() == JsonToken.VALUE_NULL ? null : read(json, text);
  }
}
