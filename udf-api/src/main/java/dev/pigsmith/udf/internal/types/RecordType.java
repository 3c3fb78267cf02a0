package dev.pigsmith.udf.internal.types;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.internal.reflect.AuthorHandles;
import dev.pigsmith.udf.internal.reflect.Generics;
import dev.pigsmith.udf.internal.reflect.TupleClass;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.Fields;
import dev.pigsmith.udf.values.NameMatch;
import dev.pigsmith.udf.values.Suggestions;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** A {@link TupleClass}, for a tuple. */
final class RecordType extends JavaType {
  /** Kept, so that the JIT compiles each once for all tasks. */
  private static final ClassValue<MethodHandle> MAKERS =
      new ClassValue<MethodHandle>() {
        @Override
        protected MethodHandle computeValue(Class<?> type) {
          return requireNonNull(TupleClass.of(type).maker).get();
        }
      };

  /** One handle reads all the fields, since each call of a handle costs as much as a getter. */
  private static final ClassValue<MethodHandle> READERS =
      new ClassValue<MethodHandle>() {
        @Override
        protected MethodHandle computeValue(Class<?> type) {
          return AuthorHandles.gettingAll(
              TupleClass.of(type).members.stream().map(member -> member.getter).collect(toList()));
        }
      };

  private final TupleClass struct;
  private final List<JavaType> members;

  /** For a class that can also be parsed from text. */
  private final @Nullable ParsedType parsed;

  RecordType(TupleClass struct, List<JavaType> members, @Nullable ParsedType parsed) {
    this.struct = struct;
    this.members = members;
    this.parsed = parsed;
  }

  private String name(int member) {
    return struct.members.get(member).name;
  }

  private boolean isFlattened(int member) {
    return struct.members.get(member).isFlattened;
  }

  @Override
  public FieldSchema field() {
    Schema fields = new Schema();
    for (int i = 0; i < members.size(); i++) {
      FieldSchema field = members.get(i).field();
      if (!isFlattened(i) || !members.get(i).isRow()) {
        fields.add(
            Schemas.named(isFlattened(i) && field.alias != null ? field.alias : name(i), field));
      } else if (field.schema == null) {
        return Schemas.tuple(null, null);
      } else {
        field.schema.getFields().forEach(each -> fields.add(Schemas.named(each.alias, each)));
      }
    }
    return Schemas.tuple(null, fields);
  }

  private boolean isParsedFrom(FieldSchema given) {
    return parsed != null && given.type != DataType.TUPLE;
  }

  @Override
  public boolean takesRow(@Nullable Schema columns) {
    return parsed == null
        || (columns != null
            && !struct.hasGetters
            && cost(Schemas.tuple(null, columns), new ArgumentMatch()) < PigType.IMPOSSIBLE)
        || (columns != null && columns.size() > 1);
  }

  @Override
  public int cost(FieldSchema given, ArgumentMatch fitting) {
    if (isParsedFrom(given)) {
      return requireNonNull(parsed).cost(given, fitting);
    }
    int cost = cost(given, PigType.TUPLE, fitting);
    int[] positions = cost < PigType.IMPOSSIBLE ? positions(given, fitting) : null;
    if (positions == null) {
      return PigType.IMPOSSIBLE;
    }
    // Its worst field counts, so that a wide record does not lose to an overload that takes Object.
    int worst = 0;
    for (int i = 0; i < positions.length; i++) {
      worst = Math.max(worst, fitting.within(name(i), members.get(i), source(given, positions[i])));
    }
    return cost + worst;
  }

  private static boolean hasFields(FieldSchema given) {
    return given.type == DataType.TUPLE && Fields.areDeclaredIn(given);
  }

  private static FieldSchema source(FieldSchema given, int position) {
    return hasFields(given) ? given.schema.getFields().get(position) : Schemas.untyped();
  }

  /** For each member, the field that it takes: all by name, or else all by position. */
  private int @Nullable [] positions(FieldSchema given, ArgumentMatch fitting) {
    int[] positions = IntStream.range(0, members.size()).toArray();
    if (!hasFields(given)) {
      return positions;
    }
    List<String> aliases =
        given.schema.getFields().stream()
            .map(field -> String.valueOf(field.alias))
            .collect(toList());
    NameMatch match =
        new NameMatch(
            struct.members.stream().map(member -> member.name).collect(toList()),
            Fields.names(given.schema));
    if (match.isComplete() || match.renamesInOrder()) {
      return match.isComplete() ? match.positions : positions;
    }
    for (int i = 0; i < positions.length; i++) {
      if (match.candidatesFor(i).size() > 1) {
        fitting.refuse(
            "has "
                + String.join(" and ", match.candidatesFor(i))
                + ", and either may be the field "
                + name(i)
                + ". Pass only one.");
        return null;
      }
    }
    String missing =
        name(
            Arrays.stream(positions)
                .filter(i -> match.positions[i] == NameMatch.MISSING)
                .findFirst()
                .getAsInt());
    fitting.refuse(
        "has no field "
            + missing
            + " for "
            + struct.type.getSimpleName()
            + this
            + "."
            + Suggestions.didYouMean(missing, aliases)
            + " Fields match by name, or by position if no name matches and the counts agree.");
    return null;
  }

  @Override
  public Converter reader(FieldSchema given, ValueOrigin origin) {
    if (isParsedFrom(given)) {
      return requireNonNull(parsed).reader(given, origin);
    }
    int[] positions = requireNonNull(positions(given, new ArgumentMatch()));
    Converter[] readers = new Converter[positions.length];
    Arrays.setAll(
        readers,
        i ->
            members
                .get(i)
                .reader(
                    Schemas.named(name(i), source(given, positions[i])),
                    origin.part(positions[i])));
    // A value of the class that the field has anyway needs no call.
    Class<?>[] usual =
        members.stream()
            .map(JavaType::takenAsItIs)
            .map(plain -> plain == null ? Void.class : plain.javaClass())
            .toArray(Class<?>[]::new);
    int widest = hasFields(given) ? Integer.MAX_VALUE : positions.length;
    Converter tuple = toPigType(PigType.TUPLE, given, origin);
    MethodHandle maker = MAKERS.get(struct.type);
    return value -> {
      Tuple row = (Tuple) (value instanceof Tuple ? value : tuple.convert(value));
      if (row == null) {
        return null;
      }
      if (row.size() > widest) {
        throw new IllegalArgumentException(
            ValueText.of(row) + " has more fields than " + struct.type.getSimpleName());
      }
      @Nullable Object[] values = new Object[positions.length];
      for (int i = 0; i < values.length; i++) {
        Object field = Fields.at(row, positions[i]);
        field = field == null || field.getClass() == usual[i] ? field : readers[i].convert(field);
        values[i] = field == null ? absent(i) : field;
      }
      return (Object) maker.invokeExact(values);
    };
  }

  private @Nullable Object absent(int member) {
    Class<?> type = Generics.erasure(struct.members.get(member).type);
    if (type.isPrimitive()) {
      throw new IllegalArgumentException(
          "the field "
              + name(member)
              + " is null, which the "
              + type
              + " in "
              + struct.type.getSimpleName()
              + " cannot hold");
    }
    return members.get(member).absent();
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // NONE is one object.
  public Converter writer() {
    Converter[] writers = members.stream().map(JavaType::writer).toArray(Converter[]::new);
    // For each member, the number of columns that it is spread over; -1 if it is not spread.
    int[] spread = new int[writers.length];
    Arrays.setAll(spread, this::spread);
    MethodHandle reader = READERS.get(struct.type);
    if (Arrays.stream(writers).allMatch(writer -> writer == Converter.NONE)
        && Arrays.stream(spread).allMatch(columns -> columns < 0)) {
      return value -> Values.tupleOf((List<?>) reader.invokeExact(value));
    }
    return value -> {
      List<?> values = (List<?>) reader.invokeExact(value);
      List<@Nullable Object> fields = new ArrayList<>(writers.length);
      for (int i = 0; i < writers.length; i++) {
        Object field = writers[i].orNull(values.get(i));
        if (spread[i] < 0) {
          fields.add(field);
        } else {
          List<Object> columns = field == null ? Collections.emptyList() : ((Tuple) field).getAll();
          fields.addAll(columns);
          fields.addAll(Collections.nCopies(Math.max(0, spread[i] - columns.size()), null));
        }
      }
      return Values.tupleOf(fields);
    };
  }

  private int spread(int member) {
    Schema columns = members.get(member).field().schema;
    return !isFlattened(member) || !members.get(member).isRow()
        ? -1
        : columns == null ? 0 : columns.size();
  }

  @Override
  public boolean isExact() {
    return members.stream().allMatch(JavaType::isExact);
  }

  @Override
  public String toString() {
    return IntStream.range(0, members.size())
        .mapToObj(i -> name(i) + ":" + members.get(i))
        .collect(joining(", ", "(", ")"));
  }
}
