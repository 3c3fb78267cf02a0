package dev.pigsmith.builtin.values;

import static dev.pigsmith.test.Rows.untyped;

import dev.pigsmith.test.Udf;
import org.junit.jupiter.api.Test;

class ChoosingTest {

  @Test
  void untypedValuesCompareAsNumbersUnlessAnotherArgumentHasAType() {
    Udf.of(GREATEST.class).assertCall(untyped("9"), untyped("10")).returns(10.0);
    Udf.of(GREATEST.class).assertCall(untyped("9"), "10").returns("9");
  }
}
