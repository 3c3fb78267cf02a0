package acme;

import java.util.Locale;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.io.Text;

public class Upper extends UDF {
  public Text evaluate(Text text) {
    return text == null ? null : new Text(text.toString().toUpperCase(Locale.ROOT));
  }
}
