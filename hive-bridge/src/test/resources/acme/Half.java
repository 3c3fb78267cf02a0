package acme;

import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;

public class Half extends UDF {
  public HiveDecimalWritable evaluate(HiveDecimalWritable x) {
    return x == null ? null : new HiveDecimalWritable(x.getHiveDecimal().divide(HiveDecimal.create(2)));
  }
}
