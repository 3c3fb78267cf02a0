package dev.pigsmith.udf.internal.types;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.Numbers;
import dev.pigsmith.udf.spi.PigType;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** One Java type of a parameter or a result, as Pig sees it. */
public abstract class JavaType {
  JavaType() {}

  /** The Pig type of a result, without a name. */
  public abstract FieldSchema field();

  /** How far a Pig field is from this type, or {@link PigType#IMPOSSIBLE}. */
  public abstract int cost(FieldSchema given, ArgumentMatch fitting);

  /** From Pig to Java, for a field whose cost is not impossible. */
  public abstract Converter reader(FieldSchema given, ValueOrigin origin);

  /** From Java to Pig. */
  public abstract Converter writer();

  /** Whether every value that {@link #writer} gives is sure to have the type of {@link #field}. */
  public abstract boolean isExact();

  /** What stands for Pig's null. */
  public @Nullable Object absent() {
    return null;
  }

  /** The Pig type whose values it takes as they are, if there is one. */
  public @Nullable PigType takenAsItIs() {
    return null;
  }

  /** Whether it takes a bag's whole row, given the bag's columns, and not its one column. */
  public boolean takesRow(@Nullable Schema columns) {
    return false;
  }

  /** Whether a result of this type is a whole row of a bag. */
  boolean isRow() {
    return field().type == DataType.TUPLE;
  }

  /** The cost of a field whose top level alone is known to matter. */
  static int cost(FieldSchema given, PigType wanted, ArgumentMatch fitting) {
    int cost = PigType.of(given).costTo(wanted);
    return cost < PigType.IMPOSSIBLE ? cost : fitting.refuse(given, wanted);
  }

  /** Makes a value of the given field one of the wanted type's own class. */
  static Converter toPigType(PigType wanted, FieldSchema given, ValueOrigin origin) {
    Class<?> javaClass = wanted.javaClass();
    boolean isUntyped = Schemas.isUntyped(given);
    return value -> {
      if (javaClass.isInstance(value)) {
        return value;
      }
      if (isUntyped || value instanceof DataByteArray) {
        return origin.convert(value, wanted);
      }
      Number number = Numbers.convert(value, wanted);
      if (number == null) {
        String name = given.alias == null ? "" : given.alias + ":";
        throw new IllegalArgumentException(
            ValueText.of(value) + " does not fit the parameter " + name + wanted);
      }
      return number;
    };
  }

  /** The type as a script's author would write it. */
  @Override
  public String toString() {
    return Schemas.typeName(field());
  }
}
