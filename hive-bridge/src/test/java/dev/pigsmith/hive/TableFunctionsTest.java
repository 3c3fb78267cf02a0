package dev.pigsmith.hive;

import static dev.pigsmith.hive.Scripts.lines;
import static dev.pigsmith.hive.Scripts.script;
import static dev.pigsmith.test.Rows.column;
import static dev.pigsmith.test.Rows.map;
import static dev.pigsmith.udf.Values.bag;
import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.test.PigScript;
import dev.pigsmith.test.Udf;
import java.util.stream.IntStream;
import org.apache.pig.data.DataBag;
import org.junit.jupiter.api.Test;

class TableFunctionsTest {
  private static Udf table(String function) {
    return Udf.of(HiveUDTF.class, function);
  }

  @Test
  void aNullGivesNoRowsAndTheEndOfInputNoExtraRow() {
    PigScript script =
        script("DEFINE f HiveUDTF('explode'); b = FOREACH a GENERATE k, f(g);")
            .input("a", "k:int, g:{(s:chararray)}", tuple(1, null), tuple(2, column("x", null)));
    assertThat(lines(script)).containsExactly("(1,{})", "(2,{(x),()})");
  }

  @Test
  void structsGiveTheirFieldsAsColumns() {
    DataBag pairs = bag(tuple(1, "a"), tuple(2, "b"));
    table("explode").assertCall(pairs).returns(pairs).hasType("{(int, chararray)}");
    table("inline").assertCall(pairs).returns(pairs);
    table("inline").assertCall(column(1, 2)).returns(column(1, 2));
    table("explode").assertCall(map("k", 1)).returns(bag(tuple("k", 1)));
  }

  @Test
  void manyRowsAllArrive() {
    DataBag many = column(IntStream.range(0, 2500).boxed().toArray());
    table("explode").assertCall(many).returns(many);
  }
}
