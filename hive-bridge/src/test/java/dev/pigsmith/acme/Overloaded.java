package dev.pigsmith.acme;

import java.io.IOException;
import java.util.List;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/** A plain function, to which Pig casts an int so that it takes the overload for a long. */
public class Overloaded extends org.apache.pig.EvalFunc<String> {
  @Override
  public String exec(Tuple input) throws IOException {
    return "text " + input.get(0);
  }

  @Override
  public List<FuncSpec> getArgToFuncMapping() {
    return List.of(
        new FuncSpec(
            Overloaded.class.getName(), new Schema(new FieldSchema(null, DataType.CHARARRAY))),
        new FuncSpec(OfLong.class.getName(), new Schema(new FieldSchema(null, DataType.LONG))));
  }

  public static class OfLong extends org.apache.pig.EvalFunc<Long> {
    @Override
    public Long exec(Tuple input) throws IOException {
      reporter.progress();
      return (Long) input.get(0) << 32;
    }
  }
}
