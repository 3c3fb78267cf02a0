package dev.pigsmith.hive;

import static dev.pigsmith.hive.Scripts.eval;
import static dev.pigsmith.hive.Scripts.foreach;
import static dev.pigsmith.hive.Scripts.scalar;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.test.PigScript;
import dev.pigsmith.test.ScriptFailure;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.pig.impl.util.JarManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrongCallsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          HiveUDF('get_json_objet') | f(s, s) | Did you mean get_json_object?
          HiveUDF('zzzzzz') | f(s) | give the name of its class
          HiveUDF('com.acme.Nope') | f(s) | Is its jar REGISTERed?
          HiveUDF('java.lang.String') | f(s) | is not a Hive function
          HiveUDF() | f(s) | DEFINE f HiveUDF('sin');
          HiveUDF('avg') | f(g) | Use HiveUDAF('avg')
          HiveUDAF('explode') | f(g) | Use HiveUDTF('explode')
          HiveUDTF('sin') | f(s) | Use HiveUDF('sin')
          HiveUDAF('rank') | f(g) | needs a window
          HiveUDF('current_user') | f() | needs a Hive session
          HiveUDF('sin') | f(g) | Hive refuses (array<struct<x:double,p:double>>)
          HiveUDF('sin') | f(s, s) | returns the sine of x
          HiveUDF('sha2') | f(s, 256.5) | Hive refuses (string, double)
          HiveUDTF('explode') | f(s) | takes an array or a map
          HiveUDAF('avg') | f(s) | It needs a bag
          HiveUDAF('percentile_approx') | f(g) | Pass a constant beside the bag
          HiveUDF('sha2', '(null,') | f(s) | cannot read the constants
          """)
  void isRefusedBeforeAnyJob(String definition, String call, String message) {
    PigScript script = foreach(definition, call, "s:chararray, g:{(x:double, p:double)}");
    assertThatThrownBy(() -> script.explain("b")).hasMessageContaining(message);
  }

  @Test
  void aFailureOnARowNamesTheFunctionTheRowAndTheCause() {
    scalar("regexp_extract")
        .assertCall("a", "(", 1)
        .failsWith("HiveUDF('regexp_extract')('a', '(', 1) failed", "not a regular expression");
    assertThat(eval("Try('HiveUDF', 'regexp_extract')", "f('a', '(', 1)")).isEqualTo("null");
  }

  @Test
  void withoutHiveTheFixIsToRegisterIt() throws Exception {
    String hive = JarManager.findContainingJar(GenericUDF.class);
    String withoutHive = System.getProperty("java.class.path").replace(hive, "");
    assertThat(inNewJvm(withoutHive, "--add-opens=java.base/java.net=ALL-UNNAMED"))
        .contains(
            "HiveUDF: Hive's functions need Hive. Add REGISTER hive-exec",
            "HiveUDTF: Hive's functions need",
            "HiveUDAF: Hive's functions need");
  }

  @Test
  void withoutTheOpenedModuleTheFixIsTheOption() throws Exception {
    assertThat(inNewJvm(System.getProperty("java.class.path"), "-Xshare:auto"))
        .containsPattern("HiveUDF: .*--add-opens=java.base/java.net=ALL-UNNAMED")
        .containsPattern("HiveUDAF: .*--add-opens");
  }

  private static String inNewJvm(String classPath, String option) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(
                java,
                option,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classPath,
                PlansEachKind.class.getName())
            .redirectErrorStream(true)
            .start();
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  static final class PlansEachKind {
    public static void main(String[] none) {
      for (String wrapper : List.of("HiveUDF", "HiveUDTF", "HiveUDAF")) {
        try {
          foreach(wrapper + "('any')", "f(g)", "g:{(x:int)}").explain("b");
        } catch (ScriptFailure e) {
          System.out.println(wrapper + ": " + e.getMessage());
        }
      }
    }
  }
}
