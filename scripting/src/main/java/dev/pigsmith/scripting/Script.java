package dev.pigsmith.scripting;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.scripting.internal.ResultMapping;
import dev.pigsmith.scripting.internal.ScriptCall;
import dev.pigsmith.scripting.internal.interpreter.Interpreter;
import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.support.gather.Answer;
import dev.pigsmith.udf.support.gather.Gathering;
import dev.pigsmith.udf.support.gather.GathersRows;
import java.io.IOException;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** The adapter between Pig and a function in any of the script languages. */
@Doc(
    "Calls a function written in Jython, JavaScript or Python 3. DEFINE takes the language as USING"
        + " names it (jython, javascript or streaming_python), the file and the function's name, as"
        + " in: DEFINE f Script('jython', 'udfs.py', 'name'); Any further texts are the function's first arguments.")
public class Script extends EvalFunc implements GathersRows {
  private final ScriptCall call;
  private Interpreter.@Nullable Function target;

  public Script() {
    this(new String[0]);
  }

  public Script(String... languageFileAndFunction) {
    call = new ScriptCall("Script", languageFileAndFunction, this::localFile);
  }

  public @Nullable Object eval(@All Tuple arguments) throws IOException {
    return requireNonNull(target).call(arguments);
  }

  @Override
  public @Nullable Gathering gathering() {
    return call.gathering();
  }

  @Override
  public boolean hasNoEffects() {
    return call.declaration().hasNoEffects;
  }

  @Override
  public long unreadBytes() {
    return target == null ? 0 : target.unreadBytes();
  }

  @Override
  public Answer start(Tuple arguments) {
    return requireNonNull(target).start(arguments);
  }

  @Override
  protected String name() {
    return call.name();
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) {
    if (call.declaration().isAggregate()) {
      throw wrongCall(call.function + " is an aggregate. DEFINE it with ScriptAggregate.");
    }
    return call.resultSchema(arguments);
  }

  @Override
  protected void checkCall(Schema arguments) {
    String wanted = call.wantedInPlaceOf(arguments.size());
    if (wanted != null) {
      throw wrongCall(call.function + " takes " + wanted + ".");
    }
    if (arguments.size() == 0 && call.declaration().batchRows > 0) {
      throw wrongCall("A batch needs an argument, whose list tells how many rows there are.");
    }
  }

  @Override
  protected List<String> files() {
    return call.files();
  }

  @Override
  protected List<String> libraries() {
    return call.libraries();
  }

  @Override
  protected void setUp() throws IOException {
    ResultMapping results = call.join(getInputSchema());
    target =
        call.interpreter()
            .function(call.declaration(), call.defined, getInputSchema(), results::toPig);
  }

  @Override
  protected void tearDown() throws Exception {
    target = null;
    call.leave();
  }
}
