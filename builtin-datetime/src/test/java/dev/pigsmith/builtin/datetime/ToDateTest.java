package dev.pigsmith.builtin.datetime;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.builtin.datetime.internal.DatePattern;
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2021-03-15 | yyyy-MM-DD | the day of the month is dd
          2021-03-15 | yyyy-mm-dd | skips the month (MM; mm is the minute)
          2021-03 | yyyy-mm | skips the month
          15/03 | dd/mm | skips the hour
          10:03 | HH:MM | skips the day
          2021-03-15 10:03 | yyyy-MM-dd HH:MM | the month, twice
          2021-03-15 10:04:05 | yyyy-MM-dd HH:MM:ss | the month, twice
          2021-03-15 10:30:45 | yyyy-MM-dd HH:mm:SS | skips the second
          2021-01-02 | xxxx-MM-dd | the year of a date is yyyy
          2021-10 | yyyy-ww | the year of a week is xxxx
          2021-10-03 | xxxx-ww-dd | half of a date
          Mon 2021-04 | EEE yyyy-MM | no day
          01:00 PM | HH:mm a | halfdayOfDay, PM, contradicts
          2021-03-15 075 | yyyy-MM-dd DDD | contradicts
          2020/20210315 | yyyy/yyyyMMdd | year, 2020, contradicts
          10:30:45.012 | HH:mm:ss.sss | contradicts
          3/15/21 | M/d/yyyy | the year 21 is too short
          3/15/21 | M/d/y | read two with yy
          15.03.202 | dd.MM.YYYY | the year 202 is too short
          """)
  void whatContradictsItselfIsRefused(String text, String pattern, String cause) {
    toDate.assertCall(text, pattern).failsWith(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2021-03-15 12:30 | yyyy-MM-dd hh:mm | 2021-03-15T12:30Z
          2021-03-15 12:30 AM | yyyy-MM-dd hh:mm a | 2021-03-15T00:30Z
          2021-03-15 13:30 PM | yyyy-MM-dd HH:mm a | 2021-03-15T13:30Z
          2021-03-15 074 | yyyy-MM-dd DDD | 2021-03-15T00:00Z
          2021/03/20210315 | yyyy/MM/yyyyMMdd | 2021-03-15T00:00Z
          15032021 | ddMMyyyy | 2021-03-15T00:00Z
          3/15/0021 | M/d/yyyy | 0021-03-15T00:00Z
          30:45.5 | mm:ss.S | 1970-01-01T00:30:45.5Z
          """)
  void whatAgreesWithItselfIsRead(String text, String pattern, String expected) {
    toDate.assertCall(text, pattern).returns(DateTime.parse(expected));
  }

  @Test
  void isoTextNeedsItsCenturyToo() {
    toDate.assertCall("21-03-15").failsWith("the year 21 is too short");
  }

  @Test
  void aWrongPatternIsRefusedOnEveryRow() {
    DatePattern pattern = new DatePattern("yyyy-MM-dd mm");
    for (int row = 0; row < 3; row++) {
      assertThatThrownBy(() -> pattern.parse("2021-03-15 10", null))
          .hasMessageContaining("skips the hour");
    }
  }
}
