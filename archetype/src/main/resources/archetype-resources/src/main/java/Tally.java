package ${package};

import dev.pigsmith.udf.Algebraic;
import dev.pigsmith.udf.Doc;
import java.util.Map;
import java.util.TreeMap;

/** An aggregate that runs in the combiner. Its state crosses the shuffle by itself. */
@Doc(value = "How often each text occurs.", examples = "Tally({('csv'), ('csv')}) => [csv#2]")
public final class Tally extends Algebraic<Tally.State> {
  public static final class State {
    final Map<String, Long> counts = new TreeMap<>();
  }

  public State start() {
    return new State();
  }

  public void add(State state, String text) {
    state.counts.merge(text, 1L, Long::sum);
  }

  public void merge(State into, State from) {
    from.counts.forEach((text, count) -> into.counts.merge(text, count, Long::sum));
  }

  public Map<String, Long> result(State state) {
    return state.counts;
  }
}
