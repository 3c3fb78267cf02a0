package dev.pigsmith.conformance;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ShortcutConformanceTest {
  @TestFactory
  Stream<DynamicTest> cases() throws IOException {
    return Conformance.cases("shortcuts");
  }

  @TestFactory
  Stream<DynamicTest> values() throws IOException {
    return Conformance.cases("values");
  }
}
