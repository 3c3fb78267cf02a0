package dev.pigsmith.hive.internal.inpig;

import dev.pigsmith.udf.values.Fields;
import java.util.Properties;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a struct whose fields Pig does not know from reaching another Hive function as an array. A
 * schema does not tell which call has made a tuple, so the rule is about the whole script: once a
 * Hive function gives such a struct, none takes a tuple with undeclared fields.
 */
final class UndeclaredStructs {
  private static final String MAKER = "maker";

  private UndeclaredStructs() {}

  /** While Pig parses: notes the result of a call. */
  static void note(Definition call, @Nullable FieldSchema result) {
    if (result != null && areIn(result)) {
      notes().putIfAbsent(MAKER, call.function);
    }
  }

  /** Throws IllegalArgumentException if one of the arguments may be such a struct. */
  static void check(Schema arguments) {
    String maker = notes().getProperty(MAKER);
    if (maker != null && arguments.getFields().stream().anyMatch(UndeclaredStructs::areIn)) {
      throw new IllegalArgumentException(
          "A tuple with undeclared fields may be the struct that "
              + maker
              + " gives, whose fields depend on its constants. Give them in its DEFINE, with null for each other argument, as in: DEFINE f HiveUDF('"
              + maker
              + "', '(\"name\",null)');");
    }
  }

  private static boolean areIn(FieldSchema field) {
    if (field.type == DataType.BAG) {
      Schema columns = Fields.columns(field);
      return columns != null && columns.getFields().stream().anyMatch(UndeclaredStructs::areIn);
    }
    return (field.type == DataType.TUPLE && !Fields.areDeclaredIn(field))
        || Fields.members(field).stream().anyMatch(UndeclaredStructs::areIn);
  }

  private static Properties notes() {
    return UDFContext.getUDFContext().getUDFProperties(UndeclaredStructs.class);
  }
}
