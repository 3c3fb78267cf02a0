package dev.pigsmith.builtin.window.internal;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.spi.Numbers;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.Fields;
import java.io.Reader;
import java.util.List;
import java.util.Locale;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** The functions that only a window has. */
final class WindowFunctions {
  static final FieldSchema LONG = Schemas.field(null, DataType.LONG);

  private WindowFunctions() {}

  /** Reads a call, and its frame if it takes one. */
  static WindowColumn read(
      Clause clause, List<SortKey> order, AggregatePlanner host, ColumnCaster caster) {
    String name = clause.take("[\\w.$]+", "a function");
    clause.expect("(");
    switch (name.toLowerCase(Locale.ROOT)) {
      case "row_number":
        clause.expect(")");
        return new WindowColumn(LONG, group -> (position, row) -> position + 1);
      case "rank":
        return rank(clause, /* isDense= */ false);
      case "dense_rank":
        return rank(clause, /* isDense= */ true);
      case "ntile":
        return ntile(clause);
      case "lag":
        return neighbour(clause, -1);
      case "lead":
        return neighbour(clause, 1);
      case "first_value":
        return edge(clause, order, /* isFirst= */ true);
      case "last_value":
        return edge(clause, order, /* isFirst= */ false);
      case "session":
        return Session.read(clause, caster);
      default:
        return FramedAggregate.read(name, clause, order, host);
    }
  }

  private static WindowColumn rank(Clause clause, boolean isDense) {
    clause.expect(")");
    return new WindowColumn(
        LONG,
        group ->
            new WindowColumn.Pass() {
              private @Nullable Tuple previous;
              private long rank;

              @Override
              public Object valueAt(long position, Tuple row) {
                if (previous == null || group.order.compare(previous, row) != 0) {
                  rank = 1 + (isDense ? rank : position);
                }
                previous = row;
                return rank;
              }
            });
  }

  private static WindowColumn ntile(Clause clause) {
    long tiles = clause.count();
    if (tiles == 0) {
      throw clause.refusal("It needs one tile or more.");
    }
    clause.expect(")");
    return new WindowColumn(
        LONG,
        group -> {
          // The first tiles have one row more.
          long each = group.size / tiles;
          long larger = group.size % tiles;
          return (position, row) ->
              1
                  + (position < larger * (each + 1)
                      ? position / (each + 1)
                      : (position - larger) / each);
        });
  }

  private static WindowColumn neighbour(Clause clause, int direction) {
    int column = clause.column();
    long offset = direction * (clause.skip(",") ? clause.count() : 1);
    Object otherwise =
        clause.skip(",") && !clause.skip("null") ? fallback(clause, clause.typeOf(column)) : null;
    if (clause.closesIgnoringNulls() && offset != 0) {
      return new WindowColumn(
          clause.typeOf(column), group -> PastNulls.neighbour(group, column, offset, otherwise));
    }
    return new WindowColumn(
        clause.typeOf(column),
        group -> {
          SortedGroup.Reader rows = group.new Reader();
          return (position, row) ->
              position + offset < 0 || position + offset >= group.size
                  ? otherwise
                  : Fields.at(rows.at(position + offset), column);
        });
  }

  private static Object fallback(Clause clause, FieldSchema column) {
    PigType type = PigType.of(column);
    Object value = clause.literal();
    if (value != null && type == PigType.BYTEARRAY) {
      return value;
    }
    value = value instanceof Number && type.isNumeric() ? Numbers.convert(value, type) : value;
    if (value == null || !type.javaClass().isInstance(value)) {
      throw clause.refusal("The default must be a constant of the column's type, " + type + ".");
    }
    return value;
  }

  private static WindowColumn edge(Clause clause, List<SortKey> order, boolean isFirst) {
    int column = clause.column();
    boolean ignoresNulls = clause.closesIgnoringNulls();
    Frame frame = Frame.read(clause, order);
    return new WindowColumn(
        clause.typeOf(column),
        group -> {
          Frame.Span span = frame.new Span(group);
          if (ignoresNulls) {
            return isFirst
                ? PastNulls.first(group, column, span)
                : PastNulls.last(group, column, span);
          }
          SortedGroup.Reader rows = group.new Reader();
          return (position, row) -> {
            span.moveTo(position, row, null);
            return span.from == span.to
                ? null
                : Fields.at(rows.at(isFirst ? span.from : span.to - 1), column);
          };
        });
  }
}
