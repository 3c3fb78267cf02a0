package dev.pigsmith.test.project;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pigsmith.test.DocExamples;
import dev.pigsmith.test.FunctionClasses;
import dev.pigsmith.udf.Doc;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Checks each function, loader and storer of a project, and runs the examples in its {@link Doc}.
 * Surefire finds this class with {@code dependenciesToScan}. The system property {@code
 * pigsmith.classes} names the project's classes, if they are not in {@code target/classes}.
 */
public final class EveryFunctionTest {
  @TestFactory
  Stream<DynamicTest> pigCanUse() throws IOException {
    return functions().map(type -> dynamicTest(type.getName(), () -> FunctionClasses.check(type)));
  }

  @TestFactory
  Stream<DynamicTest> docExamples() throws IOException {
    return DocExamples.of(
        functions().filter(type -> type.isAnnotationPresent(Doc.class)).toArray(Class<?>[]::new));
  }

  private static Stream<Class<?>> functions() throws IOException {
    return FunctionClasses.in(Path.of(System.getProperty("pigsmith.classes", "target/classes")))
        .stream();
  }
}
