package dev.pigsmith.scripting.internal.interpreter;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** What a script says about one of its functions. */
public final class Declaration implements Serializable {
  /** The most arguments of a function that takes any number. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  private static final long serialVersionUID = 1L;

  public final String name;
  public final @Nullable String schema;
  public final @Nullable String schemaFunction;
  private final int fewest;
  private final int most;

  public Declaration(
      String name, int fewest, int most, @Nullable String schema, @Nullable String schemaFunction) {
    this.name = name;
    this.fewest = fewest;
    this.most = most;
    this.schema = schema;
    this.schemaFunction = schemaFunction;
  }

  public boolean accepts(int arguments) {
    return fewest <= arguments && arguments <= most;
  }

  /** The number of arguments, in words. */
  public String arity() {
    if (most == UNLIMITED) {
      return "at least " + arguments(fewest);
    }
    return (fewest == most ? "" : fewest + " to ") + arguments(most);
  }

  private static String arguments(int count) {
    return count + (count == 1 ? " argument" : " arguments");
  }
}
