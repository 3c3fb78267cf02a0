package dev.pigsmith.hive;

import dev.pigsmith.hive.internal.inpig.Definition;
import dev.pigsmith.hive.internal.inpig.GroupCall;
import dev.pigsmith.hive.internal.inpig.HiveGroup;
import dev.pigsmith.hive.internal.inpig.Kind;
import dev.pigsmith.hive.internal.runtime.HiveRuntime;
import dev.pigsmith.udf.Algebraic;
import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.NullBagAsEmpty;
import dev.pigsmith.udf.host.BridgedCall;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** A Hive aggregate, as a Pig function that uses the combiner and the accumulator. */
@NullBagAsEmpty
@Doc(
    value =
        "Calls an aggregate of Hive on the columns of a bag. DEFINE takes its name, or the class of"
            + " your own resolver, and optionally a tuple of constant arguments.",
    examples = {
      "DEFINE f HiveUDAF('var_pop'); f({(1),(3)}) => 1.0",
      "DEFINE f HiveUDAF('percentile'); f({(1),(2),(6)}, 0.75) => 4.0"
    })
public class HiveUDAF extends Algebraic<HiveGroup> implements BridgedCall.Adapter {
  private final Definition definition;
  private @Nullable GroupCall call;

  public HiveUDAF() {
    throw Definition.missing(Kind.AGGREGATE, "avg");
  }

  public HiveUDAF(String function) {
    definition = new Definition(Kind.AGGREGATE, function, null);
  }

  public HiveUDAF(String function, String constants) {
    definition = new Definition(Kind.AGGREGATE, function, constants);
  }

  public HiveGroup start(@All Tuple scalars) throws Exception {
    return call().start(scalars);
  }

  public void add(HiveGroup group, Tuple row) throws Exception {
    group.add(row);
  }

  public void merge(HiveGroup into, HiveGroup from) throws Exception {
    into.merge(from);
  }

  public Tuple save(HiveGroup group) throws Exception {
    return group.save();
  }

  public void restore(HiveGroup started, Tuple saved) throws Exception {
    started.restore(saved);
  }

  public @Nullable Object result(HiveGroup group) throws Exception {
    return call().asDeclared(group.result());
  }

  /** Hive is first touched here, when Pig plans the call. */
  @Override
  public final GroupCall call() {
    if (call == null) {
      HiveRuntime.require();
      call = new GroupCall(this, definition);
    }
    return call;
  }
}
