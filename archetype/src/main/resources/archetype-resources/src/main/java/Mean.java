package ${package};

import dev.pigsmith.udf.Algebraic;
import dev.pigsmith.udf.Doc;
import org.jspecify.annotations.Nullable;

@Doc(value = "The mean of a column, skipping nulls.", examples = "Mean({(1), (2)}) => 1.5")
public final class Mean extends Algebraic<Mean.State> {
  public static final class State {
    long count;
    double sum;
  }

  public State start() {
    return new State();
  }

  public void add(State state, double x) {
    state.count++;
    state.sum += x;
  }

  public void merge(State into, State from) {
    into.count += from.count;
    into.sum += from.sum;
  }

  public @Nullable Double result(State state) {
    return state.count == 0 ? null : state.sum / state.count;
  }
}
