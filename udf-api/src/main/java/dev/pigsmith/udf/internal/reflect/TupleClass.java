package dev.pigsmith.udf.internal.reflect;

import dev.pigsmith.udf.Flatten;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A class that stands for a tuple: a record, a class with public fields, or one with {@link
 * GetterProperties getters}.
 */
public final class TupleClass {
  private static final ClassValue<TupleClass> BY_CLASS =
      new ClassValue<TupleClass>() {
        @Override
        protected TupleClass computeValue(Class<?> type) {
          RecordFields fields =
              RecordFields.of(type, each -> Modifier.isPublic(each.getModifiers()));
          return fields.fields.isEmpty() ? GetterProperties.of(type) : ofFields(fields);
        }
      };

  /** One field of the tuple. */
  public static final class Member {
    public final String name;
    public final Type type;
    public final MethodHandle getter;
    public final boolean isFlattened;

    Member(String name, Type type, MethodHandle getter, @Nullable Field field) {
      this.name = name;
      this.type = type;
      this.getter = getter;
      isFlattened = field != null && field.isAnnotationPresent(Flatten.class);
    }
  }

  public final Class<?> type;

  /** Empty for a class that is no tuple. */
  public final List<Member> members;

  public final boolean hasGetters;

  /** From an Object[] of the members' values to a new object; null if there is no way. */
  public final @Nullable Supplier<MethodHandle> maker;

  TupleClass(
      Class<?> type,
      List<Member> members,
      boolean hasGetters,
      @Nullable Supplier<MethodHandle> maker) {
    this.type = type;
    this.members = members;
    this.hasGetters = hasGetters;
    this.maker = maker;
  }

  public static TupleClass of(Class<?> type) {
    return BY_CLASS.get(type);
  }

  private static TupleClass ofFields(RecordFields struct) {
    List<Member> members = new ArrayList<>();
    for (Field field : struct.fields) {
      members.add(new Member(field.getName(), field.getGenericType(), getter(field), field));
    }
    return new TupleClass(struct.type, members, false, struct.canBeMade() ? struct::maker : null);
  }

  /** A record may have an accessor of its own. */
  private static MethodHandle getter(Field field) {
    Class<?> owner = field.getDeclaringClass();
    try {
      return RecordFields.isRecord(owner)
          ? AuthorHandles.of(owner.getMethod(field.getName()))
          : AuthorHandles.getter(field);
    } catch (NoSuchMethodException e) {
      throw new LinkageError(owner + " has no accessor for " + field.getName(), e);
    }
  }
}
