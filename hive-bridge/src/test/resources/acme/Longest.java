package acme;

import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.*;
import org.apache.hadoop.hive.serde2.objectinspector.*;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.*;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.io.Text;

/** Counts on its partial result being a Text, as it is in Hive. */
public class Longest extends AbstractGenericUDAFResolver {
  @Override
  public GenericUDAFEvaluator getEvaluator(TypeInfo[] arguments) {
    return new Evaluator();
  }

  static class Best extends GenericUDAFEvaluator.AbstractAggregationBuffer {
    String text = "";

    void offer(Object other) {
      if (other != null && other.toString().length() > text.length()) {
        text = other.toString();
      }
    }
  }

  public static class Evaluator extends GenericUDAFEvaluator {
    @Override
    public ObjectInspector init(Mode mode, ObjectInspector[] arguments) throws HiveException {
      super.init(mode, arguments);
      return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
    }

    @Override
    public AggregationBuffer getNewAggregationBuffer() {
      return new Best();
    }

    @Override
    public void reset(AggregationBuffer best) {
      ((Best) best).text = "";
    }

    @Override
    public void iterate(AggregationBuffer best, Object[] row) {
      ((Best) best).offer(row[0]);
    }

    @Override
    public Object terminatePartial(AggregationBuffer best) {
      return terminate(best);
    }

    @Override
    public void merge(AggregationBuffer best, Object partial) {
      ((Best) best).offer((Text) partial);
    }

    @Override
    public Object terminate(AggregationBuffer best) {
      return ((Best) best).text;
    }
  }
}
