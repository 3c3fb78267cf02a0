package dev.pigsmith.udf.access;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pig.FuncSpec;
import org.apache.pig.impl.PigContext;
import org.jspecify.annotations.Nullable;

/**
 * Pig's map of the names that DEFINE and REGISTER have given, which keeps the arguments of {@code
 * DEFINE g f.name('x')} for a script function.
 *
 * <p>If Pig's parser finds {@code f.name} in the map, it takes that entry and drops the arguments.
 * So this map hides a script function from that one lookup. The parser then takes the name for a
 * class, and puts it here with its arguments.
 */
public final class DefinedFunctions extends HashMap<String, FuncSpec> {
  private static final long serialVersionUID = 1L;

  private static final String FIELD = "definedFunctions";

  /** Our adapters take a language, a file and a name, and then the function's own arguments. */
  private static final int ADAPTERS_ARGUMENTS = 3;

  private DefinedFunctions(Map<String, FuncSpec> pigs) {
    super(pigs);
  }

  /**
   * Returns the functions that DEFINE and REGISTER have named. Pig can look one up, but lists none.
   */
  @SuppressWarnings("unchecked") // As PigContext declares it.
  public static Map<String, FuncSpec> in(PigContext pig) {
    return (Map<String, FuncSpec>) PrivateField.of(PigContext.class, FIELD).get(pig);
  }

  /** Does nothing if this or another copy of the kit has done it. */
  public static void installIn(PigContext pig) {
    Map<String, FuncSpec> current = in(pig);
    if (current.getClass() == HashMap.class) {
      PrivateField.of(PigContext.class, FIELD).set(pig, new DefinedFunctions(current));
    }
  }

  @Override
  public @Nullable FuncSpec get(@Nullable Object name) {
    FuncSpec known = super.get(name);
    return known != null && isScript(known) && parsesFunctionClause() ? null : known;
  }

  @Override
  public @Nullable FuncSpec put(String alias, FuncSpec written) {
    FuncSpec known = super.get(written.getClassName());
    return super.put(
        alias, known != null && isScript(known) ? resolve(alias, written, known) : written);
  }

  private static FuncSpec resolve(String alias, FuncSpec written, FuncSpec known) {
    String name = written.getClassName();
    if (written.getCtorArgs() == null) {
      return known;
    }
    if (!isOurs(known)) {
      throw refusal(alias, name, "Pig's own engine would drop them. Pass them in each call.");
    }
    // Pig parses each statement many times, so DEFINE f f('x') meets its own earlier result.
    if (known.getCtorArgs().length > ADAPTERS_ARGUMENTS && !alias.equals(name)) {
      throw refusal(alias, name, "it has some from its own DEFINE. Give them all in one DEFINE.");
    }
    return new FuncSpec(
        known.getClassName(),
        Stream.concat(
                Arrays.stream(known.getCtorArgs()).limit(ADAPTERS_ARGUMENTS),
                Arrays.stream(written.getCtorArgs()))
            .toArray(String[]::new));
  }

  private static IllegalArgumentException refusal(String alias, String name, String reason) {
    return new IllegalArgumentException(
        "DEFINE " + alias + " cannot give arguments to " + name + ", since " + reason);
  }

  private static boolean isScript(FuncSpec function) {
    return isOurs(function) || function.getClassName().startsWith("org.apache.pig.scripting.");
  }

  private static boolean isOurs(FuncSpec function) {
    return function.getCtorArgs() != null
        && function
            .getClassName()
            .matches("dev\\.pigsmith\\.scripting\\.Script(Aggregate|Accumulator)?");
  }

  /** Pig sends its context to tasks, which may lack this class. */
  private Object writeReplace() {
    return new HashMap<>(this);
  }

  /** Whether Pig's parser is looking up the function after DEFINE or USING, and not a call's. */
  private static boolean parsesFunctionClause() {
    return Arrays.stream(new Throwable().getStackTrace())
        .anyMatch(
            frame ->
                frame.getClassName().equals("org.apache.pig.parser.LogicalPlanBuilder")
                    && frame.getMethodName().equals("lookupFunction"));
  }
}
