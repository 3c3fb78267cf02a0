package dev.pigsmith.udf.internal.call;

import dev.pigsmith.udf.internal.types.Converter;
import org.jspecify.annotations.Nullable;

/**
 * Converts an argument once, where the plan shows that it never changes. A function may still
 * change what it is given, so each row gets a {@link PrivateViews view} of its own.
 */
final class ConstantArgument implements Converter {
  private final Converter reader;
  private @Nullable Object first;

  /** Null unless the first value's conversion may be shared. */
  private @Nullable Object shared;

  ConstantArgument(Converter reader) {
    this.reader = reader;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A cast may make an equal value for each row.
  public @Nullable Object convert(Object value) throws Throwable {
    if (first == null) {
      first = value;
      Object converted = reader.convert(value);
      if (converted == value || !PrivateViews.canShare(converted)) {
        return converted;
      }
      shared = converted;
    }
    return shared != null && value == first ? PrivateViews.of(shared) : reader.convert(value);
  }
}
