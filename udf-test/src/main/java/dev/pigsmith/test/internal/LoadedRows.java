package dev.pigsmith.test.internal;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.Numbers;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.DeclaredType;
import dev.pigsmith.udf.values.Fields;
import dev.pigsmith.udf.values.NameMatch;
import dev.pigsmith.udf.values.ResultMisfitException;
import dev.pigsmith.udf.values.Scalars;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Lays a test's rows out in the columns that the script has for them. */
final class LoadedRows {
  private LoadedRows() {}

  /** Also gives each value its column's type, which a LOAD leaves to its AS. */
  static Relation fit(String name, Relation given, Schema declared) {
    DeclaredType row = new DeclaredType(Schemas.tuple(null, declared));
    try {
      return new Relation(
          declared,
          arrange(name, given, declared).rows().stream()
              .map(each -> (Tuple) requireNonNull(row.fit(each)))
              .toList());
    } catch (ResultMisfitException e) {
      throw new IllegalArgumentException(
          "The rows given for %s do not fit its columns %s: %s."
              .formatted(
                  name, declared, String.valueOf(e.getMessage()).replaceFirst("^the result ", "")));
    }
  }

  static Relation arrange(String name, Relation given, Schema declared) {
    Schema own = given.schema();
    int[] sources = sources(name, own, declared);
    List<Tuple> rows = new ArrayList<>();
    for (Tuple row : given.rows()) {
      if (own == null && row.size() > declared.size()) {
        throw new IllegalArgumentException(
            "The row %s given for %s has more fields than the script's %s."
                .formatted(row, name, declared));
      }
      List<@Nullable Object> fields = new ArrayList<>();
      for (int i = 0; i < sources.length; i++) {
        Object value = sources[i] < 0 ? null : Fields.at(row, sources[i]);
        FieldSchema field = declared.getFields().get(i);
        value = UntypedFields.in(value, field);
        if (own == null && value instanceof String written && !DataType.isComplex(field.type)) {
          value = Scalars.parse(written, PigType.of(field));
        }
        fields.add(value);
      }
      rows.add(Values.tupleOf(fields));
    }
    if (own == null) {
      return new Relation(null, rows);
    }
    Schema loaded = new Schema();
    for (int i = 0; i < sources.length; i++) {
      FieldSchema wanted = declared.getFields().get(i);
      if (sources[i] >= 0) {
        checkOrder(name, own.getFields().get(sources[i]).schema, wanted.schema);
      }
      loaded.add(
          sources[i] < 0
              ? Schemas.field(wanted.alias, DataType.BYTEARRAY)
              : Schemas.named(
                  wanted.alias, UntypedFields.typeOf(own.getFields().get(sources[i]), wanted)));
    }
    return new Relation(loaded, rows);
  }

  /** Refuses a value of the test's that the LOAD's AS would change. */
  static void checkCasts(String name, Relation given, Schema declared) {
    for (Tuple row : given.rows()) {
      for (int i = 0; i < declared.size(); i++) {
        FieldSchema column = declared.getFields().get(i);
        Object value = Fields.at(row, i);
        // Pig casts a column's own text as it would a file's, with a warning if it does not fit.
        if (!(value instanceof String) && !survives(value, column)) {
          throw new IllegalArgumentException(
              "The value %s given for %s does not fit its column %s. To test what a loader makes of such text, give it as Rows.untyped."
                  .formatted(ValueText.of(value), name, new Schema(column)));
        }
      }
    }
  }

  /**
   * Whether Pig's cast to a declared type keeps a value. It wraps 5,000,000,000 into an int, where
   * a real loader would have had its text and given null.
   */
  private static boolean survives(@Nullable Object value, FieldSchema field) {
    PigType type = PigType.of(field);
    if (value == null || value instanceof DataByteArray || Schemas.isUntyped(field)) {
      return true;
    } else if (value instanceof Map<?, ?> map && type == PigType.MAP) {
      return map.values().stream().allMatch(each -> survives(each, Schemas.values(field)));
    } else if (value instanceof DataBag bag && type == PigType.BAG) {
      return StreamSupport.stream(Values.rows(bag).spliterator(), false)
          .allMatch(row -> survives(row, Fields.members(field).get(0)));
    } else if (value instanceof Tuple tuple
        && Fields.areDeclaredIn(field)
        && type == PigType.TUPLE) {
      List<FieldSchema> members = Fields.members(field);
      return tuple.size() <= members.size()
          && IntStream.range(0, tuple.size())
              .allMatch(i -> survives(Fields.at(tuple, i), members.get(i)));
    }
    return switch (type) {
      case CHARARRAY -> true;
      case DATETIME -> !(value instanceof Number);

      default -> type.javaClass().isInstance(value) || Numbers.convert(value, type) != null;
    };
  }

  /**
   * Returns the position among the given columns of each declared one, or -1 for one that the test
   * leaves out.
   */
  private static int[] sources(String name, @Nullable Schema given, Schema declared) {
    // After a JOIN, the field x takes the column a::x.
    NameMatch ofFields = given == null ? null : NameMatch.of(given, declared);
    if (ofFields != null && ofFields.isComplete()) {
      int[] sources = new int[declared.size()];
      Arrays.fill(sources, -1);
      IntStream.range(0, ofFields.positions.length)
          .forEach(i -> sources[ofFields.positions[i]] = i);
      return sources;
    }
    NameMatch match = given == null ? null : NameMatch.of(declared, given);
    if (given != null
        && match != null
        && Arrays.stream(match.positions).filter(position -> position >= 0).count()
            == given.size()) {
      return match.positions;
    }
    if (given == null || requireNonNull(match).renamesInOrder()) {
      return IntStream.range(0, declared.size()).toArray();
    }
    throw new IllegalArgumentException(
        "The rows given for %s have the fields %s, but the script has %s."
            .formatted(name, Fields.names(given), Fields.names(declared)));
  }

  /** Pig casts nested fields by position, which must not swap two that it names. */
  private static void checkOrder(String name, @Nullable Schema given, @Nullable Schema declared) {
    if (given == null || declared == null) {
      return;
    }
    if (!NameMatch.areInPlace(NameMatch.of(declared, given).positions)) {
      throw new IllegalArgumentException(
          "The rows given for %s have the nested fields %s, but the script has them in the order %s."
              .formatted(name, Fields.names(given), Fields.names(declared)));
    }
    for (int i = 0; i < Math.min(given.size(), declared.size()); i++) {
      checkOrder(name, given.getFields().get(i).schema, declared.getFields().get(i).schema);
    }
  }
}
