package dev.pigsmith.udf.internal.signature;

import dev.pigsmith.udf.Batch;
import dev.pigsmith.udf.Secret;
import dev.pigsmith.udf.internal.reflect.Generics;
import dev.pigsmith.udf.internal.types.JavaType;
import dev.pigsmith.udf.internal.types.JavaTypes;
import dev.pigsmith.udf.spi.PigType;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/** One parameter of a function's method, in Pig's terms. For varargs, one of the elements. */
public final class Parameter {
  public final Class<?> javaClass;
  public final boolean nullable;
  public final boolean isSecret;

  /** With its type variables still open. */
  public final JavaType type;

  private final Class<?> function;
  public final String name;
  private final Type generic;

  Parameter(Class<?> function, java.lang.reflect.Parameter declared, boolean invisiblyNullable) {
    this.function = function;
    name = declared.isNamePresent() ? declared.getName() : "";
    boolean isColumn = declared.getDeclaringExecutable().isAnnotationPresent(Batch.class);
    generic =
        isColumn
            ? CallStyle.argument(declared.getParameterizedType())
            : declared.isVarArgs()
                ? Generics.component(declared.getParameterizedType())
                : declared.getParameterizedType();
    javaClass = Generics.erasure(generic);
    AnnotatedType annotated = declared.getAnnotatedType();
    if (declared.isVarArgs() && annotated instanceof AnnotatedArrayType) {
      annotated = ((AnnotatedArrayType) annotated).getAnnotatedGenericComponentType();
    } else if (isColumn && annotated instanceof AnnotatedParameterizedType) {
      annotated = ((AnnotatedParameterizedType) annotated).getAnnotatedActualTypeArguments()[0];
    }
    nullable =
        invisiblyNullable
            || isNullable(declared)
            || isNullable(annotated)
            || javaClass == Optional.class;
    String where = ContractMethods.describe((Method) declared.getDeclaringExecutable());
    try {
      type = in(Collections.emptyMap());
    } catch (IllegalArgumentException e) {
      throw ContractMethods.broken(
          function, where + " takes " + javaClass.getSimpleName() + ": " + e.getMessage());
    }
    isSecret = declared.isAnnotationPresent(Secret.class);
    if (isSecret && !declared.getDeclaringExecutable().getName().equals("eval")) {
      throw ContractMethods.broken(
          function, where + " has a Secret, which only eval can; take it in the constructor");
    }
    if (nullable && javaClass.isPrimitive()) {
      throw ContractMethods.broken(function, where + " has a Nullable primitive; use its box");
    }
  }

  /** The type in a call that has given the type variables these types. */
  public JavaType in(Map<String, FieldSchema> variables) {
    return JavaTypes.ofParameter(generic, function, variables);
  }

  boolean is(PigType plain) {
    return type.takenAsItIs() == plain;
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
