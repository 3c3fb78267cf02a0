package dev.pigsmith.udf.internal;

import dev.pigsmith.udf.internal.code.CodeCopy;
import dev.pigsmith.udf.internal.code.InvokerCode;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** One {@code eval} method. */
public final class ScalarOverload extends Overload {
  private static final ClassValue<Overloads<ScalarOverload>> BY_CLASS =
      new ClassValue<Overloads<ScalarOverload>>() {
        @Override
        protected Overloads<ScalarOverload> computeValue(Class<?> function) {
          return read(function);
        }
      };

  private final Signature signature;
  private final Result result;
  private final Map<List<Class<?>>, CodeCopy> code = new ConcurrentHashMap<>();

  private ScalarOverload(Class<?> function, Method method) {
    signature = new Signature(function, method, false);
    result = new Result(function, method);
  }

  public static Overloads<ScalarOverload> of(Class<?> function) {
    return BY_CLASS.get(function);
  }

  private static Overloads<ScalarOverload> read(Class<?> function) {
    List<ScalarOverload> overloads = new ArrayList<>();
    Set<String> keys = new HashSet<>();
    for (Method method : Contract.methods(function, "eval")) {
      ScalarOverload overload = new ScalarOverload(function, method);
      if (!keys.add(overload.signature.key())) {
        throw Contract.broken(
            function, "two eval methods take the same Pig types, (" + overload.signature + ")");
      }
      overloads.add(overload);
    }
    if (overloads.isEmpty()) {
      throw Contract.broken(
          function, "it needs a public eval method, such as: public String eval(String text)");
    }
    return new Overloads<>(overloads);
  }

  public Invoker bind(CallSite site, Schema arguments) {
    Binding binding = new Binding(signature, site, Source.of(arguments));
    return (Invoker) code.computeIfAbsent(binding.usualClasses, this::compile).newInstance(binding);
  }

  private CodeCopy compile(List<Class<?>> usualClasses) {
    return new CodeCopy(
        InvokerCode.class,
        Collections.singletonMap("eval", CallHandles.build(signature, usualClasses)));
  }

  @Override
  public Result result() {
    return result;
  }

  @Override
  public void checkLiterals(CallSite site, Schema arguments, Map<Integer, Object> literals) {
    checkLiterals(site, signature, Source.of(arguments), literals);
  }

  @Override
  int cost(Schema arguments) {
    return signature.cost(Source.of(arguments));
  }

  @Override
  @Nullable String advice(Schema arguments) {
    return castAdvice(signature, Source.of(arguments));
  }

  @Override
  String parameters() {
    return signature.toString();
  }
}
