package dev.pigsmith.udf.data;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Rows, of which the next can be seen before it is taken. */
public final class RowCursor {
  private final Iterator<Tuple> rest;
  private @Nullable Tuple row;

  public RowCursor(Iterator<Tuple> rows) {
    rest = rows;
    advance();
  }

  public boolean hasRow() {
    return row != null;
  }

  public Tuple row() {
    return requireNonNull(row);
  }

  public Tuple take() {
    Tuple taken = row();
    advance();
    return taken;
  }

  private void advance() {
    row = rest.hasNext() ? rest.next() : null;
  }
}
