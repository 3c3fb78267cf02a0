package dev.pigsmith.hive.internal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Converts an untyped value as Pig's cast would. */
public interface Caster {
  @Nullable Object cast(int argument, Object value, Class<?> type) throws IOException;
}
