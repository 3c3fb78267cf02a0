package acme;

import java.util.*;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.*;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.*;

/** Has the older initialize, and forwards arrays. */
public class Pairs extends GenericUDTF {
  @Override
  public StructObjectInspector initialize(ObjectInspector[] arguments) {
    ObjectInspector text = PrimitiveObjectInspectorFactory.javaStringObjectInspector;
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        List.of("id", "weight"), List.of(text, text));
  }

  @Override
  public void process(Object[] arguments) throws HiveException {
    for (String pair : arguments[0].toString().split(";")) {
      forward(pair.split(":"));
    }
  }

  @Override
  public void close() {}
}
