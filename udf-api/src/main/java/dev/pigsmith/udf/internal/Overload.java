package dev.pigsmith.udf.internal;

import java.util.List;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** One way to call a function. */
public abstract class Overload {
  Overload() {}

  public abstract Result result();

  /** How far the arguments are from this overload, or {@link PigType#IMPOSSIBLE}. */
  abstract int cost(Schema arguments);

  /** The likely fix if these arguments were meant for this overload, or null if they were not. */
  abstract @Nullable String advice(Schema arguments);

  /** The parameters as a script's author sees them. */
  abstract String parameters();

  static @Nullable String castAdvice(Signature signature, List<Source> sources) {
    int position = signature.takes(sources.size()) ? signature.firstMisfit(sources) : -1;
    if (position < 0) {
      return null;
    }
    Source source = sources.get(position);
    String which =
        source.field.alias == null ? "Argument " + (source.argument + 1) : source.field.alias;
    PigType wanted = signature.parameter(position).type;
    String problem = which + " is " + PigType.of(source.field);
    if (source.field.type == DataType.BAG) {
      return problem + "; FLATTEN it, or call the function in a nested FOREACH.";
    }
    return DataType.isComplex(source.field.type) || DataType.isComplex(wanted.code())
        ? problem + ", and " + wanted + " is needed."
        : problem + "; cast it, as in (" + wanted + "), or declare its type in LOAD ... AS.";
  }
}
