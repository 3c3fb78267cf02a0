package dev.pigsmith.hive.internal.inpig;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.values.Fields;
import java.util.Properties;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.util.UDFContext;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a struct whose fields Pig does not know from reaching another Hive function as an array. A
 * schema does not tell which call has made a tuple, so the rule is about the whole script: once a
 * Hive function gives such a struct, none takes a tuple with undeclared fields.
 */
final class UndeclaredStructs {
  private static final String MAKER = "maker";

  /** The same, or any other function whose values have no declared type. */
  private static final String MAKER_OF_FIELDS = "maker of fields";

  private UndeclaredStructs() {}

  /** While Pig parses: notes the result of a call. */
  static void note(Definition call, @Nullable FieldSchema result, @Nullable ObjectInspector type) {
    if (result != null && areIn(result)) {
      notes().putIfAbsent(MAKER, call.function);
    }
    if (result == null || type == null || hidesValues(result, type)) {
      notes().putIfAbsent(MAKER_OF_FIELDS, call.function);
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

  /**
   * In a task: throws IllegalArgumentException for a value that may be a field of such a struct,
   * and that Hive would get as text though it is none. It would sort 10 before 9, and read no
   * datetime.
   */
  static void checkIsText(Object value) {
    String maker =
        value instanceof Number || value instanceof Boolean || value instanceof DateTime
            ? notes().getProperty(MAKER_OF_FIELDS)
            : null;
    if (maker != null) {
      throw new IllegalArgumentException(
          ValueText.of(value)
              + " has no declared type, so Hive would get it as text. If it comes from "
              + maker
              + ", give that function its constants in DEFINE. Otherwise declare its type with AS");
    }
  }

  /** Binary is untyped too, but holds only bytes. */
  private static boolean hidesValues(FieldSchema result, ObjectInspector type) {
    return DataType.isComplex(result.type)
        ? !Fields.areDeclaredIn(result) || areIn(result)
        : Schemas.isUntyped(result) && !type.getTypeName().matches("binary|void");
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
