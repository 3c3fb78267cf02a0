package dev.pigsmith.udf.internal.types;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.internal.reflect.Generics;
import dev.pigsmith.udf.internal.reflect.RecordFields;
import dev.pigsmith.udf.internal.reflect.TupleClass;
import dev.pigsmith.udf.spi.PigType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Picks the {@link JavaType} for a type that an author has written. */
public final class JavaTypes {
  private static final String CHOICES =
      " Use a boolean, an int, a long, a float, a double, a String, a BigInteger, a BigDecimal, a"
          + " byte[], an enum, a date or time of java.time, a record, a JavaBean, a class with getters"
          + " for its one constructor's parameters, a List, a Set, an array, an"
          + " Iterable, a Stream, a Map with String keys, an Optional, or one of Pig's own classes";

  private final Class<?> author;
  private final boolean isParameter;
  private final Map<String, FieldSchema> variables;
  private final Set<Type> unfinished = new HashSet<>();

  private JavaTypes(Class<?> author, boolean isParameter, Map<String, FieldSchema> variables) {
    this.author = author;
    this.isParameter = isParameter;
    this.variables = variables;
  }

  /**
   * For what a method of {@code author} takes.
   *
   * @param variables what a call has made of each type variable, as far as that is known
   * @throws IllegalArgumentException if Pig has no such type
   */
  public static JavaType ofParameter(
      Type type, Class<?> author, Map<String, FieldSchema> variables) {
    return new JavaTypes(author, true, variables).of(type, new Scope(author, null));
  }

  /** As {@link #ofParameter}, for what a method returns. */
  public static JavaType ofResult(Type type, Class<?> author, Map<String, FieldSchema> variables) {
    return new JavaTypes(author, false, variables).of(type, new Scope(author, null));
  }

  /** The variables of a class, as the scope around it has filled them in. */
  private static final class Scope {
    final Map<TypeVariable<?>, Type> arguments;
    final Set<TypeVariable<?>> fromOutside = new HashSet<>();
    final Scope outer;

    Scope(Type type, @Nullable Scope outer) {
      arguments = Generics.arguments(type);
      Collections.addAll(fromOutside, Generics.erasure(type).getTypeParameters());
      this.outer = outer == null ? this : outer;
    }
  }

  private JavaType of(Type type, Scope scope) {
    if (type instanceof WildcardType) {
      return of(((WildcardType) type).getUpperBounds()[0], scope);
    }
    if (type instanceof TypeVariable) {
      return ofVariable((TypeVariable<?>) type, scope);
    }
    Class<?> raw = Generics.erasure(type);
    JavaType simple = ofSimple(raw);
    if (simple != null) {
      return simple;
    }
    if (raw.isArray()) {
      return new BagType(raw, of(Generics.component(type), scope));
    }
    Scope inner = new Scope(type, scope);
    if (raw == Optional.class) {
      return new OptionalType(argument(Optional.class, 0, inner));
    }
    if (isParameter ? raw == Map.class : Map.class.isAssignableFrom(raw)) {
      return ofMap(type, inner);
    }
    Parser parser = isParameter || ParsedType.isWritable(raw) ? Parser.of(raw, author) : null;
    boolean isBag = raw == Stream.class || Iterable.class.isAssignableFrom(raw);
    if (isBag && parser == null && (!isParameter || BagType.isReadable(raw))) {
      return new BagType(
          raw, argument(raw == Stream.class ? Stream.class : Iterable.class, 0, inner));
    }
    return ofClass(type, inner, parser == null ? null : new ParsedType(parser));
  }

  private @Nullable JavaType ofSimple(Class<?> raw) {
    PigType own = PigType.find(raw);
    if (own == null && !isParameter) {
      own =
          Tuple.class.isAssignableFrom(raw)
              ? PigType.TUPLE
              : DataBag.class.isAssignableFrom(raw) ? PigType.BAG : null;
    }
    if (own != null && own != PigType.MAP) {
      return new PlainType(own);
    }
    return raw == byte[].class ? new BytesType() : TimeType.of(raw);
  }

  private JavaType ofVariable(TypeVariable<?> variable, Scope scope) {
    Type given = scope.arguments.get(variable);
    if (given != null) {
      return of(given, scope.fromOutside.contains(variable) ? scope.outer : scope);
    }
    if (scope.outer != scope) {
      return new PlainType(PigType.ANY); // Of a raw type.
    }
    Class<?> bound = Generics.erasure(variable);
    boolean holdsPigValues =
        bound == Object.class
            || bound == Comparable.class
            || bound == Number.class
            || bound == Tuple.class
            || bound == DataBag.class;
    JavaType ofBound = holdsPigValues ? null : of(variable.getBounds()[0], scope);
    return ofBound == null || (bound == Map.class && ofBound.takenAsItIs() == PigType.MAP)
        ? new VariableType(variable.getName(), bound, variables.get(variable.getName()))
        : ofBound;
  }

  private JavaType argument(Class<?> generic, int position, Scope scope) {
    return of(generic.getTypeParameters()[position], scope);
  }

  private JavaType ofMap(Type type, Scope scope) {
    Class<?> keys = resolved(Map.class.getTypeParameters()[0], scope);
    if (keys != String.class && keys != Object.class) {
      throw refusal(type, "has keys that are not Strings, as Pig's are.");
    }
    Class<?> raw = resolved(Map.class.getTypeParameters()[1], scope);
    JavaType values =
        raw == Number.class || raw == Comparable.class ? null : argument(Map.class, 1, scope);
    boolean asTheyAre = values == null || values.takenAsItIs() == PigType.ANY;
    return asTheyAre ? new PlainType(PigType.MAP) : new MapType(requireNonNull(values));
  }

  private static Class<?> resolved(Type type, Scope scope) {
    Type given = scope.arguments.get(type);
    return given == null
        ? Generics.erasure(type)
        : resolved(given, scope.fromOutside.contains(type) ? scope.outer : scope);
  }

  private JavaType ofClass(Type type, Scope scope, @Nullable ParsedType parsed) {
    Class<?> raw = Generics.erasure(type);
    boolean mayBeStruct =
        !raw.isEnum()
            && !raw.isPrimitive()
            && !raw.getName().matches("(javax?|org\\.joda\\.time)\\..*");
    TupleClass struct = mayBeStruct ? TupleClass.of(raw) : null;
    // Public fields give way to a parser; a record, or a class with getters, can be either.
    if (struct != null && parsed != null && !struct.hasGetters && !RecordFields.isRecord(raw)) {
      if (parsed.isShared()) {
        return parsed;
      }
      parsed = struct.maker == null ? parsed : null;
    }
    if (struct == null || struct.members.isEmpty() || (parsed != null && struct.maker == null)) {
      if (parsed == null) {
        throw refusal(
            type,
            "is no type of Pig's."
                + CHOICES
                + (isParameter
                    ? "; or a class that is made from text, by a public static parse, valueOf or of, or, if the class is not the JDK's, by a public constructor. Otherwise take a String, and make the value in the method."
                    : "."));
      }
      return parsed;
    }
    if (isParameter && struct.maker == null) {
      throw refusal(
          type, "needs a constructor that takes nothing, or that takes each public field.");
    }
    if (!unfinished.add(type)) {
      throw refusal(type, "holds itself, and a Pig schema has a fixed depth.");
    }
    List<JavaType> members = new ArrayList<>();
    try {
      for (TupleClass.Member member : struct.members) {
        members.add(of(member.type, scope));
      }
    } catch (IllegalArgumentException e) {
      if (parsed != null) {
        return parsed;
      }
      String field = raw.getSimpleName() + "." + struct.members.get(members.size()).name;
      throw new IllegalArgumentException("in " + field + ", " + e.getMessage(), e);
    } finally {
      unfinished.remove(type);
    }
    return new RecordType(struct, members, parsed);
  }

  private static IllegalArgumentException refusal(Type type, String reason) {
    return new IllegalArgumentException(
        type.getTypeName().replaceAll("[\\w.]*[.$]", "") + " " + reason);
  }
}
