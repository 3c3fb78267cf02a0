package dev.pigsmith.hive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.test.DocExamples;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.pig.impl.util.JarManager;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class DocsTest {
  @TestFactory
  Stream<DynamicTest> examples() {
    return DocExamples.ofPackage(HiveUDF.class);
  }

  @Test
  void thisRunIsOnTheHiveThatTheBuildMeant() {
    assertThat(JarManager.findContainingJar(GenericUDF.class))
        .endsWith("hive-exec-" + System.getProperty("expected.hive") + ".jar");
  }
}
