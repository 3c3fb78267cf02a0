package dev.pigsmith.builtin.window.internal;

import java.io.IOException;
import java.util.function.Function;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** One of the columns that OVER adds. */
final class WindowColumn {
  /** The column's values in one group. It is asked for each row in turn. */
  interface Pass {
    @Nullable Object valueAt(long position, Tuple row) throws IOException;
  }

  final FieldSchema type;
  final Function<SortedGroup, Pass> start;

  WindowColumn(FieldSchema type, Function<SortedGroup, Pass> start) {
    this.type = type;
    this.start = start;
  }
}
