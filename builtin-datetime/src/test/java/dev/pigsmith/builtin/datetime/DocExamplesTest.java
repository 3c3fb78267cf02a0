package dev.pigsmith.builtin.datetime;

import dev.pigsmith.test.DocExamples;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class DocExamplesTest {
  @TestFactory
  Stream<DynamicTest> examples() {
    return DocExamples.ofPackage(ToDate.class);
  }
}
