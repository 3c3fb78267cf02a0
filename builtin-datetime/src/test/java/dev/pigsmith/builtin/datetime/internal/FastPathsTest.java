package dev.pigsmith.builtin.datetime.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.udf.values.IsoParser;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.Period;

/** Each shortcut against Joda's general path. */
class FastPathsTest {
  @Provide
  Arbitrary<DateTime> times() {
    Arbitrary<Long> millis =
        Arbitraries.oneOf(
            Arbitraries.longs().between(-70_000_000_000_000L, 260_000_000_000_000L),
            Arbitraries.longs()
                .between(0, 20_000)
                .map(step -> 1_609_459_200_000L + step * 1_800_000));
    return Combinators.combine(
            millis,
            Arbitraries.of("UTC", "+05:45", "-03:30", "America/New_York", "Australia/Lord_Howe"))
        .as((instant, zone) -> new DateTime(instant, DateTimeZone.forID(zone)));
  }

  @Provide
  Arbitrary<String> patterns() {
    return Arbitraries.of(
            "yyyy",
            "MM",
            "dd",
            "HH",
            "mm",
            "ss",
            "SSS",
            "-",
            " ",
            ":",
            "'T'",
            "''",
            "'o''c'",
            "0",
            "yyyy-MM-dd",
            "yyyyMMdd")
        .list()
        .ofMinSize(1)
        .ofMaxSize(6)
        .map(parts -> String.join("", parts));
  }

  /** Mostly the text itself; otherwise one character is changed. */
  private static String damaged(String text, long seed) {
    Random random = new Random(seed);
    StringBuilder out = new StringBuilder(text);
    if (random.nextBoolean() && !text.isEmpty()) {
      out.setCharAt(random.nextInt(text.length()), "01234569-+: tZ.".charAt(random.nextInt(15)));
    }
    return out.toString();
  }

  private static Object outcome(Supplier<Object> call) {
    try {
      return call.get();
    } catch (IllegalArgumentException e) {
      return "fails";
    }
  }

  @Property(seed = "1", tries = 20_000)
  void isoText(@ForAll("times") DateTime time, @ForAll long seed) {
    String full = time.toString();
    String text =
        damaged(
            List.of(
                    full,
                    full.substring(0, 10),
                    full.substring(0, 19),
                    full.replaceFirst("\\.\\d+", ""),
                    full.replace(".", ".987"))
                .get(Math.floorMod(seed, 5)),
            seed);
    assertThat(outcome(() -> new IsoParser().parse(text)))
        .as(text)
        .isEqualTo(outcome(() -> new IsoParser().parseAny(text)));
  }

  @Property(seed = "2", tries = 20_000)
  void fixedLayouts(
      @ForAll("times") DateTime time, @ForAll("patterns") String pattern, @ForAll long seed) {
    DatePattern compiled = new DatePattern(pattern);
    // The layout is compiled on the second use.
    assertThat(compiled.print(time))
        .isEqualTo(compiled.print(time))
        .isEqualTo(time.toString(pattern));
    String text = damaged(compiled.print(time), seed);
    assertThat(outcome(() -> compiled.parse(text, time.getZone())))
        .as(text)
        .isEqualTo(outcome(() -> compiled.parseAny(text, time.getZone())));
  }

  @Property(seed = "3", tries = 5_000)
  void durations(
      @ForAll("times") DateTime time,
      @ForAll short days,
      @ForAll short minutes,
      @ForAll boolean withMonths) {
    Period period = new Period(0, withMonths ? 1 : 0, 1, days, 0, minutes, 0, 5);
    assertThat(new IsoDuration(period.toString()).addTo(time, -1)).isEqualTo(time.minus(period));
    assertThat(new IsoDuration("-" + period).addTo(time, -1)).isEqualTo(time.plus(period));
  }
}
