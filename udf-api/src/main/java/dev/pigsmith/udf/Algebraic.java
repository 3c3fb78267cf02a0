package dev.pigsmith.udf;

import dev.pigsmith.udf.internal.Stage;

/**
 * An {@link Accumulator} that also runs in the combiner, because it has {@code void merge(S into, S
 * from)}.
 *
 * <p>The state crosses the shuffle by itself if its fields are Pig values, boxed or not ({@code
 * Comparable} stands for any), or arrays of {@code int}, {@code long} or {@code double}. A {@code
 * transient} field keeps what {@code start} gave it. Any other state needs {@code Tuple save(S
 * state)} and {@code void restore(S started, Tuple saved)}.
 *
 * @param <S> the mutable state of one group
 */
public abstract class Algebraic<S> extends Accumulator<S> implements org.apache.pig.Algebraic {
  static {
    Stage.grantAccess(function -> ((Accumulator<?>) function).aggregator(null));
  }

  protected Algebraic() {}

  @Override
  public final String getInitial() {
    // Pig's constructor asks too, before this class's fields exist.
    if (site != null) {
      site.checkCombiner();
    }
    return Stage.Initial.class.getName();
  }

  @Override
  public final String getIntermed() {
    return Stage.Intermediate.class.getName();
  }

  @Override
  public final String getFinal() {
    return Stage.Final.class.getName();
  }
}
