package dev.pigsmith.check.inputs;

import dev.pigsmith.udf.Schemas;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * The types of a call's arguments. Each method gives candidates, of which the function may mean
 * only some; where the types are declared in full, there is one.
 */
public final class ArgumentTypes {
  private static final List<FieldSchema> ATOMS =
      parse(
          "chararray",
          "long",
          "double",
          "int",
          "float",
          "boolean",
          "datetime",
          "bytearray",
          "bigdecimal");
  private static final List<FieldSchema> TUPLES =
      parse(
          "(a:chararray)",
          "(a:long)",
          "(a:double, b:double)",
          "(a:int, b:int)",
          "(a:chararray, b:long)");
  private static final List<FieldSchema> BAGS =
      Stream.concat(
              ATOMS.stream().map(atom -> new Schema(Schemas.named("a", atom))),
              parse(
                      "(a:chararray, b:chararray)",
                      "(a:chararray, b:long)",
                      "(a:chararray, b:double)",
                      "(a:chararray, b:int)",
                      "(a:long, b:long)",
                      "(a:long, b:chararray)",
                      "(a:double, b:double)",
                      "(a:int, b:int)")
                  .stream()
                  .map(row -> row.schema))
          .map(columns -> Schemas.bag(null, columns))
          .toList();
  private static final List<FieldSchema> MAPS =
      ATOMS.stream().limit(3).map(Schemas::mapOf).toList();

  /** The most arguments that are tried. */
  public static final int MOST = 6;

  private ArgumentTypes() {}

  private static List<FieldSchema> parse(String... types) {
    return Stream.of(types)
        .map(type -> Schemas.named(null, Schemas.parse("x:" + type).getFields().get(0)))
        .toList();
  }

  /** For a field that says nothing of what it holds, one of the choices. */
  private static FieldSchema choice(byte type, int which) {
    List<FieldSchema> choices =
        switch (type) {
          case DataType.BAG -> BAGS;
          case DataType.TUPLE -> TUPLES;
          case DataType.MAP -> MAPS;
          default -> ATOMS;
        };
    return choices.get(which % choices.size());
  }

  /** Fills in what a declaration leaves open, in each way. There is none if nothing is declared. */
  public static List<Schema> of(@Nullable Schema declared) {
    return declared == null ? List.of() : variants(which -> filled(declared, which));
  }

  private static Schema filled(Schema declared, int which) {
    Schema filled = new Schema();
    for (FieldSchema field : declared.getFields()) {
      Schema inner = field.type == DataType.BAG ? Schemas.columns(field) : field.schema;
      if (field.type != DataType.UNKNOWN && !DataType.isComplex(field.type)) {
        filled.add(Schemas.field(field.alias, field.type));
      } else if (inner == null || inner.size() == 0) {
        filled.add(Schemas.named(field.alias, choice(field.type, which)));
      } else {
        Schema members = filled(inner, which);
        filled.add(
            switch (field.type) {
              case DataType.BAG -> Schemas.bag(field.alias, members);
              case DataType.MAP -> Schemas.map(field.alias, members.getFields().get(0));
              default -> Schemas.tuple(field.alias, members);
            });
      }
    }
    return filled;
  }

  private static List<Schema> variants(IntFunction<Schema> variant) {
    Map<String, Schema> distinct = new LinkedHashMap<>();
    IntStream.range(0, BAGS.size())
        .mapToObj(variant)
        .forEach(schema -> distinct.putIfAbsent(name(schema), schema));
    return List.copyOf(distinct.values());
  }

  /** For a function that declares nothing. The more arguments, the fewer types each gets. */
  public static List<Schema> byTrial(int count) {
    List<FieldSchema> all = Stream.of(ATOMS, BAGS, TUPLES, MAPS).flatMap(List::stream).toList();
    List<FieldSchema> types =
        switch (count) {
          case 1 -> all;
          case 2 ->
              Stream.of(
                      ATOMS.subList(0, 7),
                      BAGS.subList(0, 4),
                      TUPLES.subList(0, 2),
                      MAPS.subList(0, 1))
                  .flatMap(List::stream)
                  .toList();
          case 3 -> Stream.concat(ATOMS.stream().limit(4), BAGS.stream().limit(3)).toList();
          default -> ATOMS.subList(0, 4);
        };
    List<List<FieldSchema>> calls = List.of(List.of());
    for (int position = 0; position < count; position++) {
      // From the fifth on, an argument has the type of the one before it.
      boolean repeats = position >= 4;
      calls =
          calls.stream()
              .flatMap(
                  call ->
                      (repeats ? Stream.of(call.get(call.size() - 1)) : types.stream())
                          .map(next -> Stream.concat(call.stream(), Stream.of(next)).toList()))
              .toList();
    }
    return calls.stream().map(ArgumentTypes::named).toList();
  }

  /**
   * For such a function, the calls in which a sample stands alone, in a tuple or in a bag, with one
   * more of the same or with plain values beside it.
   */
  public static List<Schema> byTrial(int count, Samples samples) {
    String type = samples.areTexts() ? "chararray" : "bytearray";
    List<List<FieldSchema>> calls = new ArrayList<>();
    for (FieldSchema form : parse(type, "(a:" + type + ")", "{(a:" + type + ")}")) {
      for (FieldSchema other : Stream.concat(Stream.of(form), ATOMS.stream().limit(5)).toList()) {
        List<FieldSchema> call = new ArrayList<>(Collections.nCopies(count, other));
        call.set(0, form);
        calls.add(call);
      }
    }
    return calls.stream().distinct().map(ArgumentTypes::named).toList();
  }

  private static Schema named(List<FieldSchema> fields) {
    Schema schema = new Schema();
    fields.forEach(field -> schema.add(Schemas.named("x" + schema.size(), field)));
    return schema;
  }

  public static String name(Schema arguments) {
    return Schemas.typeName(Schemas.tuple(null, arguments));
  }
}
