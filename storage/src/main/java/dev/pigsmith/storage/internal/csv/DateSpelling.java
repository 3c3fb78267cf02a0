package dev.pigsmith.storage.internal.csv;

import dev.pigsmith.storage.internal.Dates;
import dev.pigsmith.udf.values.ParsedFields;
import dev.pigsmith.udf.values.WallClock;
import java.io.IOException;
import java.util.regex.Pattern;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** Whether a column of dates has the day or the month first. */
final class DateSpelling extends ColumnSpelling {
  private static final Pattern ISO_DAY =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\d(?:[T ][\\d:.]{8,}Z?)?");

  private final @Nullable DateTimeFormatter stated;

  DateSpelling(CsvLayout layout, int position, CsvOptions options) {
    super(layout, position);
    stated = options.dateFormat;
  }

  /** Under a stated pattern, a column that does not follow it may still be ISO 8601. */
  static String byPattern(String text, DateTimeFormatter pattern) {
    try {
      DateTime date =
          new ParsedFields(
                  pattern.getParser(),
                  text.trim(),
                  ParsedFields.bucket(DateTimeZone.getDefault()),
                  "in the pattern")
              .toDateTime(new WallClock());
      // Joda takes 24 for the year 24, where the pattern has yyyy.
      return date.getYear() < 100 ? text : date.toString();
    } catch (IllegalArgumentException other) {
      return text;
    }
  }

  @Override
  String standard(String text, long line, String column) throws IOException {
    return stated == null ? super.standard(text, line, column) : byPattern(text, stated);
  }

  @Override
  @Nullable String read(String text, Way way) {
    return Dates.asIso(text, way == Way.CONTINENTAL);
  }

  @Override
  boolean isStandard(String text) {
    return ISO_DAY.matcher(text).matches();
  }

  @Override
  @Nullable Way byDefault(String text) {
    return null;
  }

  @Override
  String advice() {
    return "An option such as 'date-format=dd/MM/yyyy' or 'date-format=MM/dd/yyyy' says which is the day";
  }
}
