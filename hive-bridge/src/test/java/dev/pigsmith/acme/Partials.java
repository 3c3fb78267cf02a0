package dev.pigsmith.acme;

import dev.pigsmith.udf.Values;
import java.io.IOException;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/**
 * A plain Algebraic that tells how many partial results reached its last stage, and how many rows.
 */
public class Partials extends org.apache.pig.EvalFunc<String> implements org.apache.pig.Algebraic {
  @Override
  public String exec(Tuple input) throws IOException {
    return "the whole bag of " + ((DataBag) input.get(0)).size();
  }

  @Override
  public String getInitial() {
    return Initial.class.getName();
  }

  @Override
  public String getIntermed() {
    return Intermediate.class.getName();
  }

  @Override
  public String getFinal() {
    return Final.class.getName();
  }

  private static long total(Tuple input) throws IOException {
    long total = 0;
    for (Tuple partial : (DataBag) input.get(0)) {
      total += (Long) partial.get(0);
    }
    return total;
  }

  public static class Initial extends org.apache.pig.EvalFunc<Tuple> {
    @Override
    public Tuple exec(Tuple input) {
      return Values.tuple(1L);
    }
  }

  public static class Intermediate extends org.apache.pig.EvalFunc<Tuple> {
    @Override
    public Tuple exec(Tuple input) throws IOException {
      return Values.tuple(total(input));
    }
  }

  public static class Final extends org.apache.pig.EvalFunc<String> {
    @Override
    public String exec(Tuple input) throws IOException {
      return total(input) + " rows in " + ((DataBag) input.get(0)).size() + " partial results";
    }
  }
}
