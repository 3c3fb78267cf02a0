package dev.pigsmith.builtin.aggregate;

import static dev.pigsmith.udf.Values.tuple;

import dev.pigsmith.udf.Algebraic;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** What COR and COV share: centred moments, which stay exact when the values are far from zero. */
abstract class PairwiseAggregate extends Algebraic<PairwiseAggregate.Moments> {
  static final class Moments {
    long count;
    double[] means = {};

    /** At {@code i * columns + j}, for j from i on: the sum of the products of deviations. */
    double[] products = {};

    double product(int i, int j) {
      return count == 0 ? Double.NaN : products[i * means.length + j];
    }

    /** Adds {@code more} rows that have these means and no spread of their own. */
    void shift(long more, double[] otherMeans) {
      int columns = otherMeans.length;
      if (count == 0) {
        means = otherMeans.clone();
        products = new double[columns * columns];
      }
      double share = (double) more / (double) (count + more);
      for (int i = 0; i < columns; i++) {
        double apart = otherMeans[i] - means[i];
        for (int j = i; j < columns; j++) {
          products[i * columns + j] += apart * (otherMeans[j] - means[j]) * (double) count * share;
        }
        means[i] += apart * share;
      }
      count += more;
    }

    /** The same for one more row of two columns, the usual call, without the loops. */
    void shift(double x, double y) {
      double share = 1 / (double) (count + 1);
      double apartX = x - means[0];
      double apartY = y - means[1];
      products[0] += apartX * apartX * (double) count * share;
      products[1] += apartX * apartY * (double) count * share;
      products[3] += apartY * apartY * (double) count * share;
      means[0] += apartX * share;
      means[1] += apartY * share;
      count++;
    }
  }

  private final List<String> names;
  private final List<String> usualNames = new ArrayList<>();

  PairwiseAggregate(String... names) {
    this.names = Arrays.asList(names);
  }

  abstract double statistic(Moments moments, int i, int j);

  public Moments start() {
    return new Moments();
  }

  public void add(Moments moments, double x, double y) {
    if (moments.count == 0) {
      moments.shift(1, new double[] {x, y});
    } else {
      moments.shift(x, y);
    }
  }

  public void add(Moments moments, double... x) {
    moments.shift(1, x);
  }

  public void merge(Moments into, Moments from) {
    if (from.count > 0) {
      into.shift(from.count, from.means);
      Arrays.setAll(into.products, i -> into.products[i] + from.products[i]);
    }
  }

  @Returns(checked = false)
  public DataBag result(Moments moments) {
    int columns = moments.count == 0 ? columns(getInputSchema()) : moments.means.length;
    List<Tuple> pairs = new ArrayList<>();
    for (int i = 0; i < columns; i++) {
      for (int j = i + 1; j < columns; j++) {
        pairs.add(tuple(columnName(i), columnName(j), statistic(moments, i, j)));
      }
    }
    return Values.bagOf(pairs);
  }

  private String columnName(int column) {
    while (usualNames.size() <= column) {
      usualNames.add("var" + usualNames.size());
    }
    return (names.isEmpty() ? usualNames : names).get(column);
  }

  private static int columns(@Nullable Schema bags) {
    return bags == null
        ? 2
        : bags.getFields().stream()
            .map(Schemas::columns)
            .mapToInt(known -> known == null ? 1 : known.size())
            .sum();
  }

  @Override
  protected void checkCall(Schema arguments) {
    int columns = columns(arguments);
    if (arguments.size() > 1 && columns > arguments.size()) {
      throw wrongCall("Give one column in each bag, as in rows.x, rows.y.");
    }
    if (!names.isEmpty() && names.size() < columns) {
      throw wrongCall("DEFINE names " + names.size() + " of its " + columns + " columns.");
    }
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) {
    FieldSchema name = Schemas.field(null, DataType.CHARARRAY);
    return Schemas.bag(
        null,
        new Schema(
            Arrays.asList(name, new FieldSchema(name), Schemas.field(null, DataType.DOUBLE))));
  }
}
