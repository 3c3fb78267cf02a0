package dev.pigsmith.builtin.bag.internal;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Rows, of which the next can be seen before it is taken. */
final class Cursor {
  private final Iterator<Tuple> rest;
  private @Nullable Tuple row;

  Cursor(Iterator<Tuple> rows) {
    rest = rows;
    advance();
  }

  boolean hasRow() {
    return row != null;
  }

  Tuple row() {
    return requireNonNull(row);
  }

  Tuple take() {
    Tuple taken = row();
    advance();
    return taken;
  }

  private void advance() {
    row = rest.hasNext() ? rest.next() : null;
  }
}
