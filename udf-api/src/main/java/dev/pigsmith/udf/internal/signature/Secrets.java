package dev.pigsmith.udf.internal.signature;

import dev.pigsmith.udf.Secret;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.support.SecretParameters;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Finds the arguments that a function takes as {@link Secret}. */
public final class Secrets {
  private enum Hidden {
    VALUE;

    @Override
    public String toString() {
      return "***";
    }
  }

  private static final ClassValue<Boolean> IN_EVAL =
      new ClassValue<Boolean>() {
        @Override
        protected Boolean computeValue(Class<?> function) {
          return ContractMethods.methods(function, "eval").stream()
              .anyMatch(SecretParameters::areIn);
        }
      };

  private Secrets() {}

  public static boolean areTakenByEval(Class<?> function) {
    return IN_EVAL.get(function);
  }

  /** A call's arguments as a message may show them. */
  public static Tuple hide(Class<?> function, Tuple arguments) {
    List<@Nullable Object> shown = new ArrayList<>(arguments.getAll());
    positions(function, shown.size()).forEach(i -> shown.set(i, Hidden.VALUE));
    return Values.tupleOf(shown);
  }

  /** Those of a call with so many arguments that some overload takes as secret. */
  public static List<Integer> positions(Class<?> function, int arguments) {
    List<Integer> secret = new ArrayList<>();
    for (Method eval : ContractMethods.methods(function, "eval")) {
      secret.addAll(SecretParameters.positions(eval, arguments));
    }
    return secret;
  }

  /** What is left of a failure whose words may quote a secret: its kind and its frames. */
  public static Throwable withoutWords(Throwable failure) {
    String kind = failure.getClass().getName();
    Throwable standIn =
        failure instanceof WrongCallException
            ? new WrongCallException(kind)
            : failure instanceof Error ? new Error(kind) : new Exception(kind);
    standIn.setStackTrace(failure.getStackTrace());
    return standIn;
  }
}
