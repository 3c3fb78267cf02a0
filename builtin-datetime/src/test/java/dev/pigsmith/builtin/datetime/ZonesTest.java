package dev.pigsmith.builtin.datetime;

import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.test.PigScript;
import dev.pigsmith.test.Udf;
import dev.pigsmith.udf.access.JdkZones;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZonesTest {
  @BeforeAll
  static void install() {
    JdkZones.install();
  }

  @Test
  void everyZoneChangesItsClocksAsTheJdkSays() {
    for (String id : ZoneId.getAvailableZoneIds()) {
      ZoneId jdk = ZoneId.of(id);
      DateTimeZone zone = DateTimeZone.forID(id);
      ZoneOffsetTransition change =
          jdk.getRules().previousTransition(Instant.parse("2030-01-01T00:00:00Z"));
      // Where a zone crossed the date line, Joda has its own choice between the two days.
      for (int i = 0; i < 30 && change != null && change.getDuration().abs().toHours() < 3; i++) {
        for (int minutes : new int[] {-90, -30, 0, 30, 90}) {
          LocalDateTime clock = change.getDateTimeBefore().plusMinutes(minutes);
          long reading = clock.toInstant(ZoneOffset.UTC).toEpochMilli();
          assertThat(reading - zone.getOffsetFromLocal(reading))
              .as("%s in %s", clock, id)
              .isEqualTo(clock.atZone(jdk).toInstant().toEpochMilli());
        }
        change = jdk.getRules().previousTransition(change.getInstant());
      }
    }
  }

  @Test
  void pigsOwnZoneAndFunctionsFollowTheJdk() {
    long noon =
        LocalDateTime.parse("2026-12-15T12:00")
            .atZone(ZoneId.of("America/Vancouver"))
            .toEpochSecond();
    assertThat(
            PigScript.of(
                    "b = FOREACH a GENERATE ToUnixTime(ToDate(s)), ToUnixTime(org.apache.pig.builtin.ToDate(s));")
                .importing(ToDate.class)
                .set("pig.datetime.default.tz", "America/Vancouver")
                .input("a", "s:chararray", tuple("2026-12-15T12:00"))
                .rows("b"))
        .containsExactly(tuple(noon, noon));
  }

  @Test
  void aZoneKeepsItsNames() {
    DateTime summer = new DateTime(2021, 7, 1, 0, 0, DateTimeZone.forID("US/Eastern"));
    Udf.of(ToString.class).assertCall(summer, "z ZZZ").returns("EDT America/New_York");
    Udf.of(ToString.class)
        .assertCall(summer.minusMonths(6), "zzzz")
        .returns("Eastern Standard Time");
  }

  @Test
  void aShuffleDoesNotChangeTheTimeBetween() {
    PigScript script =
        PigScript.of(
                """
                b = FOREACH a GENERATE ToDate(s, 'yyyy-MM-dd', zone) AS s, ToDate(e, 'yyyy-MM-dd', zone) AS e;
                before = FOREACH b GENERATE DaysBetween(e, s), WeeksBetween(e, s), MonthsBetween(e, s);
                after = FOREACH (GROUP b ALL) GENERATE FLATTEN(b);
                after = FOREACH after GENERATE DaysBetween(e, s), WeeksBetween(e, s), MonthsBetween(e, s);
                """)
            .importing(ToDate.class)
            .input(
                "a",
                "s:chararray, e:chararray, zone:chararray",
                tuple("2021-03-14", "2021-03-15", "America/New_York"),
                tuple("2021-03-01", "2021-04-01", "America/New_York"),
                tuple("2021-10-01", "2021-10-08", "Australia/Lord_Howe"));
    for (String alias : List.of("before", "after")) {
      assertThat(script.rows(alias))
          .containsExactlyInAnyOrder(tuple(1L, 0L, 0L), tuple(31L, 4L, 1L), tuple(7L, 1L, 0L));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2024-03-09T00:00-05:00, 2024-03-12T00:00-04:00, P1D, 4",
    "2024-03-12T00:00-04:00, 2024-03-09T00:00-05:00, -P1D, 4",
    "2024-11-02T00:00-04:00, 2024-11-04T23:30-05:00, P1D, 3",
    "2024-01-01T00:00-05:00, 2024-04-01T00:00-04:00, P1M, 4",
    "2024-03-09T00:00-05:00, 2024-03-12T00:00-04:00, PT24H, 3"
  })
  void aSeriesOfDaysFollowsTheClocks(String from, String to, String step, long rows)
      throws IOException {
    DataBag series =
        (DataBag) Udf.of(DATE_SERIES.class).call(DateTime.parse(from), DateTime.parse(to), step);
    assertThat(series.size()).isEqualTo(rows);
  }

  @Test
  void offsetsFurtherApartAreNotOneClock() {
    Udf.of(DaysBetween.class)
        .assertCall(DateTime.parse("2021-03-15T00:00+02:00"), DateTime.parse("2021-03-14T00:00Z"))
        .returns(0L);
  }
}
