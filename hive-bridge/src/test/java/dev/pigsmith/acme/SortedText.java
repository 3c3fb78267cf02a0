package dev.pigsmith.acme;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/** A plain function that needs its whole bag. */
public class SortedText extends org.apache.pig.EvalFunc<String> {
  @Override
  public String exec(Tuple input) throws IOException {
    List<String> rows = new ArrayList<>();
    ((DataBag) input.get(0)).forEach(row -> rows.add(row.toString()));
    Collections.sort(rows);
    return String.join("", rows);
  }
}
