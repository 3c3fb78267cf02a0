package dev.pigsmith.acme;

import dev.pigsmith.hive.PigUDF;
import dev.pigsmith.udf.EvalFunc;

/** A function on the kit. */
public final class Reverse extends EvalFunc {
  public String eval(String text) {
    return new StringBuilder(text).reverse().toString();
  }

  /** The same under a SQL name of its own. */
  public static class InSql extends PigUDF {
    public InSql() {
      super(Reverse.class.getName());
    }
  }
}
