package ${package};

import static dev.pigsmith.test.Rows.untyped;

import dev.pigsmith.test.PigScript;
import dev.pigsmith.test.Udf;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The build also checks every function's class and runs its examples, with no test here. */
class FunctionsTest {
  record File(String name, long size) {}

  record Batch(long size, List<String> names) {}

  @Test
  void aFileBeyondTheLimitIsABatchOfItsOwn() {
    Udf.of(Batches.class)
        .assertCall(List.of(new File("a", 50), new File("b", 1)), 10)
        .returns(List.of(new Batch(50, List.of("a")), new Batch(1, List.of("b"))));
  }

  @Test
  void extensionTakesTextAndUntypedFields() {
    Udf extension = Udf.of(Extension.class);
    extension.assertCall("a.tar.gz").returns("gz").hasType("chararray");
    extension.assertCall(untyped("a.csv")).returns("csv");
    extension.assertCall(42).failsWith("matches no signature");
  }

  @Test
  void tallyGivesOneAnswerHoweverPigSplitsTheGroup() {
    Udf.of(Tally.class).checkLaws(List.of("a", "b", "a")).returns(Map.of("a", 2L, "b", 1L));
  }

  @Test
  void theScriptBatchesOnlyTables() {
    PigScript.file(Path.of("files.pig"))
        .parameter("limit", "10")
        .input("files", List.of(new File("b.csv", 6), new File("a.csv", 6), new File("c.txt", 1)))
        .assertRows("batches")
        .are(new Batch(6, List.of("a.csv")), new Batch(6, List.of("b.csv")));
  }
}
