package dev.pigsmith.hive.internal;

import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.internal.Messages;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.Utils;
import org.apache.pig.parser.ParserException;
import org.jspecify.annotations.Nullable;

/** What DEFINE says about a Hive function. This class loads without Hive. */
public final class Definition {
  final Kind kind;
  final String function;
  private final @Nullable String constants;

  public Definition(Kind kind, String function, @Nullable String constants) {
    this.kind = kind;
    this.function = function;
    this.constants = constants;
  }

  /** The error for a wrapper that is called without DEFINE. */
  public static WrongCallException missing(Kind kind, String example) {
    return new WrongCallException(
        "Name the Hive function in a DEFINE, as in: DEFINE f " + kind.definition(example) + ";");
  }

  /** By position in the Hive call; null where the argument is not a constant. */
  List<@Nullable Object> constants() {
    if (constants == null) {
      return Collections.emptyList();
    }
    try {
      Object parsed = Utils.parseConstant(singleQuoted(constants));
      return parsed instanceof Tuple
          ? ((Tuple) parsed).getAll()
          : Collections.singletonList(parsed);
    } catch (ParserException | RuntimeException e) {
      throw new WrongCallException(
          this
              + " cannot read the constants "
              + Messages.value(constants)
              + ". Write a tuple, with null for each argument that is not constant and double"
              + " quotes around text, as in '(null,\"name\",0.5)'. A negative number goes in the call.",
          e);
    }
  }

  /** Pig's parser knows only single quotes, which DEFINE's own quotes make awkward. */
  private static String singleQuoted(String text) {
    Matcher quoted =
        Pattern.compile("'(?:\\\\.|[^'\\\\])*+'|\"((?:\\\\.|[^\"\\\\])*+)\"").matcher(text);
    StringBuilder out = new StringBuilder();
    int done = 0;
    while (quoted.find()) {
      if (quoted.group(1) != null) {
        String inner = quoted.group(1).replace("\\\"", "\"").replace("\\'", "'");
        out.append(text, done, quoted.start()).append('\'');
        out.append(inner.replace("'", "\\'")).append('\'');
        done = quoted.end();
      }
    }
    return out.append(text, done, text.length()).toString();
  }

  @Override
  public String toString() {
    return kind.definition(function);
  }
}
