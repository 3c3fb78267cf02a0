package dev.pigsmith.builtin.window.internal;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.TypedFunction;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.host.HostedFunction;
import dev.pigsmith.udf.support.gather.Effects;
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
public final class AggregatePlanner {
  private final TypedFunction owner;
  private final List<HostedFunction> functions = new ArrayList<>();

  public AggregatePlanner(TypedFunction owner) {
    this.owner = owner;
  }

  HostedFunction plan(FuncSpec function, Schema arguments) {
    HostedFunction hosted =
        HostedFunction.inside(owner, functions.size(), named(function), arguments);
    functions.add(hosted);
    return hosted;
  }

  /** As in SQL, sum is SUM, unless the script or a jar has a function of that very name. */
  private FuncSpec named(FuncSpec written) {
    String name = written.getClassName();
    FuncSpec defined = HostedFunction.definition(owner, name);
    String capitals = name.toUpperCase(Locale.ROOT);
    if (!exists(defined.getClassName())) {
      if (!defined.getClassName().equals(name) || !exists(capitals)) {
        throw new WrongCallException(
            "There is no aggregate "
                + defined.getClassName()
                + ". Give a built-in's name, a name from DEFINE or REGISTER, or a class in a REGISTERed jar.");
      }
      defined = HostedFunction.definition(owner, capitals);
    }
    return written.getCtorArgs() == null
        ? defined
        : new FuncSpec(defined.getClassName(), written.getCtorArgs());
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

  public boolean haveNoEffects() {
    return functions.stream().allMatch(each -> Effects.areRuledOut(each.function()));
  }

  public void finish() {
    functions.forEach(each -> each.function().finish());
  }
}
