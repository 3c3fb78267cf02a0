package dev.pigsmith.udf.internal.signature;

import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.internal.types.Shape;
import dev.pigsmith.udf.spi.PigType;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** What an {@code eval} or {@code result} method declares about its result. */
public final class Result {
  private final Method method;
  private final PigType type;
  private final FieldSchema field;
  private final boolean checked;

  public Result(Class<?> function, Method method) {
    this.method = method;
    PigType returned = PigType.find(method.getReturnType());
    if (returned == null) {
      // A subtype, such as HashMap, is as good as the interface.
      returned =
          Stream.of(PigType.MAP, PigType.BAG, PigType.TUPLE)
              .filter(each -> each.javaClass().isAssignableFrom(method.getReturnType()))
              .findFirst()
              .orElseThrow(() -> notAPigType(function, method));
    }
    type = returned;
    Returns returns = method.getAnnotation(Returns.class);
    checked = returns == null || returns.checked();
    if (returns == null || returns.value().isEmpty()) {
      field = Schemas.field(null, type.code());
      return;
    }
    List<FieldSchema> fields = Schemas.parse(returns.value()).getFields();
    field = fields.get(0);
    if (fields.size() != 1 || (type != PigType.ANY && type != PigType.of(field))) {
      throw Contract.broken(
          function,
          "@Returns on " + Contract.describe(method) + " must give one field, of type " + type);
    }
  }

  private static WrongCallException notAPigType(Class<?> function, Method method) {
    return Contract.broken(
        function,
        Contract.describe(method)
            + " returns "
            + method.getReturnType().getSimpleName()
            + ". A result must be boolean, int, long, float, double or a box of one, String,"
            + " BigInteger, BigDecimal, DateTime, DataByteArray, Tuple, DataBag, Map or Object");
  }

  public FieldSchema field() {
    return field;
  }

  public boolean isAny() {
    return type == PigType.ANY;
  }

  public boolean generatesAlias() {
    return method.isAnnotationPresent(GeneratedAlias.class);
  }

  /** Returns null when the Java type says all that {@code declared} does. */
  public @Nullable Shape shapeToCheck(FieldSchema declared) {
    boolean guaranteed = type == PigType.of(declared) && !DataType.isComplex(declared.type);
    return guaranteed || !checked ? null : new Shape(declared);
  }

  public Method method() {
    return method;
  }

  @Override
  public String toString() {
    return isAny() && Schemas.isUntyped(field) ? "any" : Schemas.typeName(field);
  }
}
