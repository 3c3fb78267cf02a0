package ${package};

import static dev.pigsmith.test.Rows.column;
import static dev.pigsmith.test.Rows.untyped;
import static dev.pigsmith.udf.Values.tuple;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pigsmith.test.DocExamples;
import dev.pigsmith.test.PigScript;
import dev.pigsmith.test.Udf;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class FunctionsTest {
  @TestFactory
  Stream<DynamicTest> docExamples() {
    return DocExamples.ofPackage(Reverse.class);
  }

  @Test
  void reverseTakesTextAndUntypedFields() {
    Udf reverse = Udf.of(Reverse.class);
    reverse.assertCall("abc").returns("cba").hasType("chararray");
    reverse.assertCall(untyped("abc")).returns("cba");
    reverse.assertCall(42).failsWith("matches no signature");
  }

  @Test
  void meanGivesOneAnswerHoweverPigSplitsTheGroup() {
    Udf.of(Mean.class).checkLaws(column(1.0, 2.0, null, 6.0)).returns(3.0);
  }

  @Test
  void hasExtensionFiltersInAScript() {
    PigScript script =
        PigScript.of("DEFINE IsCsv HasExtension('csv'); tables = FILTER files BY IsCsv(name);")
            .importing(HasExtension.class)
            .input("files", "name:chararray", tuple("sales.csv"), tuple("notes.txt"));
    assertEquals(List.of(tuple("sales.csv")), script.rows("tables"));
  }
}
