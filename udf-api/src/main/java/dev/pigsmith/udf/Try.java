package dev.pigsmith.udf;

import dev.pigsmith.udf.internal.link.KitRuntime;
import dev.pigsmith.udf.support.OptimizerProtocol;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.pig.FuncSpec;
import org.apache.pig.builtin.Nondeterministic;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Runs another scalar function, and turns its failure on a row into null and a counted warning. A
 * wrong call and a failed set-up still fail the job.
 */
@Nondeterministic
@Doc(
    value =
        "Calls a scalar function, giving null and a counted warning where that would fail the job."
            + " DEFINE takes the function's class name, then its own constructor arguments.",
    examples = {
      "DEFINE TryDate Try('ToDate'); TryDate('n/a') => null",
      "DEFINE TryDate Try('ToDate'); TryDate('2020-01-15') => 2020-01-15T00:00:00.000Z"
    })
public class Try extends org.apache.pig.EvalFunc<Object> {
  private final org.apache.pig.EvalFunc<Object> tried;

  public Try() {
    throw new WrongCallException("Try needs a function, as in: DEFINE TryDate Try('ToDate');");
  }

  public Try(String... functionAndArguments) {
    String[] arguments = Arrays.copyOfRange(functionAndArguments, 1, functionAndArguments.length);
    tried = KitRuntime.INSTANCE.trying(this, new FuncSpec(functionAndArguments[0], arguments));
  }

  @Override
  public void setUDFContextSignature(@Nullable String signature) {
    tried.setUDFContextSignature(signature);
  }

  @Override
  public void setInputSchema(@Nullable Schema input) {
    super.setInputSchema(input);
    tried.setInputSchema(input);
  }

  @Override
  public Schema outputSchema(@Nullable Schema input) {
    return tried.outputSchema(input);
  }

  @Override
  public List<String> getShipFiles() {
    return tried.getShipFiles();
  }

  @Override
  public @Nullable List<String> getCacheFiles() {
    return tried.getCacheFiles();
  }

  @Override
  public @Nullable Object exec(Tuple arguments) throws IOException {
    return tried.exec(arguments);
  }

  @Override
  public void finish() {
    tried.finish();
  }

  /** See {@link OptimizerProtocol}. */
  final Map<?, ?> pigsmithProtocol() {
    return OptimizerProtocol.entriesOfAnyVersion(tried);
  }
}
