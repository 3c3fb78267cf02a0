package dev.pigsmith.udf.internal.plan;

import dev.pigsmith.udf.access.CallExpression;
import dev.pigsmith.udf.support.KnownSecrets;
import dev.pigsmith.udf.support.SecretParameters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import org.apache.pig.FuncSpec;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of each call's DEFINE, which Pig tells only the function's constructor. They are
 * kept in the UDFContext, so that tasks and all copies of the kit find them.
 */
public final class ConstructorArguments {
  private static final String KEY = "pigsmith.constructor.";

  private ConstructorArguments() {}

  /** Records the arguments, and makes the secret ones known. */
  public static void note(Class<?> function, String signature, FuncSpec spec) {
    List<String> arguments = new ArrayList<>();
    if (spec.getCtorArgs() != null) {
      Collections.addAll(arguments, spec.getCtorArgs());
    }
    notesOf(function).put(KEY + ExtendedSignature.plain(signature), arguments);
    KnownSecrets.add(SecretParameters.ofConstructor(function, arguments));
  }

  static void note(CallExpression call) {
    note(call.function(), call.signature(), call.expression().getFuncSpec());
  }

  /** Returns null if they are not known, as for a function that no planner has made. */
  @SuppressWarnings("unchecked") // As note has put them.
  public static @Nullable List<String> of(Class<?> function, @Nullable String signature) {
    List<String> noted = (List<String>) notesOf(function).get(KEY + signature);
    return noted == null
            && Arrays.stream(function.getDeclaredConstructors())
                .allMatch(constructor -> constructor.getParameterCount() == 0)
        ? Collections.emptyList()
        : noted;
  }

  private static Properties notesOf(Class<?> function) {
    return UDFContext.getUDFContext().getUDFProperties(function);
  }
}
