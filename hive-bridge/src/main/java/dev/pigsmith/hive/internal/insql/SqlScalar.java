package dev.pigsmith.hive.internal.insql;

import dev.pigsmith.hive.internal.types.Conversion;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** A Pig function at one place in a query, giving a value for each row. */
public final class SqlScalar {
  private final SqlArguments arguments;
  private final PigFunction function;
  private final ObjectInspector type;
  private final Conversion toSql;

  /** The function's own arguments start at {@code first}. */
  public SqlScalar(
      String definition, ObjectInspector[] types, int first, @Nullable MapredContext task)
      throws UDFArgumentException {
    arguments = new SqlArguments(types, first);
    function = PigFunction.plan(definition, arguments.schema, task);
    type = function.sqlType(function.result);
    toSql = function.toSql(function.result, type);
  }

  public ObjectInspector type() {
    return type;
  }

  public boolean isNondeterministic() {
    return function.definition.isNondeterministic;
  }

  public @Nullable Object evaluate(@Nullable Object[] values) throws HiveException {
    Tuple row = arguments.toPig(values);
    return function.run(row, () -> toSql.of(function.hosted.exec(row)));
  }

  public void finish() {
    function.finish();
  }
}
