package com.example;

import dev.pigsmith.test.DocExamples;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class DestinationTest {
  @TestFactory
  Stream<DynamicTest> examples() {
    return DocExamples.of(Destination.class);
  }
}
