package dev.pigsmith.hive;

import dev.pigsmith.hive.internal.Definition;
import dev.pigsmith.hive.internal.HiveRuntime;
import dev.pigsmith.hive.internal.Kind;
import dev.pigsmith.hive.internal.TableCall;
import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import java.io.IOException;
import java.util.List;
import org.apache.pig.builtin.Nondeterministic;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** A Hive GenericUDTF, as a Pig function that returns a bag. */
@Nondeterministic
@Doc(
    value =
        "Calls a table function of Hive, and returns its rows as a bag. DEFINE takes its name, or"
            + " the class of your own GenericUDTF, and optionally a tuple of constant arguments.",
    examples = {
      "DEFINE f HiveUDTF('posexplode'); f({('a'),('b')}) => {(0,a),(1,b)}",
      "DEFINE f HiveUDTF('stack'); f(2, 'a', 1, 'b', 2) => {(a,1),(b,2)}"
    })
public class HiveUDTF extends EvalFunc {
  private final Definition definition;
  private @Nullable TableCall call;

  public HiveUDTF() {
    throw Definition.missing(Kind.TABLE, "explode");
  }

  public HiveUDTF(String function) {
    definition = new Definition(Kind.TABLE, function, null);
  }

  public HiveUDTF(String function, String constants) {
    definition = new Definition(Kind.TABLE, function, constants);
  }

  public DataBag eval(@All Tuple arguments) throws Exception {
    return call().evaluate(getInputSchema(), arguments);
  }

  @Override
  public boolean needEndOfAllInputProcessing() {
    return call().needsEndOfInput();
  }

  @Override
  public void setEndOfAllInput(boolean reached) {
    call().reachEndOfInput();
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

  private TableCall call() {
    if (call == null) {
      HiveRuntime.require();
      call = new TableCall(definition, this::convert);
    }
    return call;
  }
}
