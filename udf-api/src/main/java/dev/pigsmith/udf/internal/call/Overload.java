package dev.pigsmith.udf.internal.call;

import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.internal.signature.Parameter;
import dev.pigsmith.udf.internal.signature.Result;
import dev.pigsmith.udf.internal.signature.Signature;
import dev.pigsmith.udf.internal.signature.Source;
import dev.pigsmith.udf.spi.Messages;
import dev.pigsmith.udf.spi.PigType;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** One way to call a function. */
public abstract class Overload {
  public Overload() {}

  public abstract Result result();

  /** Refuses a literal that a parameter cannot parse, so that no job starts in vain. */
  public abstract void checkLiterals(
      CallSite site, Schema arguments, Map<Integer, Object> literals);

  public static void checkLiterals(
      CallSite site, Signature signature, List<Source> sources, Map<Integer, Object> literals) {
    boolean isPure = site.function().getClass().isAnnotationPresent(Pure.class);
    for (int i = 0; i < sources.size() && !signature.takesAll(); i++) {
      Parameter parameter = signature.parameter(i);
      Object literal = literals.get(sources.get(i).argument);
      // An author's own class may need what only a task has.
      boolean parsesAnywhere =
          isPure
              || parameter.javaClass.isEnum()
              || parameter.javaClass.getName().matches("(java|org\\.joda)\\..*");
      if (parameter.parser != null && literal instanceof String && parsesAnywhere) {
        try {
          parameter.parser.parse((String) literal);
        } catch (Throwable cause) {
          throw site.placed(
              site.wrongCall(
                  "It cannot take " + Messages.value(literal) + ": " + Messages.cause(cause)));
        }
      }
    }
  }

  /** How far the arguments are from this overload, or {@link PigType#IMPOSSIBLE}. */
  public abstract int cost(Schema arguments);

  /** The likely fix if these arguments were meant for this overload, or null if they were not. */
  public abstract @Nullable String advice(Schema arguments);

  /** The parameters as a script's author sees them. */
  public abstract String parameters();

  public static @Nullable String castAdvice(Signature signature, List<Source> sources) {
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
