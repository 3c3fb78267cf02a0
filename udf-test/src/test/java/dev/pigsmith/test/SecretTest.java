package dev.pigsmith.test;

import dev.pigsmith.udf.Accumulator;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Secret;
import org.junit.jupiter.api.Test;

public class SecretTest {
  public static final class Sign extends EvalFunc {
    public String eval(String text, @Secret String... keys) {
      return text.repeat(-keys.length);
    }
  }

  public static final class Tally extends Accumulator<long[]> {
    public long[] start(@Secret String key) {
      return new long[1];
    }

    public void add(long[] count, int x) {}

    public long result(long[] count) {
      return count[0];
    }
  }

  @Test
  void aFailureHidesIt() {
    Udf.of(Sign.class)
        .assertCall("text", "hunter2", "hunter3")
        .failsWith("Sign('text', ***, ***) failed: count is negative");
  }

  @Test
  void itIsRefusedWhereItWouldNotBeHidden() {
    Udf.of(Tally.class).assertCall("hunter2", Rows.column(1)).failsWith("has a Secret");
  }
}
