package dev.pigsmith.udf.internal.signature;

import dev.pigsmith.udf.internal.types.Parser;
import dev.pigsmith.udf.spi.PigType;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One parameter of a function's method, in Pig's terms. For varargs, one of the elements. */
public final class Parameter {
  final String name;
  public final Class<?> javaClass;
  public final PigType type;
  public final boolean nullable;
  public final @Nullable Parser parser;

  Parameter(Class<?> function, java.lang.reflect.Parameter declared, boolean invisiblyNullable) {
    AnnotatedType annotated = declared.getAnnotatedType();
    name = declared.isNamePresent() ? declared.getName() : "";
    javaClass = declared.isVarArgs() ? declared.getType().getComponentType() : declared.getType();
    if (declared.isVarArgs() && annotated instanceof AnnotatedArrayType) {
      annotated = ((AnnotatedArrayType) annotated).getAnnotatedGenericComponentType();
    }
    nullable = invisiblyNullable || isNullable(declared) || isNullable(annotated);
    PigType own = PigType.find(javaClass);
    parser =
        own == null
            ? Parser.of(javaClass, declared.getDeclaringExecutable().getDeclaringClass())
            : null;
    type = own == null ? PigType.CHARARRAY : own;
    String where = Contract.describe((Method) declared.getDeclaringExecutable());
    if (own == null && parser == null) {
      throw Contract.broken(
          function,
          where
              + " takes "
              + javaClass.getSimpleName()
              + ". A parameter must be boolean, int, long, float, double or a box of one, String,"
              + " BigInteger, BigDecimal, DateTime, DataByteArray, Tuple, DataBag, Map or Object;"
              + " or be made from text by a public static parse(String), valueOf(String) or"
              + " of(String), or, if the class is your own, by a public constructor. Otherwise take"
              + " a String, and make the value in the method");
    }
    if (nullable && javaClass.isPrimitive()) {
      throw Contract.broken(function, where + " has a Nullable primitive; use its box");
    }
  }

  private static boolean isNullable(AnnotatedElement element) {
    return Arrays.stream(element.getAnnotations())
        .anyMatch(annotation -> annotation.annotationType().getSimpleName().equals("Nullable"));
  }

  @Override
  public String toString() {
    return name.isEmpty() ? type.toString() : name + ":" + type;
  }
}
