package dev.pigsmith.udf.internal.call;

import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.internal.signature.ArgumentSource;
import dev.pigsmith.udf.internal.signature.Parameter;
import dev.pigsmith.udf.internal.signature.Signature;
import dev.pigsmith.udf.internal.types.ParsedType;
import dev.pigsmith.udf.support.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/** One method at one call site: the function that has it, and a reader for each of its values. */
public final class BoundMethod {
  public final Object function;
  final Argument[] arguments;

  /** The classes that the values should have. Bindings that agree on them share compiled code. */
  public final List<Class<?>> usualClasses = new ArrayList<>();

  private final CallSite site;
  private final Signature signature;
  private final List<ArgumentSource> sources;

  public BoundMethod(
      Signature signature,
      CallSite site,
      List<ArgumentSource> sources,
      Map<String, FieldSchema> variables) {
    this.site = site;
    this.signature = signature;
    this.sources = sources;
    function = site.function();
    arguments = new Argument[signature.takesAll() ? 0 : sources.size()];
    Arrays.setAll(
        arguments, i -> new Argument(site, signature.parameter(i), sources.get(i), variables));
    for (int i = 0; i < Math.min(sources.size(), signature.fixedCount()); i++) {
      // After a row of several columns, a value is not at its parameter's position.
      boolean isInPlace = sources.get(i).position == i;
      usualClasses.add(
          signature.takesAll() ? Tuple.class : isInPlace ? arguments[i].usualClass() : Void.class);
    }
  }

  /** A null wins over a value elsewhere in the row that does not parse or fit. */
  public void throwUnlessNull(Tuple row, RuntimeException failure) {
    for (Argument argument : arguments) {
      if (argument.isAbsent(row)) {
        return;
      }
    }
    throw failure;
  }

  /** Refuses a literal that a parameter cannot parse, so that no job starts in vain. */
  void checkLiterals(Map<Integer, Object> literals) {
    boolean isPure = function.getClass().isAnnotationPresent(Pure.class);
    for (int i = 0; i < arguments.length; i++) {
      Parameter parameter = signature.parameter(i);
      Object literal = literals.get(sources.get(i).argument);
      // An author's own class may need what only a task has.
      boolean parsesAnywhere =
          isPure
              || parameter.javaClass.isEnum()
              || parameter.javaClass.getName().matches("(java|org\\.joda)\\..*");
      if (parameter.type instanceof ParsedType && literal instanceof String && parsesAnywhere) {
        try {
          arguments[i].convert(literal);
        } catch (Throwable cause) {
          throw site.placed(
              site.wrongCall(
                  "It cannot take "
                      + (parameter.isSecret || site.hasSecretValues()
                          ? parameter.name
                          : ValueText.of(literal) + ": " + Messages.cause(cause))));
        }
      }
    }
  }
}
