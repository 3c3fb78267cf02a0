package dev.pigsmith.scripting.internal.interpreter;

import java.io.IOException;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate of a script, ready for the groups of one call site. Its states are the script's own
 * objects, and {@code scalars} are the call's arguments that are not bags.
 */
public interface OpenAggregate {
  State start(Tuple scalars) throws IOException;

  State restore(Tuple scalars, byte[] saved) throws IOException;

  /**
   * A language may put off all but {@link #save} and {@link #result}, and report a failure there.
   */
  interface State {
    /** Keeps no part of the row. */
    void add(Tuple row) throws IOException;

    /** Ends the other state. */
    void merge(State other) throws IOException;

    /** Ends this state. */
    byte[] save() throws IOException;

    /** Returns a Pig value, and leaves the state fit for more rows. */
    @Nullable Object result() throws IOException;

    /** Ends this state, for a language whose objects Java's collector cannot reach. */
    default void end() {}
  }
}
