package dev.pigsmith.hive;

import dev.pigsmith.hive.internal.inpig.Definition;
import dev.pigsmith.hive.internal.inpig.Kind;
import dev.pigsmith.hive.internal.inpig.TableCall;
import dev.pigsmith.hive.internal.types.Caster;
import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import org.apache.pig.builtin.Nondeterministic;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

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
public class HiveUDTF extends HiveRowFunction<TableCall> {
  public HiveUDTF() {
    this("");
    throw Definition.missing(Kind.TABLE, "explode");
  }

  public HiveUDTF(String function) {
    super(new Definition(Kind.TABLE, function, null));
  }

  public HiveUDTF(String function, String constants) {
    super(new Definition(Kind.TABLE, function, constants));
  }

  public DataBag eval(@All Tuple arguments) throws Exception {
    return call().evaluate(getInputSchema(), arguments);
  }

  @Override
  public boolean needEndOfAllInputProcessing() {
    return call().needsEndOfInput() && task().mayMarkEndOfInput();
  }

  @Override
  public void setEndOfAllInput(boolean reached) {
    call().reachEndOfInput();
  }

  @Override
  final TableCall newCall(Definition definition, Caster caster) {
    return new TableCall(definition, caster);
  }
}
