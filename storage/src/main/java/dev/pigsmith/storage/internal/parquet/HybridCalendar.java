package dev.pigsmith.storage.internal.parquet;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.function.LongUnaryOperator;
import org.joda.time.DateTimeZone;

/**
 * Spark before 3.0, and Hive in its DATE type, count old days in the Julian calendar, and know no
 * local mean time. This turns what they wrote into the instant that shows the same date and time in
 * the ISO calendar.
 */
final class HybridCalendar {

  /** From here on, Java's old and new classes agree in every zone. */
  static final long AGREEMENT = Instant.parse("1900-01-01T00:00:00Z").toEpochMilli();

  private static final TimeZone UTC = TimeZone.getTimeZone("UTC");

  /** Each takes and gives milliseconds. */
  final LongUnaryOperator dates;

  final LongUnaryOperator instants;
  final LongUnaryOperator int96;

  /** Finds the calendar of a file, from its footer's keys and values and the name of its schema. */
  HybridCalendar(Map<String, String> footer, String schemaName) {
    String spark = footer.get("org.apache.spark.version");
    // The first versions of Spark did not give theirs.
    spark =
        spark == null && footer.containsKey("org.apache.spark.sql.parquet.row.metadata")
            ? "2"
            : spark;
    boolean isHive = spark == null && schemaName.equals("hive_schema");
    boolean sparkDates =
        footer.containsKey("org.apache.spark.legacyDateTime")
            || (spark != null && spark.matches("[12](\\..*)?"));
    boolean sparkInt96 =
        footer.containsKey("org.apache.spark.legacyINT96")
            || (spark != null && spark.matches("([12]|3\\.0)(\\..*)?"));
    String zoneName = footer.get("org.apache.spark.timeZone");
    TimeZone zone =
        zoneName == null
            ? DateTimeZone.getDefault().toTimeZone()
            : TimeZone.getTimeZone(ZoneId.of(zoneName, ZoneId.SHORT_IDS));
    // Hive 2 leaves no note. Hive 3.1 counts as ISO does and notes only its zone, and Hive 4 says.
    String isIso =
        footer.getOrDefault(
            "writer.date.proleptic", String.valueOf(footer.containsKey("writer.time.zone")));
    dates = rebasing(sparkDates || (isHive && !Boolean.parseBoolean(isIso)), UTC);
    instants = rebasing(sparkDates, zone);
    int96 = rebasing(sparkInt96, zone);
  }

  private static LongUnaryOperator rebasing(boolean isHybrid, TimeZone zone) {
    return millis -> isHybrid && millis < AGREEMENT ? rebased(millis, zone) : millis;
  }

  private static long rebased(long millis, TimeZone zone) {
    GregorianCalendar old = new GregorianCalendar(zone, Locale.ROOT);
    old.setTimeInMillis(millis);
    int year = old.get(Calendar.YEAR);
    return LocalDate.of(
            old.get(Calendar.ERA) == GregorianCalendar.BC ? 1 - year : year,
            old.get(Calendar.MONTH) + 1,
            1)
        // A 29 February that only the Julian calendar has becomes 1 March.
        .plusDays(old.get(Calendar.DAY_OF_MONTH) - 1L)
        .atTime(
            old.get(Calendar.HOUR_OF_DAY),
            old.get(Calendar.MINUTE),
            old.get(Calendar.SECOND),
            old.get(Calendar.MILLISECOND) * 1_000_000)
        .atZone(zone.toZoneId())
        .toInstant()
        .toEpochMilli();
  }
}
