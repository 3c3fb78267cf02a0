package dev.pigsmith.udf.internal.call;

import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.internal.signature.ArgumentSource;
import dev.pigsmith.udf.internal.signature.Parameter;
import dev.pigsmith.udf.internal.types.Converter;
import dev.pigsmith.udf.internal.types.JavaType;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.Fields;
import java.util.ArrayList;
import java.util.Map;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Reads one parameter's value from each row: checks for null, converts and parses. */
public final class Argument {
  /** Stands for a null that the function must not see. */
  static final Object ABSENT = new Object();

  private final Parameter parameter;
  private final ArgumentSource source;
  private final JavaType type;
  private final Converter reader;

  Argument(
      CallSite site,
      Parameter parameter,
      ArgumentSource source,
      Map<String, FieldSchema> variables) {
    this.parameter = parameter;
    this.source = source;
    type = parameter.in(variables);
    Converter eachTime =
        type.reader(
            Schemas.named(parameter.name.isEmpty() ? null : parameter.name, source.field),
            site.origin(source.argument, source.column));
    // An aggregate's state may keep what it is given, and a view could not cross the shuffle.
    boolean convertsOnce =
        site.function() instanceof EvalFunc
            && (DataType.isComplex(source.field.type) || Schemas.isUntyped(source.field))
            && site.isConstant(source.argument);
    reader = convertsOnce ? new ConstantArgument(eachTime) : eachTime;
  }

  /** The class of the values that the method can take as they are; Void if there is none. */
  Class<?> usualClass() {
    PigType plain = type.takenAsItIs();
    if (plain == null || source.width > 0) {
      return Void.class;
    }
    PigType given = PigType.of(source.field);
    // A narrower number goes into a primitive parameter without a new box.
    boolean widens =
        parameter.javaClass.isPrimitive() && given.isNumeric() && given.compareTo(plain) < 0;
    return widens ? given.javaClass() : plain.javaClass();
  }

  @Nullable Object read(Tuple row) throws Throwable {
    return convert(valueIn(row));
  }

  boolean isAbsent(Tuple row) {
    return !parameter.nullable && valueIn(row) == null;
  }

  private @Nullable Object valueIn(Tuple row) {
    if (source.width == 0) {
      return Fields.at(row, source.position);
    }
    if (source.width == Integer.MAX_VALUE) {
      return row.size() == 0 ? null : row;
    }
    return Values.tupleOf(
        new ArrayList<>(row.getAll().subList(source.position, source.position + source.width)));
  }

  @Nullable Object convert(@Nullable Object value) throws Throwable {
    Object converted = value == null ? type.absent() : reader.convert(value);
    return converted == null && !parameter.nullable ? ABSENT : converted;
  }
}
