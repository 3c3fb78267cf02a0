package dev.pigsmith.hive;

import dev.pigsmith.hive.internal.inpig.Definition;
import dev.pigsmith.hive.internal.inpig.HiveCall;
import dev.pigsmith.hive.internal.runtime.HiveRuntime;
import dev.pigsmith.hive.internal.types.Caster;
import dev.pigsmith.udf.EvalFunc;
import java.io.IOException;
import java.util.List;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** What {@link HiveUDF} and {@link HiveUDTF} share. Hive is first touched when Pig plans a call. */
abstract class HiveRowFunction<C extends HiveCall> extends EvalFunc {
  private final Definition definition;
  private @Nullable C call;

  HiveRowFunction(Definition definition) {
    this.definition = definition;
  }

  abstract C newCall(Definition definition, Caster caster);

  final C call() {
    if (call == null) {
      HiveRuntime.require();
      call = newCall(definition, this::convert);
    }
    return call;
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
}
