package dev.pigsmith.udf.internal.types;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.Bags;
import dev.pigsmith.udf.data.SpillingBagBuilder;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.Fields;
import dev.pigsmith.udf.values.UntypedNumbers;
import dev.pigsmith.udf.values.Widening;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** A type variable. Its values stay Pig's own, and all its arguments widen to one type. */
final class VariableType extends JavaType {

  /**
   * A row of a bag whose columns are unknown. It may be one column, if another argument says so.
   */
  static final FieldSchema UNKNOWN_ROW = Schemas.tuple(null, null);

  private final String name;
  private final boolean isSettledAsColumn;
  private final Class<?> bound;

  /** What the call's arguments have made of it. */
  private final FieldSchema common;

  VariableType(String name, Class<?> bound, @Nullable FieldSchema common) {
    this.name = name;
    this.bound = bound;
    isSettledAsColumn = common != null && common.type != DataType.TUPLE;
    boolean isUntyped = common == null || Schemas.isUntyped(common);
    // An untyped value takes the bound's type, and Pig reads an untyped number as a double.
    PigType ofBound = bound == Number.class ? PigType.DOUBLE : PigType.find(bound);
    this.common =
        common != null && !isUntyped
            ? common
            : ofBound != null && ofBound != PigType.ANY
                ? Schemas.field(null, ofBound.code())
                : common == null ? Schemas.untyped() : common;
  }

  @Override
  public FieldSchema field() {
    return common;
  }

  /** A column that is a tuple goes in its row, or a bag of results would lose that level. */
  @Override
  public boolean takesRow(@Nullable Schema columns) {
    boolean isRow =
        columns == null || columns.size() > 1 || columns.getFields().get(0).type == DataType.TUPLE;
    return bound == Tuple.class
        || (bound.isAssignableFrom(Tuple.class) && !isSettledAsColumn && isRow);
  }

  @Override
  public int cost(FieldSchema given, ArgumentMatch fitting) {
    if (!Schemas.isUntyped(given) && !bound.isAssignableFrom(PigType.of(given).javaClass())) {
      return fitting.refuse(
          "is " + PigType.of(given) + ", and a " + bound.getSimpleName() + " is needed.");
    }
    FieldSchema before = fitting.variables.get(name);
    FieldSchema both = before == null ? given : wider(before, given);
    if (both == null) {
      return fitting.refuse(
          "is "
              + Schemas.typeName(given)
              + ", where an earlier one is "
              + Schemas.typeName(requireNonNull(before))
              + ". Cast them to one type.");
    }
    fitting.variables.put(name, both);
    return cost(given, PigType.ANY, fitting);
  }

  /** The narrowest type that holds both, under the first one's names; null if there is none. */
  @SuppressWarnings("ReferenceEquality") // UNKNOWN_ROW is one object.
  private static @Nullable FieldSchema wider(FieldSchema a, FieldSchema b) {
    if (a == UNKNOWN_ROW || b == UNKNOWN_ROW) {
      return a == UNKNOWN_ROW ? b : a;
    }
    if (Schemas.isUntyped(a) || Schemas.isUntyped(b)) {
      return Schemas.isUntyped(b) ? a : b;
    }
    if (a.type != b.type) {
      PigType number = Widening.common(PigType.of(a), PigType.of(b));
      return number == null ? null : Schemas.field(a.alias, number.code());
    }
    FieldSchema both = Schemas.field(a.alias, a.type);
    if (!Fields.areDeclaredIn(a) || !Fields.areDeclaredIn(b)) {
      return both;
    }
    both.schema = new Schema();
    for (int i = 0; i < a.schema.size(); i++) {
      FieldSchema inner =
          a.schema.size() == b.schema.size()
              ? wider(a.schema.getFields().get(i), b.schema.getFields().get(i))
              : null;
      if (inner == null) {
        return null;
      }
      both.schema.add(inner);
    }
    return both;
  }

  @Override
  public Converter reader(FieldSchema given, ValueOrigin origin) {
    return widening(given, common, origin);
  }

  private static Converter widening(FieldSchema given, FieldSchema wanted, ValueOrigin origin) {
    if (Schemas.isUntyped(wanted)
        || (DataType.isComplex(given.type)
            && Schemas.typeName(given).equals(Schemas.typeName(wanted)))) {
      return Converter.NONE;
    }
    Converter top = new PlainType(PigType.of(wanted)).reader(given, origin);
    if (!Fields.areDeclaredIn(wanted)) {
      return Schemas.isUntyped(given) ? withoutLoss(top, PigType.of(wanted)) : top;
    }
    if (wanted.type == DataType.MAP) {
      return new MapType(new VariableType("", Object.class, Schemas.values(wanted)))
          .reader(given, origin);
    }
    if (wanted.type == DataType.BAG) {
      Converter row =
          widening(
              Schemas.tuple(null, Schemas.columns(given)),
              Schemas.tuple(null, Schemas.columns(wanted)),
              origin);
      return value -> {
        DataBag bag = (DataBag) top.convert(value);
        SpillingBagBuilder rows = new SpillingBagBuilder();
        for (Tuple each : bag == null ? Values.bag() : Bags.rows(bag)) {
          rows.add(each == null ? Values.tuple() : (Tuple) requireNonNull(row.convert(each)));
        }
        return bag == null ? null : rows.bag();
      };
    }
    Converter[] fields = new Converter[wanted.schema.size()];
    Arrays.setAll(
        fields,
        i ->
            widening(
                given.schema == null ? Schemas.untyped() : given.schema.getFields().get(i),
                wanted.schema.getFields().get(i),
                origin.part(i)));
    return value -> {
      Tuple tuple = (Tuple) top.convert(value);
      List<@Nullable Object> widened =
          tuple == null ? new ArrayList<>() : new ArrayList<>(tuple.getAll());
      for (int i = 0; i < Math.min(fields.length, widened.size()); i++) {
        widened.set(i, fields[i].orNull(widened.get(i)));
      }
      return tuple == null ? null : Values.tupleOf(widened);
    };
  }

  private static Converter withoutLoss(Converter cast, PigType wanted) {
    return value -> {
      Object converted = cast.convert(value);
      if (UntypedNumbers.isNarrowed(value, wanted.javaClass(), converted)) {
        throw new IllegalArgumentException(
            "the untyped "
                + ValueText.of(value)
                + " does not fit "
                + wanted
                + ", the type of the other arguments. Cast it, as in (double), or declare its type"
                + " in LOAD ... AS");
      }
      return converted;
    };
  }

  @Override
  public Converter writer() {
    return Converter.NONE;
  }

  @Override
  public boolean isExact() {
    return !Schemas.isUntyped(common);
  }

  @Override
  public String toString() {
    return name;
  }
}
