package dev.pigsmith.hive.internal.types;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Moves the values of one type between Pig and Hive. It is resolved once for each call site. */
public interface Conversion {
  @Nullable Object ofPresent(Object value) throws IOException;

  default @Nullable Object of(@Nullable Object value) throws IOException {
    return value == null ? null : ofPresent(value);
  }
}
