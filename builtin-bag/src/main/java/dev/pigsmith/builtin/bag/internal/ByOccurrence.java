package dev.pigsmith.builtin.bag.internal;

import java.io.IOException;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate whose running result follows from how often each row's value has come so far. OVER
 * finds that by sorting, so the values need not fit in memory.
 */
public interface ByOccurrence {
  /** The running result of one group. */
  interface Fold {
    /** Adds one occurrence of a value. The count includes this row. */
    void add(Object value, long count);

    @Nullable Object result();
  }

  /** What the aggregate counts of a row; null for nothing. */
  @Nullable Object counted(Tuple row) throws IOException;

  Fold newFold();
}
