package dev.pigsmith.check.inputs;

import dev.pigsmith.udf.Schemas;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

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
    return Stream.of(types).map(type -> SignatureText.field(type, 0)).toList();
  }

  /** For a field that says nothing of what it holds, one of the choices. */
  static FieldSchema choice(byte type, int which) {
    List<FieldSchema> choices =
        switch (type) {
          case DataType.BAG -> BAGS;
          case DataType.TUPLE -> TUPLES;
          case DataType.MAP -> MAPS;
          default -> ATOMS;
        };
    return choices.get(which % choices.size());
  }

  /** From a line of {@code Catalog.signatures}; none if the function takes any call. */
  public static List<Schema> ofSignature(String line) {
    String parameters = line.substring(line.indexOf('(') + 1, line.lastIndexOf(") -> "));
    return parameters.equals("...")
        ? List.of()
        : variants(which -> SignatureText.fields(parameters, which));
  }

  /** From an entry of Pig's {@code getArgToFuncMapping}. */
  public static List<Schema> ofMapping(FuncSpec overload) {
    Schema declared = overload.getInputArgsSchema();
    return declared == null ? List.of() : variants(which -> filled(declared, which));
  }

  private static Schema filled(Schema declared, int which) {
    Schema filled = new Schema();
    for (FieldSchema field : declared.getFields()) {
      Schema inner = field.type == DataType.BAG ? Schemas.columns(field) : field.schema;
      if (!DataType.isComplex(field.type)) {
        filled.add(Schemas.field(field.alias, field.type));
      } else if (inner == null || inner.size() == 0 || field.type == DataType.MAP) {
        filled.add(Schemas.named(field.alias, choice(field.type, which)));
      } else {
        filled.add(
            field.type == DataType.BAG
                ? Schemas.bag(field.alias, filled(inner, which))
                : Schemas.tuple(field.alias, filled(inner, which)));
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

  private static Schema named(List<FieldSchema> fields) {
    Schema schema = new Schema();
    fields.forEach(field -> schema.add(Schemas.named("x" + schema.size(), field)));
    return schema;
  }

  public static String name(Schema arguments) {
    return Schemas.typeName(Schemas.tuple(null, arguments));
  }
}
