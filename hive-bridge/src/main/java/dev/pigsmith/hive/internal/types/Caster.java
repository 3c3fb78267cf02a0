package dev.pigsmith.hive.internal.types;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Converts an untyped value as Pig's cast would. */
public interface Caster {
  /**
   * Casts an untyped value through its loader's caster. The column is -1 for an argument that is no
   * bag.
   */
  @Nullable Object cast(int argument, int column, Object value, Class<?> type) throws IOException;
}
