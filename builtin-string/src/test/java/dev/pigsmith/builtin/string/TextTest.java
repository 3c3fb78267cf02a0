package dev.pigsmith.builtin.string;

import static dev.pigsmith.test.Rows.column;
import static dev.pigsmith.test.Rows.untyped;

import dev.pigsmith.test.Udf;
import dev.pigsmith.udf.Try;
import java.math.BigDecimal;
import org.joda.time.DateTime;
import org.junit.jupiter.api.Test;

class TextTest {
  @Test
  void aCharacterIsACodePointEverywhere() {
    Udf.of(LAST_INDEX_OF.class).assertCall("😀b😀b", "b").returns(3);
    Udf.of(LAST_INDEX_OF.class).assertCall("😀b😀b", "b", 2).returns(1);
    Udf.of(INDEXOF.class).assertCall("😀b😀b", "b", 2).returns(3);
    Udf.of(SUBSTRING.class).assertCall("a😀b😀", 1, 3).returns("😀b");
    Udf.of(LCFIRST.class).assertCall("𐐀𐐀").returns("𐐨𐐀");
    Udf.of(EqualsIgnoreCase.class).assertCall("𐐀", "𐐨").returns(true);
    Udf.of(SPRINTF.class).assertCall("%3s|%.1s", "😀", "😀a").returns("  😀|😀");
    Udf.of(STRSPLITTOBAG.class).assertCall("😀😁", "x*").returns(column("😀", "😁"));
    Udf.of(REGEX_SEARCH.class).assertCall("😀", "x*").returns(column("", ""));
  }

  @Test
  void sprintfReadsAnUntypedValueAsItsSpecifierAsks() {
    Udf sprintf = Udf.of(SPRINTF.class);
    sprintf
        .assertCall("%1$s %1$d %1$.1f %1$x %2$b", untyped("10"), untyped("false"))
        .returns("10 10 10.0 a false");
    sprintf.withInput("f:chararray, x").assertCall("%03d", "7").returns("007");
    sprintf.assertCall("%d", untyped("n/a")).returns(null);
    sprintf.assertCall("%d", "7").failsWith("%d cannot format a chararray");
    sprintf
        .assertCall("%tF %<tR", DateTime.parse("1500-03-01T23:00+05:00"))
        .returns("1500-03-01 23:00");
  }

  @Test
  void aRegularExpressionThatOverflowsTheStackSaysSo() {
    String text = "ab".repeat(200_000);
    Udf.of(REGEX_EXTRACT.class)
        .assertCall(text, "(a|b)*", 0)
        .failsWith("REGEX_EXTRACT('abab", "regular expression overflowed the stack");
    Udf.of(Try.class, REPLACE.class.getName()).assertCall(text, "(a|b)*", "").returns(null);
  }

  @Test
  void aFormatThatWouldFillTheHeapIsRefused() {
    Udf sprintf = Udf.of(SPRINTF.class);
    sprintf.assertCall("%100000d", 1).returns(" ".repeat(99_999) + "1");
    for (String format : new String[] {"%100001d", "%99999999999s", "%200000%", "%.200000f"}) {
      sprintf.assertCall(format, 1).failsWith("over the limit of 100000");
    }
    sprintf.assertCall("%f", new BigDecimal("1e99999999")).failsWith("the limit is 10000");
  }
}
