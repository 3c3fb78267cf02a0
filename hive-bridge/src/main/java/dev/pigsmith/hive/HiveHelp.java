package dev.pigsmith.hive;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.hive.internal.inpig.HiveFunction;
import dev.pigsmith.hive.internal.runtime.HiveRuntime;
import java.util.Collections;
import java.util.List;

/** What Hive says of a function in its registry, and how a script would DEFINE it. */
public final class HiveHelp {
  private final HiveFunction function;

  private HiveHelp(HiveFunction function) {
    this.function = function;
  }

  public static List<HiveHelp> ofRegistry() {
    HiveRuntime.require();
    return HiveFunction.builtIns().stream().map(HiveHelp::new).collect(toList());
  }

  public String name() {
    return function.name();
  }

  public String description() {
    if (function.obstacle() != null) {
      return "Cannot run in Pig: it " + function.obstacle() + ".";
    }
    String help = (function.usage() + "\n" + function.details()).trim();
    return help.isEmpty() ? "Hive has no help for it." : help;
  }

  /** None for a function that cannot run in Pig. */
  public List<String> definitions() {
    return function.obstacle() != null
        ? Collections.emptyList()
        : Collections.singletonList(
            "DEFINE f " + requireNonNull(function.kind()).definition(name()) + ";");
  }
}
