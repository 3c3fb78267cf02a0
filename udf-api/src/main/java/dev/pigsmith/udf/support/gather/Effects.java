package dev.pigsmith.udf.support.gather;

import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.support.KitCopies;
import dev.pigsmith.udf.support.OptimizerProtocol;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.apache.pig.Algebraic;

/** Lists the functions that may be called early, or for a row whose result is never used. */
public final class Effects {
  /** Pig's built-ins and ours, but for those of Pig's that run a user's code. */
  private static final Pattern BUILT_IN =
      Pattern.compile(
          "dev\\.pigsmith\\.builtin\\..*|org\\.apache\\.pig\\.(impl\\.)?builtin\\."
              + "(?!.*Invoke|Hive|StreamingUDF).*"
              + "|org\\.apache\\.pig\\.backend\\..*\\.tez\\.plan\\.udf\\..*");

  private Effects() {}

  /** Whether a call of the function is known to do nothing but give a result or fail. */
  public static boolean areRuledOut(Object function) {
    Object ofHosted =
        OptimizerProtocol.entriesOfAnyVersion(function).get(OptimizerProtocol.HAS_NO_EFFECTS);
    if (ofHosted != null) {
      return ((BooleanSupplier) ofHosted).getAsBoolean();
    }
    return isBuiltIn(function.getClass()) || isPure(function.getClass()) || isAggregate(function);
  }

  /** On stock Pig, a built-in of ours is called through its subclass in the default package. */
  private static boolean isBuiltIn(Class<?> function) {
    Class<?> named =
        function.getName().equals(function.getSuperclass().getSimpleName())
            ? function.getSuperclass()
            : function;
    return BUILT_IN.matcher(named.getName()).matches();
  }

  private static boolean isPure(Class<?> function) {
    return Arrays.stream(function.getAnnotations())
        .anyMatch(each -> KitCopies.isNameOf(each.annotationType().getName(), Pure.class));
  }

  /** The kit promises a combining aggregate neither when nor how often its methods are called. */
  private static boolean isAggregate(Object function) {
    return KitCopies.isInstance(function, "CombinerStage")
        || (function instanceof Algebraic && OptimizerProtocol.isKnown(function));
  }
}
