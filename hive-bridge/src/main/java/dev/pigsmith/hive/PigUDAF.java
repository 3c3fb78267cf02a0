package dev.pigsmith.hive;

import dev.pigsmith.hive.internal.insql.SqlAggregate;
import dev.pigsmith.hive.internal.insql.SqlDefinition;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * Any Pig function that takes a bag, as an aggregate of Hive or Spark SQL: {@code pig_agg('AVG',
 * rating)}. It can be subclassed as {@link PigUDF} can.
 */
@Description(
    name = "pig_agg",
    value = "_FUNC_('function', columns...) - Calls a Pig function on the bag of a group's rows.")
@SuppressWarnings("deprecation") // Spark knows an aggregate by this superclass.
public class PigUDAF extends AbstractGenericUDAFResolver {
  private final @Nullable String fixed;

  /** For calls whose first argument names the function. */
  public PigUDAF() {
    fixed = null;
  }

  /** For a subclass; takes what that first argument would be. */
  protected PigUDAF(String definition) {
    fixed = definition;
  }

  @Override
  public GenericUDAFEvaluator getEvaluator(GenericUDAFParameterInfo call) throws SemanticException {
    ObjectInspector[] arguments = call.getParameterObjectInspectors();
    return fixed == null
        ? new SqlAggregate(SqlDefinition.firstOf(arguments), arguments, 1)
        : new SqlAggregate(fixed, arguments, 0);
  }
}
