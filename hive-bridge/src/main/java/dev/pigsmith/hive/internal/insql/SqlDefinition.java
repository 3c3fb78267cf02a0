package dev.pigsmith.hive.internal.insql;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.hive.internal.types.Literals;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Try;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.host.Catalog;
import dev.pigsmith.udf.support.Determinism;
import dev.pigsmith.udf.values.Suggestions;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.Text;
import org.apache.pig.FuncSpec;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.parser.ParserException;
import org.jspecify.annotations.Nullable;

/** How SQL names a Pig function: what DEFINE takes, then perhaps AS and the result's type. */
public final class SqlDefinition {
  private static final Pattern SYNTAX =
      Pattern.compile(
          "\\s*([\\p{L}\\w.$]++)\\s*(?:\\(((?:"
              + Literals.QUOTED
              + "|[\\s,])*+)\\)\\s*)?(?:(?i:AS)\\b(.+))?",
          Pattern.DOTALL);

  final FuncSpec spec;

  /** Null to go by the function's own word. */
  final @Nullable FieldSchema result;

  final boolean isNondeterministic;

  SqlDefinition(String text) {
    Matcher parts = SYNTAX.matcher(text);
    if (!parts.matches()) {
      throw unreadable(text, null);
    }
    try {
      String arguments = parts.group(2) == null ? "" : parts.group(2).trim();
      spec =
          arguments.isEmpty()
              ? new FuncSpec(parts.group(1))
              : new FuncSpec(
                  parts.group(1), Literals.parse("(" + arguments + ")").toArray(new String[0]));
    } catch (ParserException e) {
      throw unreadable(text, e);
    }
    result =
        parts.group(3) == null
            ? null
            : Schemas.parse("result:" + parts.group(3)).getFields().get(0);
    isNondeterministic = Determinism.mayVary(innermost(spec));
  }

  private static WrongCallException unreadable(String text, @Nullable Exception cause) {
    WrongCallException wrong =
        new WrongCallException(
            ValueText.of(text)
                + " does not name a Pig function. Write what DEFINE takes, such as com.acme.Reverse"
                + " or com.acme.Pad(\"8\"), and optionally AS and the type of the result.");
    wrong.initCause(cause);
    return wrong;
  }

  /** The text of a call's first argument. */
  public static String firstOf(ObjectInspector[] arguments) throws UDFArgumentException {
    if (!startsWithOne(arguments)) {
      throw new UDFArgumentException(
          "The first argument names the Pig function, and has to be a string literal.");
    }
    return ((ConstantObjectInspector) arguments[0]).getWritableConstantValue().toString();
  }

  public static boolean startsWithOne(ObjectInspector[] arguments) {
    return arguments.length > 0
        && arguments[0] instanceof ConstantObjectInspector
        && ((ConstantObjectInspector) arguments[0]).getWritableConstantValue() instanceof Text;
  }

  /** Looks through Try, which is marked nondeterministic only because its target might be. */
  private static Class<?> innermost(FuncSpec spec) {
    Class<?> function = requireEvalFunc(spec.getClassName());
    String[] arguments = spec.getCtorArgs() == null ? new String[0] : spec.getCtorArgs();
    for (int i = 0; Try.class.isAssignableFrom(function) && i < arguments.length; i++) {
      function = requireEvalFunc(arguments[i]);
    }
    return function;
  }

  /** Before anything is constructed: a query must not run just any class's constructor. */
  private static Class<?> requireEvalFunc(String name) {
    Class<?> function = find(name);
    if (!org.apache.pig.EvalFunc.class.isAssignableFrom(function)) {
      throw new WrongCallException(name + " is not a Pig function: it is no EvalFunc.");
    }
    return function;
  }

  private static Class<?> find(String name) {
    try {
      return PigContext.resolveClassName(name);
    } catch (IOException unknownToPig) {
      try {
        // Pig looks only beside its own jar, which may be above those that a session added.
        ClassLoader session = Thread.currentThread().getContextClassLoader();
        Class<?> function = Class.forName(name, false, session);
        PigContext.setClassLoader(session);
        return function;
      } catch (ClassNotFoundException e) {
        List<String> builtIns =
            Catalog.functions().stream().map(Class::getSimpleName).collect(toList());
        String suggestion = Suggestions.didYouMean(name, builtIns);
        throw new WrongCallException(
            "There is no Pig function "
                + name
                + "."
                + (suggestion.isEmpty() ? " Was its jar added?" : suggestion),
            e);
      }
    }
  }
}
