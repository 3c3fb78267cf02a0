package dev.pigsmith.udf.internal.call;

import dev.pigsmith.udf.internal.signature.Signature;
import dev.pigsmith.udf.internal.signature.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.data.Tuple;

/** One method at one call site: the function that has it, and a reader for each of its values. */
public final class Binding {
  public final Object function;
  final Argument[] arguments;

  /** The classes that the values should have. Bindings that agree on them share compiled code. */
  public final List<Class<?>> usualClasses = new ArrayList<>();

  public Binding(Signature signature, CallSite site, List<Source> sources) {
    function = site.function();
    arguments = new Argument[signature.takesAll() ? 0 : sources.size()];
    Arrays.setAll(arguments, i -> new Argument(site, signature.parameter(i), sources.get(i), i));
    for (int i = 0; i < Math.min(sources.size(), signature.fixedCount()); i++) {
      usualClasses.add(signature.takesAll() ? Tuple.class : arguments[i].usualClass());
    }
  }

  /** A null wins over a value elsewhere in the row that does not parse or fit. */
  public void throwUnlessNull(Tuple row, RuntimeException failure) throws IOException {
    for (Argument argument : arguments) {
      if (argument.isAbsent(row)) {
        return;
      }
    }
    throw failure;
  }
}
