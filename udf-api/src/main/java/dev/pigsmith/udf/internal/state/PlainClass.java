package dev.pigsmith.udf.internal.state;

import dev.pigsmith.udf.internal.reflect.RecordFields;
import java.io.Externalizable;
import java.io.Serializable;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.EvalFunc;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether an object is nothing but its fields. Only the class itself is evidence, and not
 * its jar or its package, since shading puts a library's classes among the author's.
 */
final class PlainClass {
  private static final ClassValue<PlainClass> BY_CLASS =
      new ClassValue<PlainClass>() {
        @Override
        protected PlainClass computeValue(Class<?> type) {
          return new PlainClass(type);
        }
      };

  private final Class<?> type;

  /** With those that hold an anonymous class's variables, but without its outer object. */
  final List<Field> fields = new ArrayList<>();

  /** Whether the fields are all there is to a state, whose other parts {@code start} provides. */
  final boolean servesAsState;

  /** Why an object cannot be made again from its fields alone; null if it can. */
  final @Nullable String obstacle;

  /**
   * A transient field that holds more than a primitive or one of Pig's atoms; null if none does.
   */
  @Nullable Field transientObject;

  private @Nullable String hiddenPart;
  private @Nullable RecordFields struct;
  private @Nullable MethodHandle maker;

  private PlainClass(Class<?> type) {
    this.type = type;
    String opaque = type.isInterface() || type == Object.class ? "is not Serializable" : null;
    for (Class<?> c = type; opaque == null && !isRoot(c); c = c.getSuperclass()) {
      opaque = whyOpaque(c);
      if (opaque == null) {
        addFields(c);
      }
    }
    servesAsState = opaque == null && !RecordFields.isRecord(type);
    if (opaque != null || hiddenPart != null) {
      obstacle = opaque != null ? opaque : hiddenPart;
    } else if (Modifier.isAbstract(type.getModifiers()) || struct().canBeMade()) {
      obstacle = null;
    } else {
      obstacle = "needs a constructor that takes nothing, or that takes each field";
    }
  }

  static PlainClass of(Class<?> type) {
    return BY_CLASS.get(type);
  }

  private static boolean isRoot(@Nullable Class<?> type) {
    return type == null || type == Object.class || type.getName().equals("java.lang.Record");
  }

  private @Nullable String whyOpaque(Class<?> part) {
    if (EvalFunc.class.isAssignableFrom(part)) {
      return "is the function itself, to which an inner or anonymous class refers";
    }
    if (isTheJdks(part) || part.isSynthetic()) {
      return "is not Serializable";
    }
    for (Method method : part.getDeclaredMethods()) {
      if (Modifier.isNative(method.getModifiers())) {
        return "has native code";
      }
    }
    return hasOwnSerialForm(part) ? "has a serial form of its own" : null;
  }

  /** Whether the class, which is this one or a superclass, has methods for serialization. */
  boolean hasOwnSerialForm(Class<?> part) {
    return Externalizable.class.isAssignableFrom(part)
        || (Serializable.class.isAssignableFrom(type)
            && Arrays.stream(part.getDeclaredMethods())
                .anyMatch(
                    method ->
                        method.getName().matches("(read|write)Object|writeReplace|readResolve")));
  }

  static boolean isTheJdks(Class<?> type) {
    return type.getClassLoader() == null || type.getName().matches("(java|jdk|sun)\\..*");
  }

  private void addFields(Class<?> part) {
    List<Field> own = new ArrayList<>();
    for (Field field : part.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers())) {
        continue;
      }
      boolean isTransient = Modifier.isTransient(field.getModifiers());
      if (isTransient || field.isSynthetic()) {
        hiddenPart =
            isTransient
                ? "has the transient field " + field.getName() + " and is not Serializable"
                : "is an inner or anonymous class";
      }
      if (isTransient && !field.getType().isPrimitive() && !Encoding.isAtom(field.getType())) {
        transientObject = field;
      } else if (!field.isSynthetic() || field.getName().startsWith("val$")) {
        field.setAccessible(true);
        own.add(field);
      }
    }
    fields.addAll(0, own);
  }

  private RecordFields struct() {
    if (struct == null) {
      struct = RecordFields.of(type, field -> true);
    }
    return struct;
  }

  boolean hasEmptyConstructor() {
    return struct().empty != null;
  }

  /** What the constructor without parameters gives, if there is one. */
  @Nullable Object newModel() throws ReflectiveOperationException {
    RecordFields known = struct();
    return known.empty == null ? null : known.empty.newInstance();
  }

  Object make(@Nullable Object[] values) throws Throwable {
    if (maker == null) {
      maker = struct().maker();
    }
    Object made = (Object) maker.invokeExact(values);
    if (RecordFields.isRecord(type)) {
      checkUnchanged(made, Arrays.asList(values));
    }
    return made;
  }

  /** A record's fields can only be set by its constructor, which has seen these values before. */
  private void checkUnchanged(Object made, List<@Nullable Object> values)
      throws IllegalAccessException {
    for (int i = 0; i < values.size(); i++) {
      Object value = values.get(i);
      if (value != null
          && Encoding.of(value.getClass()) == Encoding.ATOM
          && !value.equals(fields.get(i).get(made))) {
        throw new UnserializableStateException(
            type, "changes " + fields.get(i).getName() + " in its constructor");
      }
    }
  }
}
