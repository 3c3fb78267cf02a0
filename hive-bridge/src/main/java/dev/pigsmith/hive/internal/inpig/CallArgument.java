package dev.pigsmith.hive.internal.inpig;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.hive.internal.types.Caster;
import dev.pigsmith.hive.internal.types.Conversion;
import dev.pigsmith.hive.internal.types.ToHive;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.Numbers;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.AggregateLayout;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** One argument of a Hive call, and where Pig's call has its value. */
final class CallArgument {
  static final int ABSENT = AggregateLayout.SCALAR;

  final FieldSchema field;

  /** The argument of Pig's call that is, or holds, the value; absent if only DEFINE has it. */
  final int argument;

  /** The value's column in an aggregate's bag, or else absent. */
  final int column;

  /** Such a column changes within a group, so it can never be a constant. */
  final boolean isColumn;

  /** The constant that DEFINE gives, or null. */
  final @Nullable Object defined;

  private CallArgument(FieldSchema field, int argument, int column, @Nullable Object defined) {
    this.field = field;
    this.argument = argument;
    this.column = column;
    this.isColumn = column != ABSENT;
    this.defined = defined;
  }

  /**
   * Lays out the arguments of Hive's call.
   *
   * @throws IllegalArgumentException if the call and DEFINE do not fit together
   */
  static List<CallArgument> of(Definition definition, Schema arguments) {
    List<CallArgument> given =
        definition.kind == Kind.AGGREGATE ? ofGroup(arguments) : ofRow(arguments);
    List<@Nullable Object> constants = definition.constants();
    long holes = constants.stream().filter(Objects::isNull).count();
    boolean leftOut = given.size() < constants.size();
    if (leftOut && given.size() != holes) {
      throw new IllegalArgumentException(
          "DEFINE lists "
              + constants.size()
              + " arguments. Pass them all, or only the "
              + holes
              + " that it marks with null.");
    }
    List<CallArgument> slots = new ArrayList<>();
    Iterator<CallArgument> next = given.iterator();
    for (Object constant : constants) {
      if (constant == null) {
        slots.add(next.next());
      } else {
        slots.add(defined(constant, leftOut ? null : next.next()));
      }
    }
    next.forEachRemaining(slots::add);
    return slots;
  }

  private static CallArgument defined(Object constant, @Nullable CallArgument repeated) {
    FieldSchema field;
    try {
      field = typeOf(constant);
    } catch (IOException e) {
      throw new IllegalArgumentException("DEFINE's " + ValueText.of(constant) + " has no type.", e);
    }
    if (repeated == null) {
      return new CallArgument(field, ABSENT, ABSENT, constant);
    }
    PigType given = PigType.of(repeated.field);
    PigType type = PigType.of(field);
    if (given != type && given != PigType.BYTEARRAY && !(given.isNumeric() && type.isNumeric())) {
      throw new IllegalArgumentException(
          "DEFINE gives " + ValueText.of(constant) + " where the call has a " + given + ".");
    }
    return new CallArgument(field, repeated.argument, repeated.column, constant);
  }

  /** Pig gives a map constant no type of values, so they would all be text. */
  private static FieldSchema typeOf(Object constant) throws IOException {
    if (!(constant instanceof Map)) {
      return DataType.determineFieldSchema(constant);
    }
    List<?> values =
        ((Map<?, ?>) constant).values().stream().filter(Objects::nonNull).collect(toList());
    if (values.stream().map(Object::getClass).distinct().count() > 1) {
      throw new IllegalArgumentException(
          "DEFINE's " + ValueText.of(constant) + " has values of several types.");
    }
    return values.isEmpty() ? Schemas.map(null, null) : Schemas.map(null, typeOf(values.get(0)));
  }

  private static List<CallArgument> ofRow(Schema arguments) {
    List<CallArgument> slots = new ArrayList<>();
    arguments
        .getFields()
        .forEach(field -> slots.add(new CallArgument(field, slots.size(), ABSENT, null)));
    return slots;
  }

  private static List<CallArgument> ofGroup(Schema arguments) {
    return new AggregateLayout(arguments)
        .values.stream()
            .map(value -> new CallArgument(value.field, value.argument, value.column, null))
            .collect(toList());
  }

  Conversion toHive(ObjectInspector type, Caster caster) {
    return ToHive.argument(field, type, caster, argument, column);
  }

  /** Throws if the call repeats DEFINE's constant with another value. */
  void checkAgrees(@Nullable Object given, Caster caster) throws IOException {
    Object constant = requireNonNull(defined);
    Object value =
        given == null || given instanceof Number
            ? given
            : caster.cast(argument, column, given, PigType.of(field).javaClass());
    boolean agrees =
        constant.equals(value)
            || (value instanceof Number
                && constant instanceof Number
                && Numbers.isFinite((Number) value)
                && new BigDecimal(value.toString()).compareTo(new BigDecimal(constant.toString()))
                    == 0);
    if (!agrees) {
      throw new WrongCallException(
          "the call gives "
              + ValueText.of(given)
              + " where DEFINE gives "
              + ValueText.of(constant)
              + ". Write the constant in one place");
    }
  }
}
