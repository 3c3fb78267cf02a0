package dev.pigsmith.engines.besidestock;

/**
 * A relation of a generated script. All have the same columns, so any step can follow any other.
 *
 * @param hasKey whether the column n is different in each row, and never null
 */
record Relation(String alias, Order order, boolean hasKey) {
  static final String COLUMNS = "n, k, g, v, d, s";
  static final String SCHEMA = "n:int, k:chararray, g:int, v:int, d:double, s:chararray";

  /** A relation that keeps this one's order and key. */
  Relation as(String other) {
    return new Relation(other, order, hasKey);
  }

  Relation in(Order other) {
    return new Relation(alias, other, hasKey);
  }

  Relation afterAFile() {
    return in(order.afterAFile());
  }

  Relation withoutKey() {
    return new Relation(alias, order, false);
  }

  @Override
  public String toString() {
    return alias;
  }
}
