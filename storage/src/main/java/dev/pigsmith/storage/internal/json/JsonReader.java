package dev.pigsmith.storage.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.values.Scalars;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Reads one JSON text as a value of a declared type. */
public final class JsonReader {
  private static final int DEEPEST = 500;
  private static final JsonFactory PARSERS =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          // The keys of a map may all differ, and a table of them would only churn.
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(DEEPEST)
                  .maxNumberLength(Scalars.MOST_DIGITS)
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private final JsonType type;

  JsonReader(JsonType type) {
    this.type = type;
  }

  /** For a value on its own, which is read as in a file. */
  public static JsonReader ofValue(FieldSchema field) {
    return new JsonReader(JsonTypes.inFiles(false, null).of(field));
  }

  /** For a tuple, bag or map within a field of text. */
  public static JsonReader ofField(FieldSchema field) {
    return new JsonReader(JsonTypes.IN_FIELD.of(field));
  }

  /**
   * Blank text is null.
   *
   * @throws IllegalArgumentException if the text is not JSON, or does not fit the type
   */
  public @Nullable Object read(String text) {
    try (JsonParser json = PARSERS.createParser(text)) {
      try {
        Object value = json.nextToken() == null ? null : type.readNullable(json, text);
        if (!json.isClosed() && json.nextToken() != null) {
          throw new IllegalArgumentException("a second JSON value follows the first");
        }
        return value;
      } catch (IllegalArgumentException e) {
        String path = json.getParsingContext().pathAsPointer().toString();
        throw path.isEmpty()
            ? e
            : new IllegalArgumentException("at " + ValueText.of(path) + ", " + e.getMessage(), e);
      } catch (JsonProcessingException e) {
        throw new IllegalArgumentException(
            "bad JSON at character "
                + (json.currentLocation().getCharOffset() + 1)
                + ": "
                + reason(e),
            e);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Adds the value to the shape, up to the first thing that is amiss. */
  static void addTo(SampledType shape, String text) throws IOException {
    try (JsonParser json = PARSERS.createParser(text)) {
      json.nextToken();
      shape.add(json);
    } catch (JsonProcessingException reportedWhenLoaded) {
      return;
    }
  }

  /** Jackson's words, without the advice that it has for Java programmers. */
  private static String reason(JsonProcessingException e) {
    return e.getOriginalMessage()
        .replaceFirst("(?s) \\((?:start marker|for \\w+ starting|not recognized as one).*", "")
        .replaceFirst(", from `[^`]*`", "")
        .replaceFirst("(?s)[:,] enable `.*", "");
  }
}
