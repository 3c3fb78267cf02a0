package dev.pigsmith.udf.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.pigsmith.udf.spi.PigType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScalarsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          INT        | 007                       | 7
          INT        | -12.00                    | -12
          LONG       | -9223372036854775808      | -9223372036854775808
          LONG       | 9.007199254740993E15      | 9007199254740993
          FLOAT      | 1.00000017881393432617187 | 1.0000001
          DOUBLE     | -inf                      | -Infinity
          BIGDECIMAL | 1.10                      | 1.10
          BOOLEAN    | FALSE                     | false
          DATETIME   | 20240131T0930Z | 2024-01-31T09:30:00.000Z
          DATETIME   | 2024-01-31 09:30:00+02:00 | 2024-01-31T09:30:00.000+02:00
          """)
  void reads(PigType type, String text, String expected) {
    assertThat(Scalars.parse(text, type)).isInstanceOf(type.javaClass()).hasToString(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          INT        | 2147483648
          INT        | 1-2
          INT        | NaN
          LONG       | 9223372036854775808
          FLOAT      | 1e39
          DOUBLE     | 1e309
          DOUBLE     | 5d
          DOUBLE     | 0x1p3
          DOUBLE     | 1,234
          BIGINTEGER | 1e999999999
          BIGDECIMAL | -
          BOOLEAN    | yes
          DATETIME   | 20240132
          DATETIME   | 01-02-24
          DATETIME   | 2024-02-30
          """)
  void refuses(PigType type, String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scalars.parse(text, type))
        .withMessageStartingWith("'" + text + "' does not fit the type " + type);
  }

  @Test
  void aNumberPastTheLimitIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scalars.parse("9".repeat(100_001), PigType.BIGINTEGER))
        .withMessageEndingWith("at most 100000 digits");
  }
}
