package dev.pigsmith.builtin.values;

import static dev.pigsmith.test.Rows.untyped;

import dev.pigsmith.test.DocExamples;
import dev.pigsmith.test.Udf;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ChoosingTest {
  @TestFactory
  Stream<DynamicTest> examples() {
    return DocExamples.ofPackage(COALESCE.class);
  }

  @Test
  void untypedValuesCompareAsNumbersUnlessAnotherArgumentHasAType() {
    Udf.of(GREATEST.class).assertCall(untyped("9"), untyped("10")).returns(10.0);
    Udf.of(GREATEST.class).assertCall(untyped("9"), "10").returns("9");
  }
}
