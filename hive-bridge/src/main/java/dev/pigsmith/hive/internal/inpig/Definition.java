package dev.pigsmith.hive.internal.inpig;

import dev.pigsmith.hive.internal.types.Literals;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.data.ValueText;
import java.util.Collections;
import java.util.List;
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
      return Literals.parse(constants);
    } catch (ParserException | RuntimeException e) {
      throw new WrongCallException(
          this
              + " cannot read the constants "
              + ValueText.of(constants)
              + ". Write a tuple, with null for each argument that is not constant and double"
              + " quotes around text, as in '(null,\"name\",0.5)'. A negative number goes in the call.",
          e);
    }
  }

  @Override
  public String toString() {
    return kind.definition(function);
  }
}
