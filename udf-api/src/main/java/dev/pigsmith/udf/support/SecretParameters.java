package dev.pigsmith.udf.support;

import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the parameters that have the annotation Secret, of any copy of the kit. */
public final class SecretParameters {
  private SecretParameters() {}

  /** Returns the positions of the secret ones among so many arguments. */
  public static List<Integer> positions(Executable method, int arguments) {
    Annotation[][] parameters = method.getParameterAnnotations();
    List<Integer> secret = new ArrayList<>();
    int count = method.isVarArgs() ? arguments : Math.min(arguments, parameters.length);
    for (int i = 0; i < count; i++) {
      if (Arrays.stream(parameters[Math.min(i, parameters.length - 1)])
          .anyMatch(each -> each.annotationType().getSimpleName().equals("Secret"))) {
        secret.add(i);
      }
    }
    return secret;
  }

  public static boolean areIn(Executable method) {
    return !positions(method, method.getParameterCount()).isEmpty();
  }

  public static boolean areInAConstructor(Class<?> function) {
    return Arrays.stream(function.getConstructors()).anyMatch(SecretParameters::areIn);
  }

  /** Returns those of a DEFINE's arguments that some constructor takes as secret. */
  public static List<String> ofConstructor(Class<?> function, List<String> arguments) {
    List<String> secret = new ArrayList<>();
    for (Constructor<?> constructor : function.getConstructors()) {
      if (constructor.isVarArgs() || constructor.getParameterCount() == arguments.size()) {
        positions(constructor, arguments.size()).forEach(i -> secret.add(arguments.get(i)));
      }
    }
    return secret;
  }
}
