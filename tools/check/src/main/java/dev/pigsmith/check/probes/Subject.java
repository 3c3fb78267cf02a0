package dev.pigsmith.check.probes;

import static java.util.stream.Collectors.joining;

import dev.pigsmith.check.inputs.ArgumentTypes;
import dev.pigsmith.check.laws.Outcomes;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.Copies;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.host.HostedFunction;
import dev.pigsmith.udf.support.gather.Outcome;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;

/** A function with its constructor's arguments, and the types of one call of it. */
record Subject(Class<?> type, FuncSpec spec, Schema types, Supervisor supervisor) {
  private static final int LONGEST_ARGUMENT = 120;

  /** A new instance, as Pig would prepare it. */
  HostedFunction plan() {
    supervisor.beforeCall(() -> "a call with " + ArgumentTypes.name(types));
    HostedFunction function = HostedFunction.of(spec, types, "check");
    function.shipFiles();
    StandInTask.adopt(function.function());
    return function;
  }

  /** On a new instance, and on a copy of the arguments, since a function may change either. */
  Outcome call(Tuple arguments) {
    return Outcomes.of(
        () -> {
          HostedFunction function = plan();
          supervisor.beforeCall(() -> "the call " + show(arguments));
          try {
            return Copies.deep(function.exec(Copies.ofRow(arguments)));
          } finally {
            function.function().finish();
          }
        });
  }

  /**
   * Whether the function gives a value and never looks at its arguments, as one that has none does.
   */
  boolean answersWithoutLooking() {
    boolean[] hasLooked = {false};
    InvocationHandler watch =
        (proxy, method, arguments) -> {
          hasLooked[0] = true;
          return method.invoke(Values.tuple(), arguments);
        };
    Tuple watched =
        (Tuple)
            Proxy.newProxyInstance(
                Tuple.class.getClassLoader(), new Class<?>[] {Tuple.class}, watch);
    return Outcomes.of(() -> plan().function().exec(watched)).value != null && !hasLooked[0];
  }

  String show(Tuple arguments) {
    return type.getSimpleName()
        + arguments.getAll().stream()
            .map(ValueText::exactly)
            .map(text -> ValueText.cut(text, LONGEST_ARGUMENT))
            .collect(joining(", ", "(", ")"));
  }
}
