package dev.pigsmith.builtin.window.internal;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.TypedFunction;
import dev.pigsmith.udf.spi.host.HostedFunction;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.pig.FuncSpec;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.schema.Schema;

/**
 * Plans the aggregates of one call of OVER or PIVOT, and does for them what Pig does for the call.
 */
public final class Host {
  private final TypedFunction owner;
  private final List<HostedFunction> functions = new ArrayList<>();

  public Host(TypedFunction owner) {
    this.owner = owner;
  }

  HostedFunction plan(FuncSpec function, Schema arguments) {
    HostedFunction hosted =
        HostedFunction.inside(owner, functions.size(), named(function), arguments);
    functions.add(hosted);
    return hosted;
  }

  /** As in SQL, sum is SUM, unless there is a function of that very name. */
  private static FuncSpec named(FuncSpec function) {
    String capitals = function.getClassName().toUpperCase(Locale.ROOT);
    return exists(function.getClassName()) || !exists(capitals)
        ? function
        : new FuncSpec(capitals, function.getCtorArgs());
  }

  private static boolean exists(String name) {
    try {
      return PigContext.resolveClassName(name) != null;
    } catch (IOException noSuchClass) {
      return false;
    }
  }

  /** Lets each function refuse its call, and returns the files that they need in tasks. */
  public List<String> shipFiles() {
    return functions.stream()
        .flatMap(each -> each.shipFiles().stream())
        .distinct()
        .collect(toList());
  }

  public void finish() {
    functions.forEach(each -> each.function().finish());
  }
}
