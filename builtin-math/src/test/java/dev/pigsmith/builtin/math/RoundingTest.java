package dev.pigsmith.builtin.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.test.Udf;
import java.math.BigDecimal;
import java.math.RoundingMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class RoundingTest {
  @Property(seed = "1", tries = 20_000)
  void theFastPathAgreesWithDecimalText(
      @ForAll @LongRange(min = -1_000_000_000_000L, max = 1_000_000_000_000L) long unscaled,
      @ForAll @IntRange(max = 12) int scale,
      @ForAll @IntRange(min = -2, max = 16) int digits,
      @ForAll @IntRange(min = -2, max = 2) int ulps,
      @ForAll RoundingMode mode) {
    double written = BigDecimal.valueOf(unscaled * 5, scale).doubleValue();
    double x = written + ulps * Math.ulp(written);
    RoundingMode safe = mode == RoundingMode.UNNECESSARY ? RoundingMode.HALF_EVEN : mode;
    assertThat((Object) DecimalRounding.round(x, digits, safe))
        .isEqualTo(DecimalRounding.roundByText(x, digits, safe));
  }

  @Test
  void extremeDigitsAnswerAtOnce() {
    Udf round = Udf.of(ROUND_TO.class);
    round.assertCall(1.25, Integer.MAX_VALUE).returns(1.25);
    round.assertCall(1.25, Integer.MIN_VALUE).failsWith("-10000 or more");
    round.assertCall(Double.MAX_VALUE, -308).failsWith("overflows");
  }

  @Test
  void theEdgesOfWholeTypes() {
    Udf.of(ROUND.class).assertCall(-0x1p63).returns(Long.MIN_VALUE);
    Udf.of(ROUND.class).assertCall(0x1p63).failsWith("does not fit a long");
    Udf.of(ABS.class).assertCall(Long.MIN_VALUE).failsWith("overflow");
  }

  @Test
  void aDecimalBeyondTheLimitIsRefusedAtOnce() {
    Udf.of(ROUND_TO.class)
        .assertCall(new BigDecimal("1e-99999999"), 2)
        .failsWith("the limit is 10000");
  }
}
