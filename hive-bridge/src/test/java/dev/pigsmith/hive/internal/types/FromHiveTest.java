package dev.pigsmith.hive.internal.types;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableStringObjectInspector;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.hadoop.io.Text;

class FromHiveTest {
  @Property(seed = "1", tries = 5000)
  void theFastPathForTextAgreesWithHiveEvenOnBrokenBytes(@ForAll String text, @ForAll byte[] tail)
      throws IOException {
    // Hive reuses a Text, so its array may hold the end of an earlier value.
    Text value = new Text(text + "an earlier, longer value");
    value.set(text.getBytes(UTF_8));
    value.append(tail, 0, tail.length);
    assertThat(FromHive.of(writableStringObjectInspector).conversion.of(value))
        .isEqualTo(writableStringObjectInspector.getPrimitiveJavaObject(value));
  }
}
