package acme;

import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.*;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.*;
import org.apache.hadoop.mapred.Counters;

/** Reads a job's setting, counts, and silently ignores an ending that is not a constant. */
public class Greet extends GenericUDF {
  private String greeting;
  private String ending = ".";
  private Counters.Counter greeted;

  @Override
  public void configure(MapredContext context) {
    greeting = context.getJobConf().get("acme.greeting");
    greeted = context.getReporter().getCounter("acme", "greeted");
  }

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) {
    if (arguments[1] instanceof ConstantObjectInspector) {
      ending = ((ConstantObjectInspector) arguments[1]).getWritableConstantValue().toString();
    }
    return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    greeted.increment(1);
    return greeted.getValue() + " " + greeting + " " + arguments[0].get() + ending;
  }

  @Override
  public String getDisplayString(String[] children) {
    return "greet";
  }
}
