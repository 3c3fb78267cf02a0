package ${package};

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.util.Optional;

/** An empty Optional is Pig's null. A null argument gives null without a call. */
@Pure
@Doc(
    value = "What follows the last dot in a file's name.",
    examples = {"Extension('sales.csv') => csv", "Extension('README') => null"})
public final class Extension extends EvalFunc {
  public Optional<String> eval(String file) {
    int dot = file.lastIndexOf('.');
    return dot < 0 ? Optional.empty() : Optional.of(file.substring(dot + 1));
  }
}
