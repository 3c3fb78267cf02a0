package dev.pigsmith.test.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.values.Fields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Lays a test's rows out as the loader would that a LOAD with AS names. */
final class LoadedRows {
  private LoadedRows() {}

  static Relation arrange(String name, Relation given, Schema declared) {
    Schema own = given.schema();
    int[] sources = sources(name, own, declared);
    List<Tuple> rows = new ArrayList<>();
    for (Tuple row : given.rows()) {
      if (own == null && row.size() > declared.size()) {
        throw new IllegalArgumentException(
            "The row %s given for %s has more fields than its LOAD's %s."
                .formatted(row, name, declared));
      }
      List<@Nullable Object> fields = new ArrayList<>();
      for (int i = 0; i < sources.length; i++) {
        Object value = sources[i] < 0 ? null : Fields.at(row, sources[i]);
        fields.add(Schemas.isUntyped(declared.getFields().get(i)) ? text(value) : value);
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
          sources[i] < 0 || Schemas.isUntyped(wanted)
              ? Schemas.field(wanted.alias, DataType.BYTEARRAY)
              : Schemas.named(wanted.alias, own.getFields().get(sources[i])));
    }
    return new Relation(loaded, rows);
  }

  /** For each declared column, the position of the given one, or -1. */
  private static int[] sources(String name, @Nullable Schema given, Schema declared) {
    List<String> wanted = names(declared);
    List<String> own = given == null ? wanted : spelledAs(wanted, given);
    if (given != null && wanted.containsAll(own) && !own.contains(null)) {
      return wanted.stream().mapToInt(own::indexOf).toArray();
    }
    if (given == null
        || (own.size() == wanted.size()
            && Collections.disjoint(names(given), wanted)
            && areInPlace(own, wanted))) {
      return IntStream.range(0, wanted.size()).toArray();
    }
    throw new IllegalArgumentException(
        "The rows given for %s have the fields %s, but its LOAD declares %s."
            .formatted(name, own, wanted));
  }

  /** Pig casts nested fields by position, which must not swap two that it names. */
  private static void checkOrder(String name, @Nullable Schema given, @Nullable Schema declared) {
    if (given == null || declared == null) {
      return;
    }
    if (!areInPlace(spelledAs(names(declared), given), names(declared))) {
      throw new IllegalArgumentException(
          "The rows given for %s have the nested fields %s, but its LOAD has them in the order %s."
              .formatted(name, names(given), names(declared)));
    }
    for (int i = 0; i < Math.min(given.size(), declared.size()); i++) {
      checkOrder(name, given.getFields().get(i).schema, declared.getFields().get(i).schema);
    }
  }

  private static boolean areInPlace(List<String> own, List<String> wanted) {
    return IntStream.range(0, own.size())
        .allMatch(
            i ->
                own.get(i) == null
                    || !wanted.contains(own.get(i))
                    || wanted.indexOf(own.get(i)) == i);
  }

  /** The given names, each as the one wanted name that differs from it in case or underscores. */
  private static List<String> spelledAs(List<String> wanted, Schema given) {
    List<String> own = names(given);
    for (int i = 0; i < own.size(); i++) {
      String name = own.get(i);
      List<String> alike =
          wanted.stream()
              .filter(
                  other ->
                      name != null
                          && other != null
                          && Fields.essence(other).equals(Fields.essence(name)))
              .toList();
      if (alike.size() == 1 && !own.contains(alike.get(0))) {
        own.set(i, alike.get(0));
      }
    }
    return own;
  }

  private static List<String> names(Schema schema) {
    return schema.getFields().stream().map(field -> field.alias).collect(toList());
  }

  /** A column without a type is untyped in production, which decides what a script does with it. */
  private static @Nullable Object text(@Nullable Object value) {
    return value == null || value instanceof DataByteArray || DataType.isComplex(value)
        ? value
        : new DataByteArray(value.toString().getBytes(UTF_8));
  }
}
