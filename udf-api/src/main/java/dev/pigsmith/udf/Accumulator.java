package dev.pigsmith.udf;

import dev.pigsmith.udf.internal.aggregate.AggregateRuntime;
import java.io.IOException;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate through which a group streams in constant memory. It has these public methods:
 *
 * <ul>
 *   <li>{@code S start(...)}, which takes the call's arguments that are not bags;
 *   <li>{@code void add(S state, ...)}, which takes the columns of one row, or the row as a record
 *       or a {@code Tuple}. Several bags are zipped. A row is skipped if a column that is not
 *       {@code @Nullable} is null;
 *   <li>{@code result(S state)}, which returns any Pig type. It leaves the state fit for more rows,
 *       since a running {@code OVER} asks for a result after each.
 * </ul>
 *
 * <pre>{@code
 * public final class Longest extends Accumulator<Longest.State> {
 *   public static final class State { String longest = ""; }
 *
 *   public State start() { return new State(); }
 *
 *   public void add(State state, String text) {
 *     if (text.length() > state.longest.length()) {
 *       state.longest = text;
 *     }
 *   }
 *
 *   public String result(State state) { return state.longest; }
 * }
 * }</pre>
 *
 * <p>Overloads of {@code add} may each take their own subclass of {@code S}. Such a state needs no
 * {@code start} if it has a constructor without parameters.
 *
 * @param <S> the mutable state of one group
 */
public abstract class Accumulator<S> extends TypedFunction
    implements org.apache.pig.Accumulator<Object> {
  protected Accumulator() {
    super(true);
  }

  @Override
  public final void accumulate(Tuple batch) throws IOException {
    ((AggregateRuntime) runtime).accumulate(batch);
  }

  @Override
  public final @Nullable Object getValue() {
    return ((AggregateRuntime) runtime).value();
  }

  @Override
  public final void cleanup() {
    ((AggregateRuntime) runtime).cleanup();
  }
}
