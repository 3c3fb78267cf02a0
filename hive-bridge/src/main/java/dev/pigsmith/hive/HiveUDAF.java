package dev.pigsmith.hive;

import dev.pigsmith.hive.internal.inpig.Definition;
import dev.pigsmith.hive.internal.inpig.GroupCall;
import dev.pigsmith.hive.internal.inpig.Kind;
import dev.pigsmith.hive.internal.runtime.HiveRuntime;
import dev.pigsmith.udf.Algebraic;
import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.NullBagAsEmpty;
import java.io.IOException;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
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
public class HiveUDAF extends Algebraic<GroupCall.Group> {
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

  public GroupCall.Group start(@All Tuple scalars) throws Exception {
    return call().start(getInputSchema(), scalars);
  }

  public void add(GroupCall.Group group, Tuple row) throws Exception {
    group.add(row);
  }

  public void merge(GroupCall.Group into, GroupCall.Group from) throws Exception {
    into.merge(from);
  }

  public Tuple save(GroupCall.Group group) throws Exception {
    return group.save();
  }

  public void restore(GroupCall.Group started, Tuple saved) throws IOException {
    started.restore(saved);
  }

  public @Nullable Object result(GroupCall.Group group) throws Exception {
    return group.result();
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

  private GroupCall call() {
    if (call == null) {
      HiveRuntime.require();
      call = new GroupCall(definition, this::convert);
    }
    return call;
  }
}
