package dev.pigsmith.udf;

import dev.pigsmith.udf.internal.HostedFunction;
import dev.pigsmith.udf.internal.KitCopies;
import dev.pigsmith.udf.internal.Messages;
import dev.pigsmith.udf.internal.Warnings;
import dev.pigsmith.udf.internal.plan.Stamp;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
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
  private final FuncSpec target;
  private @Nullable String signature;
  private @Nullable HostedFunction hosted;

  public Try() {
    throw new WrongCallException("Try needs a function, as in: DEFINE TryDate Try('ToDate');");
  }

  public Try(String... functionAndArguments) {
    String[] arguments = Arrays.copyOfRange(functionAndArguments, 1, functionAndArguments.length);
    target = new FuncSpec(functionAndArguments[0], arguments);
  }

  @Override
  public void setUDFContextSignature(@Nullable String signature) {
    this.signature = signature;
    if (signature != null) {
      Stamp.open(this, signature);
    }
  }

  @Override
  public void setInputSchema(@Nullable Schema input) {
    super.setInputSchema(input);
    hosted = null;
  }

  @Override
  public Schema outputSchema(@Nullable Schema input) {
    HostedFunction function = HostedFunction.provisional(target, input, signature);
    if (function.function() instanceof org.apache.pig.Algebraic
        || function.function() instanceof org.apache.pig.Accumulator) {
      throw new WrongCallException(
          "Try takes a scalar function, and " + target.getClassName() + " is an aggregate.");
    }
    return new Schema(function.result());
  }

  @Override
  public List<String> getShipFiles() {
    return hosted().shipFiles();
  }

  @Override
  public @Nullable List<String> getCacheFiles() {
    return hosted().function().getCacheFiles();
  }

  @Override
  public @Nullable Object exec(Tuple arguments) throws IOException {
    HostedFunction function = hosted();
    try {
      return function.exec(arguments);
    } catch (IOException | RuntimeException | StackOverflowError e) {
      if (!isAboutTheRow(e)) {
        throw e;
      }
      Warnings.count(this, Messages.cause(e), Warning.TRY_GAVE_NULL);
      return null;
    }
  }

  private static boolean isAboutTheRow(Throwable failure) {
    Throwable cause =
        KitCopies.isInstance(failure, FunctionException.class) ? failure.getCause() : failure;
    return cause instanceof StackOverflowError
        || !(cause instanceof Error || KitCopies.isInstance(cause, WrongCallException.class));
  }

  @Override
  public void finish() {
    if (hosted != null) {
      hosted.function().finish();
    }
  }

  private HostedFunction hosted() {
    if (hosted == null) {
      hosted = HostedFunction.of(target, getInputSchema(), signature);
      hosted.function().setReporter(getReporter());
      hosted.function().setPigLogger(getPigLogger());
    }
    return hosted;
  }
}
