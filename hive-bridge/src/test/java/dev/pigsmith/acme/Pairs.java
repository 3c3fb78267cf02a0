package dev.pigsmith.acme;

import dev.pigsmith.udf.Values;
import java.io.IOException;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/** A plain function that declares nothing about its bag. */
public class Pairs extends org.apache.pig.EvalFunc<DataBag> {
  @Override
  public DataBag exec(Tuple input) throws IOException {
    return Values.bag(Values.tuple(input.get(0), 1), Values.tuple(input.get(0), 2));
  }
}
