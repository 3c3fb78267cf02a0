package dev.pigsmith.builtin.window.internal;

import dev.pigsmith.udf.values.Fields;
import org.jspecify.annotations.Nullable;

/** The window functions with IGNORE NULLS. Each reads the group once. */
final class PastNulls {
  private final SortedGroup.Reader rows;
  private final int column;

  /** The position of the next row to read, and how many rows before it have a value. */
  private long next;

  private long found;

  /** The latest value that is not null, and its position. */
  private @Nullable Object value;

  private long position = -1;

  private PastNulls(SortedGroup group, int column) {
    this.column = column;
    rows = group.new Reader();
  }

  private void readRow() {
    Object field = Fields.at(rows.at(next), column);
    if (field != null) {
      value = field;
      position = next;
      found++;
    }
    next++;
  }

  static WindowColumn.Pass neighbour(
      SortedGroup group, int column, long offset, @Nullable Object otherwise) {
    PastNulls here = new PastNulls(group, column);
    PastNulls there = new PastNulls(group, column);
    return (position, row) -> {
      long before = here.found;
      here.readRow();
      long wanted = offset + (offset < 0 ? before + 1 : here.found);
      while (there.found < wanted && there.next < group.size) {
        there.readRow();
      }
      return wanted > 0 && there.found == wanted ? there.value : otherwise;
    };
  }

  static WindowColumn.Pass first(SortedGroup group, int column, Frame.Span span) {
    PastNulls values = new PastNulls(group, column);
    return (position, row) -> {
      span.moveTo(position, row, null);
      while (values.position < span.from && values.next < span.to) {
        values.readRow();
      }
      return values.position < span.from ? null : values.value;
    };
  }

  static WindowColumn.Pass last(SortedGroup group, int column, Frame.Span span) {
    PastNulls values = new PastNulls(group, column);
    return (position, row) -> {
      span.moveTo(position, row, null);
      while (values.next < span.to) {
        values.readRow();
      }
      return values.position < span.from ? null : values.value;
    };
  }
}
