package dev.pigsmith.udf.internal.types;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.Bags;
import dev.pigsmith.udf.data.SpillingBagBuilder;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.Fields;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * A collection, an array, an Iterable or a Stream, for a bag. The last two never hold the bag in
 * memory. An element is a whole row if it is a tuple, and otherwise the row's one column.
 */
final class BagType extends JavaType {
  private final Class<?> container;
  private final JavaType element;

  BagType(Class<?> container, JavaType element) {
    this.container = container;
    this.element = element;
  }

  static boolean isReadable(Class<?> container) {
    return container.isArray()
        || container == Stream.class
        || container.isAssignableFrom(ArrayList.class)
        || container.isAssignableFrom(LinkedHashSet.class);
  }

  @Override
  public FieldSchema field() {
    FieldSchema field = element.field();
    return Schemas.bag(
        null, element.isRow() ? field.schema : new Schema(Schemas.named(field.alias, field)));
  }

  @Override
  public int cost(FieldSchema given, ArgumentMatch fitting) {
    int own = cost(given, PigType.BAG, fitting);
    Schema columns = Schemas.columns(given);
    if (own >= PigType.IMPOSSIBLE) {
      return own;
    }
    if (element.takesRow(columns)) {
      FieldSchema row = columns == null ? VariableType.UNKNOWN_ROW : Schemas.tuple(null, columns);
      return own + element.cost(row, fitting);
    }
    if (columns != null && columns.size() > 1) {
      return fitting.refuse(
          "has "
              + columns.size()
              + " columns, and one of "
              + element
              + " is needed. Pass that column, as in rows.x.");
    }
    FieldSchema column = onlyColumn(columns);
    return own + fitting.within(column.alias == null ? "$0" : column.alias, element, column);
  }

  private static FieldSchema onlyColumn(@Nullable Schema columns) {
    return columns == null ? Schemas.untyped() : columns.getFields().get(0);
  }

  @Override
  public Converter reader(FieldSchema given, ValueOrigin origin) {
    Converter bag = toPigType(PigType.BAG, given, origin);
    Converter row = rowReader(Schemas.columns(given), origin);
    return value -> {
      DataBag rows = (DataBag) bag.convert(value);
      return rows == null ? null : contain(rows, row);
    };
  }

  private Converter rowReader(@Nullable Schema columns, ValueOrigin origin) {
    if (element.takesRow(columns)) {
      return element.reader(Schemas.tuple(null, columns), origin);
    }
    Converter column = element.reader(onlyColumn(columns), origin.part(0));
    return value -> {
      Tuple row = (Tuple) value;
      if (row.size() > 1) {
        throw new IllegalArgumentException(
            "the row " + ValueText.of(row) + " has more than the one column that is needed");
      }
      Object field = Fields.at(row, 0);
      return field == null ? element.absent() : column.convert(field);
    };
  }

  private Object contain(DataBag rows, Converter reader) {
    Iterable<@Nullable Object> elements = () -> new Elements(Bags.rows(rows).iterator(), reader);
    if (container == Iterable.class) {
      return elements;
    }
    if (container == Stream.class) {
      return StreamSupport.stream(
          () -> Spliterators.spliterator(elements.iterator(), rows.size(), Spliterator.ORDERED),
          Spliterator.SIZED | Spliterator.SUBSIZED | Spliterator.ORDERED,
          false);
    }
    boolean isSet = Set.class.isAssignableFrom(container);
    Collection<@Nullable Object> all = isSet ? new LinkedHashSet<>() : new ArrayList<>();
    elements.forEach(all::add);
    return container.isArray() ? toArray(all) : all;
  }

  private Object toArray(Collection<@Nullable Object> elements) {
    Class<?> component = container.getComponentType();
    Object array = Array.newInstance(component, elements.size());
    int next = 0;
    for (Object each : elements) {
      if (each == null && component.isPrimitive()) {
        throw new IllegalArgumentException(
            "row " + (next + 1) + " of a bag is null, which a " + component + "[] cannot hold");
      }
      Array.set(array, next++, each);
    }
    return array;
  }

  @Override
  public Converter writer() {
    Converter value = element.writer();
    boolean isRow = element.isRow();
    Schema columns = element.field().schema;
    int width = columns == null ? 0 : columns.size();
    return java -> {
      SpillingBagBuilder rows = new SpillingBagBuilder();
      try (Stream<?> toClose = java instanceof Stream ? (Stream<?>) java : null) {
        Consumer<@Nullable Object> add =
            each -> {
              Object written = value.unchecked(each);
              // Pig takes a null row for the end of its bag.
              rows.add(
                  !isRow
                      ? Values.tuple(written)
                      : written == null ? Values.tuple(new Object[width]) : (Tuple) written);
            };
        if (toClose != null) {
          // Unlike its iterator, this does not gather what a flatMap gives.
          toClose.sequential().forEachOrdered(add);
        } else if (java instanceof Iterable) {
          ((Iterable<?>) java).forEach(add);
        } else {
          IntStream.range(0, Array.getLength(java)).forEach(i -> add.accept(Array.get(java, i)));
        }
      }
      return rows.bag();
    };
  }

  @Override
  public boolean isExact() {
    return element.isExact();
  }

  @Override
  public String toString() {
    return element instanceof VariableType || element.isRow()
        ? "{" + element + "}"
        : "{(" + element + ")}";
  }

  private final class Elements implements Iterator<@Nullable Object> {
    private final Iterator<@Nullable Tuple> rows;
    private final Converter reader;

    Elements(Iterator<@Nullable Tuple> rows, Converter reader) {
      this.rows = rows;
      this.reader = reader;
    }

    @Override
    public boolean hasNext() {
      return rows.hasNext();
    }

    @Override
    public @Nullable Object next() {
      Tuple row = rows.next();
      return row == null ? element.absent() : reader.unchecked(row);
    }
  }
}
