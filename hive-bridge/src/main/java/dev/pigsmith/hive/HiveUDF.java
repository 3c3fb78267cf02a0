package dev.pigsmith.hive;

import dev.pigsmith.hive.internal.Definition;
import dev.pigsmith.hive.internal.HiveRuntime;
import dev.pigsmith.hive.internal.Kind;
import dev.pigsmith.hive.internal.ScalarCall;
import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import java.io.IOException;
import java.util.List;
import org.apache.pig.builtin.Nondeterministic;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** A Hive UDF or GenericUDF, as a Pig function. */
@Nondeterministic
@Doc(
    value =
        "Calls a scalar function of Hive. DEFINE takes its name, or the class of your own UDF or"
            + " GenericUDF, and optionally a tuple of constant arguments.",
    examples = {
      "DEFINE f HiveUDF('get_json_object'); f('{\"a\": [5, 6]}', '$.a[1]') => 6",
      "DEFINE f HiveUDF('date_format'); f('2020-01-31', 'yyyy/MM') => 2020/01",
      "DEFINE f HiveUDF('named_struct', '(\"n\",null)'); f(7).n => 7",
      "DEFINE f HiveUDF('explode'); f({(1)}) => fails: Use HiveUDTF('explode')"
    })
public class HiveUDF extends EvalFunc {
  private final Definition definition;
  private @Nullable ScalarCall call;

  public HiveUDF() {
    throw Definition.missing(Kind.SCALAR, "sin");
  }

  public HiveUDF(String function) {
    definition = new Definition(Kind.SCALAR, function, null);
  }

  public HiveUDF(String function, String constants) {
    definition = new Definition(Kind.SCALAR, function, constants);
  }

  public @Nullable Object eval(@All Tuple arguments) throws Exception {
    return call().evaluate(getInputSchema(), arguments);
  }

  @Override
  protected String name() {
    return definition.toString();
  }

  @Override
  protected @Nullable FieldSchema resultSchema(Schema arguments) throws IOException {
    return call().result(getInputSchema() == null ? null : arguments);
  }

  @Override
  protected void checkCall(Schema arguments) throws IOException {
    call().check(arguments, this::wrongCall);
  }

  @Override
  protected List<String> libraries() {
    return call().libraries();
  }

  @Override
  protected void tearDown() throws Exception {
    call().finish();
  }

  private ScalarCall call() {
    if (call == null) {
      HiveRuntime.require();
      call = new ScalarCall(definition, this::convert);
    }
    return call;
  }
}
