package dev.pigsmith.scripting.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.scripting.internal.interpreter.UntypedResult;
import dev.pigsmith.scripting.internal.interpreter.UntypedResult.Approximate;
import dev.pigsmith.scripting.internal.interpreter.UntypedResult.IndexedRow;
import dev.pigsmith.scripting.internal.interpreter.UntypedResult.Labelled;
import dev.pigsmith.scripting.internal.interpreter.UntypedResult.Members;
import dev.pigsmith.scripting.internal.interpreter.UntypedResult.TextOrBytes;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.SpillingBagBuilder;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.Numbers;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.Bytes;
import dev.pigsmith.udf.values.NameMatch;
import dev.pigsmith.udf.values.Scalars;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.util.Utils;
import org.apache.pig.parser.ParserException;
import org.jspecify.annotations.Nullable;

/**
 * Converts the result of a script in any language to its declared type.
 *
 * <p>A language gives a plain value: one of Pig's, a {@link List}, an {@link Iterator} for a
 * generator, or one of {@link UntypedResult}'s, with plain values inside. What cannot be converted
 * is passed on, for the kit to refuse.
 */
public final class ResultMapping {
  public static final ResultMapping UNDECLARED = new ResultMapping(undeclared());

  private static final ResultMapping KEY =
      new ResultMapping(Schemas.field(null, DataType.CHARARRAY));

  private final @Nullable String alias;

  /** ANY where no type is declared. */
  private final PigType type;

  private final @Nullable Class<?> usual;

  private final List<ResultMapping> members;

  public ResultMapping(FieldSchema field) {
    alias = field.alias;
    type = field.type == DataType.NULL ? PigType.ANY : PigType.of(field);
    usual = DataType.isComplex(field.type) ? null : type.javaClass();
    members = Schemas.members(field).stream().map(ResultMapping::new).collect(toList());
  }

  /** Reads a declaration, and unlike Pig keeps "no type" apart from "bytearray". */
  static FieldSchema parse(@Nullable String declaration) throws IOException {
    if (declaration == null) {
      return undeclared();
    }
    Schema fields;
    try {
      fields = Utils.getSchemaFromString(declaration);
      // Only a field without a type is still a bytearray once that word is replaced.
      markUndeclared(
          fields, Utils.getSchemaFromString(declaration.replaceAll("(?i)\\bbytearray\\b", "int")));
    } catch (ParserException | RuntimeException e) {
      throw new ExecException(ValueText.of(declaration) + " is not a Pig schema", e);
    }
    return fields.size() == 1 ? fields.getField(0) : Schemas.tuple(null, fields);
  }

  /**
   * As {@link #parse}, but a field without a name gets none. Pig's parser makes up one such as
   * {@code val_0}, which two calls in one statement would share.
   */
  static FieldSchema parseAsWritten(String declaration) throws IOException {
    FieldSchema field = parse(declaration);
    dropNamesNotIn(Arrays.asList(declaration.split("\\W+")), field);
    return field;
  }

  private static void dropNamesNotIn(List<String> words, FieldSchema field) {
    if (field.alias != null && field.alias.matches("[a-z]+_\\d+") && !words.contains(field.alias)) {
      field.alias = null;
    }
    if (field.schema != null) {
      field.schema.getFields().forEach(member -> dropNamesNotIn(words, member));
      // A schema also keeps its fields by name.
      field.schema = new Schema(field.schema.getFields());
    }
  }

  private static void markUndeclared(@Nullable Schema fields, Schema replaced) throws IOException {
    for (int i = 0; fields != null && i < fields.size(); i++) {
      if (replaced.getField(i).type == DataType.BYTEARRAY) {
        fields.getField(i).type = DataType.NULL;
      }
      markUndeclared(fields.getField(i).schema, replaced.getField(i).schema);
    }
  }

  /** A copy in which what has no type is a bytearray. */
  public static FieldSchema forPig(FieldSchema declared) {
    Schema copy = new Schema(new FieldSchema(declared));
    Schema.setSchemaDefaultType(copy, DataType.BYTEARRAY);
    return copy.getFields().get(0);
  }

  private static FieldSchema undeclared() {
    return Schemas.field(null, DataType.NULL);
  }

  public @Nullable Object toPig(@Nullable Object result) {
    if (result == null || result.getClass() == usual) {
      return result;
    }
    return convert(isWrapped(result) ? ((Members) result).values.get(alias) : result);
  }

  /** Pig's own engine has JavaScript return {@code {r: value}} for the schema {@code r:type}. */
  private boolean isWrapped(Object result) {
    if (!(result instanceof Members) || alias == null || type == PigType.TUPLE) {
      return false;
    }
    Map<String, @Nullable Object> values = ((Members) result).values;
    Object inner = values.get(alias);
    return type == PigType.MAP
        ? values.size() == 1
            && (inner instanceof Members || inner instanceof Map)
            && !holds(PigType.MAP)
        : values.containsKey(alias);
  }

  private @Nullable Object convert(@Nullable Object value) {
    if (value == null || value.getClass() == usual) {
      return value;
    }
    switch (type) {
      case TUPLE:
        return toTuple(value);
      case BAG:
        return isRows(value) ? toBag(value) : natural(value);
      case MAP:
        if (value instanceof Members) {
          return toMap(((Members) value).values);
        }
        return value instanceof Map ? toMap((Map<?, ?>) value) : natural(value);
      case ANY:
        return natural(value);
      default:
        return toNumber(toScalar(value));
    }
  }

  /** The kit would do this too, but would have to copy a bag for it. */
  private @Nullable Object toNumber(@Nullable Object value) {
    Number number = Numbers.convert(value, type);
    return number == null ? value : number;
  }

  /** The Pig value that a plain one is when nothing is declared. */
  private static Object natural(Object value) {
    if (value instanceof String || value instanceof Number) {
      return value;
    }
    if (value instanceof TextOrBytes) {
      byte[] bytes = ((TextOrBytes) value).bytes;
      String text = Bytes.utf8(bytes);
      return text == null ? new DataByteArray(bytes) : text;
    }
    if (value instanceof Approximate) {
      return ((Approximate) value).value;
    }
    if (value instanceof Members) {
      Members object = (Members) value;
      return object.wasTuple
          ? UNDECLARED.inOrder(object.values.values())
          : UNDECLARED.toMap(object.values);
    }
    if (value instanceof Tuple) {
      return UNDECLARED.inOrder(((Tuple) value).getAll());
    }
    if (value instanceof Map) {
      return UNDECLARED.toMap((Map<?, ?>) value);
    }
    return isRows(value) ? UNDECLARED.toBag(value) : value;
  }

  private @Nullable Object toScalar(Object plain) {
    if (type == PigType.BYTEARRAY && plain instanceof TextOrBytes) {
      return new DataByteArray(((TextOrBytes) plain).bytes);
    }
    Object value = natural(plain);
    if (plain instanceof Approximate && (type == PigType.LONG || type == PigType.BIGINTEGER)) {
      throw new IllegalArgumentException(
          "the result "
              + value
              + " is beyond 2^53 and may have lost digits; a "
              + type
              + " needs a BigInt in JavaScript, and an int in Python");
    }
    if (type == PigType.BYTEARRAY) {
      return value instanceof String ? new DataByteArray(((String) value).getBytes(UTF_8)) : value;
    }
    if (value instanceof DataByteArray) {
      String text = Bytes.utf8(((DataByteArray) value).get());
      if (text == null) {
        throw new IllegalArgumentException(
            "the result " + ValueText.of(value) + " is not UTF-8, so it is no " + type);
      }
      value = text;
    }
    if (type == PigType.CHARARRAY) {
      return DataType.isAtomic(value) ? value.toString() : value;
    }
    if (value instanceof String) {
      return fromText((String) value);
    }
    if (value instanceof Boolean && type.isNumeric()) {
      return (Boolean) value ? 1 : 0;
    }
    return type == PigType.BOOLEAN && (value.equals(0) || value.equals(1))
        ? (Object) value.equals(1)
        : value;
  }

  /** Reads text as a file's would be. Text that is no such value stays, for the kit to refuse. */
  private @Nullable Object fromText(String text) {
    try {
      return Scalars.parse(text, type);
    } catch (IllegalArgumentException misfit) {
      return text;
    }
  }

  private Tuple toTuple(Object value) {
    if (value instanceof Tuple) {
      return inOrder(((Tuple) value).getAll());
    }
    if (isSequence(value) && !holds(PigType.BAG) && !members.isEmpty()) {
      // Labels may be data, as those of value_counts are, so they go by position only where the
      // fields have no names.
      return value instanceof Labelled
          ? byName(
              new Members(
                  ((Labelled) value).byLabel.values,
                  members.stream().allMatch(field -> field.alias == null)))
          : inOrder(membersOf(value), members.size());
    }
    if (value instanceof Map
        && !members.isEmpty()
        && !holds(PigType.MAP)
        && !holds(PigType.ANY)
        && !holds(PigType.BYTEARRAY)) {
      Map<String, @Nullable Object> byKey = new LinkedHashMap<>();
      ((Map<?, ?>) value).forEach((key, each) -> byKey.put(String.valueOf(KEY.convert(key)), each));
      return byName(new Members(byKey, /* wasTuple= */ false));
    }
    if (value instanceof Members && isAboutFields((Members) value)) {
      return byName((Members) value);
    }
    return inOrder(singletonList(value));
  }

  private boolean isAboutFields(Members object) {
    if (object.wasTuple) {
      return true;
    }
    return holds(PigType.MAP)
        ? object.values.containsKey(members.get(0).alias)
        : !members.isEmpty();
  }

  private Tuple byName(Members object) {
    List<String> names = members.stream().map(field -> field.alias).collect(toList());
    Map<String, @Nullable Object> values =
        object instanceof IndexedRow ? ((IndexedRow) object).valuesFor(names) : object.values;
    if (!names.isEmpty() && values.keySet().containsAll(names)) {
      return inOrder(names.stream().map(values::get).collect(toList()));
    }
    List<String> given = new ArrayList<>(values.keySet());
    NameMatch match = new NameMatch(names, given);
    boolean isInOrder = names.size() == given.size() && NameMatch.areInPlace(match.positions);
    if (object.wasTuple && (names.isEmpty() || isInOrder)) {
      return inOrder(values.values());
    }
    // A field may be left out, but one that is misspelt must not become null.
    boolean leavesOneOver =
        Arrays.stream(match.positions).filter(position -> position >= 0).count() < given.size();
    if (leavesOneOver && (names.isEmpty() || !match.isComplete())) {
      throw new IllegalArgumentException(
          "the result has the fields "
              + ValueText.of(Values.tupleOf(given))
              + ", and the declared ones are "
              + ValueText.of(Values.tupleOf(names)));
    }
    return inOrder(
        Arrays.stream(match.positions)
            .mapToObj(position -> position < 0 ? null : values.get(given.get(position)))
            .collect(toList()));
  }

  private Tuple inOrder(Collection<?> fields) {
    return inOrder(fields.iterator(), fields.size());
  }

  private Tuple inOrder(Iterator<?> fields, int likelyCount) {
    List<@Nullable Object> converted = new ArrayList<>(likelyCount);
    while (fields.hasNext()) {
      converted.add(member(converted.size()).convert(fields.next()));
    }
    return Values.tupleOf(converted);
  }

  private DataBag toBag(Object rows) {
    if (rows instanceof List) {
      List<Tuple> converted = new ArrayList<>();
      addRows(rows, converted::add);
      return Values.bagOf(converted);
    }
    // A generator may give more rows than memory holds.
    SpillingBagBuilder converted = new SpillingBagBuilder();
    addRows(rows, converted::add);
    return converted.bag();
  }

  private void addRows(Object rows, Consumer<Tuple> bag) {
    ResultMapping row = member(0);
    membersOf(rows)
        .forEachRemaining(each -> bag.accept(each == null ? row.nulls() : row.toTuple(each)));
  }

  private Tuple nulls() {
    return inOrder(Collections.nCopies(Math.max(1, members.size()), null));
  }

  private Map<Object, @Nullable Object> toMap(Map<?, ?> entries) {
    Map<Object, @Nullable Object> converted = new LinkedHashMap<>();
    entries.forEach(
        (plainKey, value) -> {
          Object key = plainKey == null ? null : KEY.convert(plainKey);
          if (converted.containsKey(key)) {
            throw new IllegalArgumentException(
                "the result has the map key " + ValueText.of(key) + " twice");
          }
          converted.put(key, member(0).convert(value));
        });
    return converted;
  }

  private ResultMapping member(int index) {
    return index < members.size() ? members.get(index) : UNDECLARED;
  }

  /** Whether the only field of this tuple, or the values of this map, have that type. */
  private boolean holds(PigType wanted) {
    return members.size() == 1 && members.get(0).type == wanted;
  }

  private static boolean isRows(Object value) {
    return isSequence(value) || value instanceof DataBag;
  }

  private static boolean isSequence(Object value) {
    return value instanceof List || value instanceof Iterator;
  }

  private static Iterator<?> membersOf(Object rows) {
    if (rows instanceof DataBag) {
      return Values.rows((DataBag) rows).iterator();
    }
    return rows instanceof List ? ((List<?>) rows).iterator() : (Iterator<?>) rows;
  }
}
