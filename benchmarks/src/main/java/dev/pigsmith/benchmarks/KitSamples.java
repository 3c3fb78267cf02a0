package dev.pigsmith.benchmarks;

import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.FilterFunc;
import java.io.IOException;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.jspecify.annotations.Nullable;

/** The same functions on the kit and by hand, so that the difference is the kit's own cost. */
public final class KitSamples {
  private KitSamples() {}

  public static final class Half extends EvalFunc {
    public double eval(double x) {
      return x / 2;
    }
  }

  public static final class PlainHalf extends org.apache.pig.EvalFunc<Double> {
    @Override
    public @Nullable Double exec(Tuple input) throws IOException {
      Double x = (Double) input.get(0);
      return x == null ? null : x / 2;
    }
  }

  public record Sale(String item, int count, double price) {}

  public static final class Discount extends EvalFunc {
    public Sale eval(Sale sale) {
      return new Sale(sale.item(), sale.count(), sale.price() * 0.9);
    }
  }

  public static final class PlainDiscount extends org.apache.pig.EvalFunc<Tuple> {
    private static final TupleFactory TUPLES = TupleFactory.getInstance();

    @Override
    public @Nullable Tuple exec(Tuple input) throws IOException {
      Tuple sale = (Tuple) input.get(0);
      if (sale == null) {
        return null;
      }
      Tuple result = TUPLES.newTuple(3);
      result.set(0, (String) sale.get(0));
      result.set(1, (Integer) sale.get(1));
      result.set(2, (Double) sale.get(2) * 0.9);
      return result;
    }
  }

  public static final class At extends FilterFunc {
    public boolean eval(String text, String part, int offset) {
      return text.startsWith(part, offset);
    }
  }

  public static final class PlainAt extends org.apache.pig.FilterFunc {
    @Override
    public @Nullable Boolean exec(Tuple input) throws IOException {
      String text = (String) input.get(0);
      String part = (String) input.get(1);
      Integer offset = (Integer) input.get(2);
      return (text == null || part == null || offset == null)
          ? null
          : text.startsWith(part, offset);
    }
  }
}
