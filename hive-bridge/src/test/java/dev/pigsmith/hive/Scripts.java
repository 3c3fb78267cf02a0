package dev.pigsmith.hive;

import dev.pigsmith.test.PigScript;
import dev.pigsmith.test.Udf;
import dev.pigsmith.udf.Try;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.TupleFormat;

/** Runs calls of Hive functions through Pig Latin. */
final class Scripts {
  private Scripts() {}

  static PigScript script(String text) {
    return PigScript.of(text).importing(HiveUDF.class, Try.class);
  }

  /** Generates from {@code a}, with {@code f} defined. Pig fetches these rows without a job. */
  static PigScript foreach(String f, String generated, String schema, Tuple... rows) {
    return script("DEFINE f " + f + "; b = FOREACH a GENERATE " + generated + "; b = LIMIT b 5000;")
        .input("a", schema, rows);
  }

  static List<String> lines(PigScript script) {
    return script.rows("b").stream().map(TupleFormat::format).toList();
  }

  static String eval(String f, String call) {
    return script("DEFINE f " + f + ";").evaluate(call);
  }

  static Udf scalar(String... definition) {
    return Udf.of(HiveUDF.class, definition);
  }
}
