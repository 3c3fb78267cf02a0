package dev.pigsmith.udf;

import dev.pigsmith.udf.internal.aggregate.CombinerStage;

/**
 * An {@link Accumulator} that also runs in the combiner, because it has {@code void merge(S into, S
 * from)}.
 *
 * <pre>{@code
 * public final class Mean extends Algebraic<Mean.State> {
 *   public static final class State { long count; double sum; }
 *
 *   public State start() { return new State(); }
 *
 *   public void add(State state, double x) { state.count++; state.sum += x; }
 *
 *   public void merge(State into, State from) { into.count += from.count; into.sum += from.sum; }
 *
 *   public Double result(State state) { return state.count == 0 ? null : state.sum / state.count; }
 * }
 * }</pre>
 *
 * <p>The state crosses the shuffle by itself. It may hold Pig's values, arrays, the JDK's
 * collections, enums, records, classes that are nothing but their fields, and anything
 * Serializable. Any other state needs {@code Tuple save(S state)} and {@code void restore(S
 * started, Tuple saved)}. If the state has an object in a {@code transient} field, the group's rows
 * cross in its place.
 *
 * @param <S> the mutable state of one group
 */
public abstract class Algebraic<S> extends Accumulator<S> implements org.apache.pig.Algebraic {

  protected Algebraic() {}

  @Override
  public final String getInitial() {
    // Pig's constructor asks too, before this class's fields exist.
    if (runtime != null) {
      runtime.site().checkCombiner();
    }
    return CombinerStage.Initial.class.getName();
  }

  @Override
  public final String getIntermed() {
    return CombinerStage.Intermediate.class.getName();
  }

  @Override
  public final String getFinal() {
    return CombinerStage.Final.class.getName();
  }
}
