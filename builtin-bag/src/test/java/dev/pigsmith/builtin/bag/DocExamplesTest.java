package dev.pigsmith.builtin.bag;

import dev.pigsmith.builtin.aggregate.MEDIAN;
import dev.pigsmith.builtin.window.OVER;
import dev.pigsmith.test.DocExamples;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class DocExamplesTest {
  @TestFactory
  Stream<DynamicTest> examples() {
    return Stream.of(SUM.class, MEDIAN.class, OVER.class).flatMap(DocExamples::ofPackage);
  }
}
