package dev.pigsmith.conformance;

import dev.pigsmith.support.Slow;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

@Slow
class PlanConformanceTest {
  @TestFactory
  Stream<DynamicTest> cases() throws IOException {
    return Conformance.cases("plans");
  }
}
