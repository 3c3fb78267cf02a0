package dev.pigsmith.builtin.bag;

import static dev.pigsmith.test.Rows.column;
import static dev.pigsmith.test.Rows.untyped;
import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.test.PigScript;
import dev.pigsmith.test.Udf;
import dev.pigsmith.udf.Values;
import java.util.stream.IntStream;
import org.apache.pig.data.DataBag;
import org.junit.jupiter.api.Test;

class BagsTest {
  @Test
  void resultsKeepTheirColumnsNames() {
    PigScript script =
        PigScript.of(
                "b = FOREACH a GENERATE ZIP(p, q), BAG_CONCAT(p, p), UNPIVOT(n), MAP_GET(MAP_MERGE(m, m), 'k');")
            .importing(ZIP.class)
            .input("a", "p:{(x:int)}, q:{(x:int, y:long)}, n:int, m:map[int]");
    assertThat(script.describe("b"))
        .isEqualTo(
            "{{(p::x: int,q::x: int,y: long)},{(x: int)},{(name: chararray,value: int)},int}");
  }

  @Test
  void untypedBagsServe() {
    Udf.of(BAG_CONTAINS.class)
        .withInput("b, n:int")
        .assertCall(untyped("{(1),(2)}"), 2)
        .returns(true);
    Udf.of(BAG_INTERSECT.class)
        .withInput("a:{(x)}, b:{(x:int)}")
        .assertCall(column(untyped("1"), untyped("2")), column(2))
        .returns(column(untyped("2")));
    Udf.of(ZIP.class)
        .withInput("a, b")
        .assertCall(column(1), Values.bag(tuple(2, 3), tuple(4)))
        .returns(Values.bag(tuple(1, 2, 3), tuple(null, 4, null)));
  }

  @Test
  void anIntersectionSpills() {
    String wide = "x".repeat(2000);
    DataBag many = column(IntStream.range(0, 10_000).mapToObj(i -> i + wide).toArray());
    Udf.of(BAG_INTERSECT.class)
        .assertCall(many, column("7" + wide, "none"))
        .returns(column("7" + wide));
  }
}
