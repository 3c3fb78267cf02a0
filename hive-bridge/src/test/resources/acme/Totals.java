package acme;

import java.util.*;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.*;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.*;
import org.apache.hadoop.io.*;

/** Has the newer initialize, forwards one reused list, and adds a last row from close. */
public class Totals extends GenericUDTF {
  private final Text label = new Text("so far");
  private final LongWritable total = new LongWritable();
  private final List<Object> row = List.of(label, total);
  private PrimitiveObjectInspector input;

  @Override
  public StructObjectInspector initialize(StructObjectInspector arguments) {
    input = (PrimitiveObjectInspector) arguments.getAllStructFieldRefs().get(0).getFieldObjectInspector();
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        List.of("label", "total"),
        List.of(
            PrimitiveObjectInspectorFactory.writableStringObjectInspector,
            PrimitiveObjectInspectorFactory.writableLongObjectInspector));
  }

  @Override
  public void process(Object[] arguments) throws HiveException {
    if (arguments[0] != null) {
      total.set(total.get() + PrimitiveObjectInspectorUtils.getLong(arguments[0], input));
    }
    forward(row);
  }

  @Override
  public void close() throws HiveException {
    label.set("in all");
    forward(row);
  }
}
