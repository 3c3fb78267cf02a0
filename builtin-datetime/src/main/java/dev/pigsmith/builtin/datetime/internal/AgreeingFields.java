package dev.pigsmith.builtin.datetime.internal;

import dev.pigsmith.udf.values.ParsedFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import org.joda.time.DateTimeField;
import org.joda.time.DateTimeFieldType;
import org.joda.time.DateTimeZone;
import org.joda.time.chrono.ISOChronology;
import org.joda.time.format.DateTimeParserBucket;

/** Refuses a text whose fields disagree, as in 01:00 PM for HH:mm a. Joda lets one of them win. */
final class AgreeingFields extends DateTimeParserBucket {
  private final List<LongConsumer> checks = new ArrayList<>();

  AgreeingFields(DateTimeZone zone) {
    super(0, ISOChronology.getInstance(zone), Locale.US, null, ParsedFields.DEFAULT_YEAR);
  }

  @Override
  public void saveField(DateTimeFieldType type, int value) {
    super.saveField(type, value);
    DateTimeField field = type.getField(getChronology());
    expect(type, value, millis -> field.set(millis, value));
  }

  @Override
  public void saveField(DateTimeFieldType type, String text, Locale locale) {
    super.saveField(type, text, locale);
    DateTimeField field = type.getField(getChronology());
    expect(type, text, millis -> field.set(millis, text, locale));
  }

  private void expect(DateTimeFieldType type, Object written, LongUnaryOperator setField) {
    // Beside a day, a weekday is skipped.
    if (!type.equals(DateTimeFieldType.dayOfWeek())) {
      checks.add(
          millis -> {
            if (setField.applyAsLong(millis) != millis) {
              throw new IllegalArgumentException(
                  "the text's " + type + ", " + written + ", contradicts its other fields");
            }
          });
    }
  }

  @Override
  public long computeMillis(boolean resetFields, String text) {
    long millis = super.computeMillis(resetFields, text);
    checks.forEach(check -> check.accept(millis));
    return millis;
  }
}
