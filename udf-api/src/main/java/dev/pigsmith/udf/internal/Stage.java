package dev.pigsmith.udf.internal;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.internal.plan.CallRecord;
import dev.pigsmith.udf.internal.plan.SparkTask;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.function.Function;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.jspecify.annotations.Nullable;

/**
 * Pig's three combiner stages, for every Algebraic. Pig gives a stage the call's constructor
 * arguments and its signature, but not its class: that comes from the {@link CallRecord}.
 */
public abstract class Stage<T> extends org.apache.pig.EvalFunc<T> {
  /** Marks a partial result that holds a failure's message in place of a state. */
  private static final String FAILED = "\0failed";

  private static @Nullable Function<Object, Aggregator> access;

  private final String[] constructorArguments;
  private final CallSite site = new CallSite(this, () -> "An aggregate");
  private @Nullable String signature;
  private boolean isConditional;
  private org.apache.pig.@Nullable EvalFunc<?> function;
  private @Nullable Aggregator aggregator;

  private Stage(String[] constructorArguments) {
    this.constructorArguments = constructorArguments;
  }

  /** Lets the stages reach a function's aggregator, which is no part of the public API. */
  public static void grantAccess(Function<Object, Aggregator> accessor) {
    access = accessor;
  }

  @Override
  public void setUDFContextSignature(@Nullable String signature) {
    this.signature = signature;
    site.setSignature(signature);
  }

  final Aggregator aggregator() {
    if (aggregator == null) {
      CallRecord record = requireNonNull(site.record(), "Pig has not planned this aggregate.");
      isConditional = record.isConditional;
      FuncSpec spec = new FuncSpec(record.functionClass, constructorArguments);
      function = (org.apache.pig.EvalFunc<?>) PigContext.instantiateFuncFromSpec(spec);
      function.setUDFContextSignature(signature);
      function.setInputSchema(record.input);
      function.setReporter(getReporter());
      function.setPigLogger(getPigLogger());
      aggregator = requireNonNull(access).apply(function);
    }
    return aggregator;
  }

  /** A failure in a branch of {@code ?:} waits, since only the last stage shows if it is taken. */
  final Tuple postpone(FunctionException failure) throws FunctionException {
    if (!isConditional) {
      throw failure;
    }
    return Values.tuple(Collections.singletonMap(FAILED, failure.getMessage()));
  }

  final DataBag partials(Tuple arguments) throws IOException {
    DataBag partials = (DataBag) arguments.get(0);
    if (isConditional) {
      for (Tuple partial : partials) {
        Object first = partial.size() == 1 ? partial.get(0) : null;
        if (first instanceof Map && ((Map<?, ?>) first).containsKey(FAILED)) {
          throw new FunctionException(String.valueOf(((Map<?, ?>) first).get(FAILED)), null);
        }
      }
    }
    return partials;
  }

  @Override
  public void finish() {
    if (function != null) {
      function.finish();
      aggregator = null;
    }
  }

  /** From the call's arguments, with a bag of one row, to a partial result. */
  public static final class Initial extends Stage<Tuple> {
    public Initial() {
      this(new String[0]);
    }

    public Initial(String... constructorArguments) {
      super(constructorArguments);
    }

    @Override
    public Tuple exec(Tuple arguments) throws IOException {
      try {
        return aggregator().partial(arguments);
      } catch (FunctionException e) {
        return postpone(e);
      }
    }
  }

  /** From a bag of partial results to one. */
  public static final class Intermediate extends Stage<Tuple> {
    private final boolean isOnSpark = SparkTask.current() != null;

    public Intermediate() {
      this(new String[0]);
    }

    public Intermediate(String... constructorArguments) {
      super(constructorArguments);
    }

    @Override
    public Tuple exec(Tuple arguments) throws IOException {
      try {
        Tuple merged = aggregator().mergedPartial(partials(arguments));
        if (isOnSpark && merged.size() > 0) {
          // Spark drops a partial result that equals the group's key, and no key holds a bag.
          merged.append(Values.bag());
        }
        return merged;
      } catch (FunctionException e) {
        return postpone(e);
      }
    }
  }

  /** From a bag of partial results to the result. */
  public static final class Final extends Stage<Object> {
    public Final() {
      this(new String[0]);
    }

    public Final(String... constructorArguments) {
      super(constructorArguments);
    }

    @Override
    public @Nullable Object exec(Tuple arguments) throws IOException {
      return aggregator().mergedResult(partials(arguments));
    }
  }
}
