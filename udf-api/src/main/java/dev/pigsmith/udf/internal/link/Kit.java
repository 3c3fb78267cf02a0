package dev.pigsmith.udf.internal.link;

import java.util.function.UnaryOperator;
import org.apache.pig.FuncSpec;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** The code that runs the contracts. */
public interface Kit {
  /** Found beside this interface, so that it is the same copy wherever a jar has relocated it. */
  Kit INSTANCE = load(Kit.class.getName().replaceFirst("link\\.Kit$", "wiring.WiredKit"));

  static Kit load(String name) {
    try {
      return Class.forName(name).asSubclass(Kit.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The jar that holds " + Kit.class + " lacks " + name, e);
    }
  }

  Call scalar(org.apache.pig.EvalFunc<?> function, Hooks hooks);

  Call.OfAggregate aggregate(org.apache.pig.EvalFunc<?> function, Hooks hooks);

  /** The class of a combiner stage, which Pig asks for before a function's fields exist. */
  String stage(String simpleName);

  /** A function that gives null where the target fails on a row. */
  org.apache.pig.EvalFunc<Object> trying(org.apache.pig.EvalFunc<?> owner, FuncSpec target);

  /** Checks each row against these columns, or against Pig's types if they are null. */
  UnaryOperator<@Nullable Object> rowCheck(@Nullable Schema columns);
}
