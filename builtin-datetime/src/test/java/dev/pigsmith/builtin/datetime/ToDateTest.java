package dev.pigsmith.builtin.datetime;

import dev.pigsmith.test.Udf;
import org.joda.time.DateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ToDateTest {
  private final Udf toDate = Udf.of(ToDate.class);

  @ParameterizedTest
  @CsvSource({
    "2020015, 2020-01-15T00:00Z",
    "2020W033, 2020-01-15T00:00Z",
    "20200115T1030+0200, 2020-01-15T10:30+02:00",
    "20200115T103005.25Z, 2020-01-15T10:30:05.250Z",
    "20200115 10:30, 2020-01-15T10:30Z"
  })
  void theBasicFormatIsRead(String text, String expected) {
    toDate.assertCall(text).returns(DateTime.parse(expected));
  }

  @ParameterizedTest
  @ValueSource(strings = {"202001", "157783680", "1577836800000", "20201315", ""})
  void digitsThatAreNoDateAreNoYearEither(String text) {
    toDate.assertCall(text).failsWith("ToDate('" + text + "')");
  }

  @Test
  void aZoneNameIsOneOffsetAllYear() {
    toDate
        .assertCall("2020-01-01 10:00 PDT", "yyyy-MM-dd HH:mm z", "UTC")
        .returns(DateTime.parse("2020-01-01T17:00Z"));
  }

  @Test
  void aWeekdayCountsOnlyWhereNoDayIsWritten() {
    toDate
        .assertCall("2020-01-01 Monday", "yyyy-MM-dd EEEE")
        .returns(DateTime.parse("2020-01-01T00:00Z"));
    toDate.assertCall("2020-03-Wed", "xxxx-ww-EEE").returns(DateTime.parse("2020-01-15T00:00Z"));
  }

  @Test
  void aSkippedTimeMovesForwardInAZoneThatTheTextNames() {
    toDate
        .assertCall("14.3.2021 2:30 America/New_York", "d.M.yyyy H:mm ZZZ")
        .returns(DateTime.parse("2021-03-14T03:30-04:00"));
  }
}
