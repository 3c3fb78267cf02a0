package dev.pigsmith.builtin.window.internal;

import dev.pigsmith.udf.spi.Numbers;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.Fields;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.function.BiPredicate;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Numbers the runs of rows in which no gap is longer than a limit. */
final class Session implements WindowColumn.Pass {

  private final int column;
  private final Class<?> type;
  private final BiPredicate<Object, Object> areApart;
  private final ColumnCaster caster;
  private @Nullable Object previous;
  private long number;

  private Session(
      int column, Class<?> type, BiPredicate<Object, Object> areApart, ColumnCaster caster) {
    this.column = column;
    this.type = type;
    this.areApart = areApart;
    this.caster = caster;
  }

  static WindowColumn read(Clause clause, ColumnCaster caster) {
    int column = clause.column();
    Object literal = clause.expect(",").literal();
    Object gap = literal == null ? clause.take("[^(),]+", "a gap") : literal;
    clause.expect(")");
    PigType given = PigType.of(clause.typeOf(column));
    boolean isNumeric = gap instanceof Number;
    boolean isText = given == PigType.BYTEARRAY || (given == PigType.CHARARRAY && !isNumeric);
    if (!isText && (isNumeric ? !given.isNumeric() : given != PigType.DATETIME)) {
      throw clause.refusal(
          "It takes a datetime and a duration such as PT30M, or a number and a number, but the column is "
              + given
              + ".");
    }
    if (gap.toString().startsWith("-")) {
      throw clause.refusal("The gap must not be negative.");
    }
    Class<?> type = !isText ? given.javaClass() : isNumeric ? BigDecimal.class : DateTime.class;
    BiPredicate<Object, Object> areApart =
        isNumeric ? byNumbers((Number) gap) : byTime(clause, gap.toString());
    return new WindowColumn(
        WindowFunctions.LONG, group -> new Session(column, type, areApart, caster));
  }

  private static BiPredicate<Object, Object> byNumbers(Number gap) {
    BigDecimal most = Numbers.toDecimal(gap);
    return (a, b) -> {
      if (!Numbers.isFinite((Number) a) || !Numbers.isFinite((Number) b)) {
        return !a.equals(b);
      }
      return Numbers.toDecimal((Number) a)
              .subtract(Numbers.toDecimal((Number) b))
              .abs()
              .compareTo(most)
          > 0;
    };
  }

  private static BiPredicate<Object, Object> byTime(Clause clause, String gap) {
    long most = clause.millis(gap);
    return (a, b) -> Math.abs(((DateTime) a).getMillis() - ((DateTime) b).getMillis()) > most;
  }

  @Override
  public @Nullable Object valueAt(long position, Tuple row) throws IOException {
    Object time = caster.cast(column, Fields.at(row, column), type);
    if (time == null) {
      return null;
    }
    if (previous == null || areApart.test(previous, time)) {
      number++;
    }
    previous = time;
    return number;
  }
}
