package dev.pigsmith.cli.profile;

import static java.util.Comparator.comparing;

import dev.pigsmith.local.timing.Timings;
import dev.pigsmith.udf.support.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;
import org.apache.pig.newplan.logical.relational.LOJoin;
import org.apache.pig.newplan.logical.relational.LogicalRelationalOperator;

/** Says when a JOIN would give the same rows sooner with {@code USING 'replicated'}. */
final class JoinAdvice {
  /** Below this, the job for the small inputs costs more than the shuffle. */
  private static final long FEWEST_ROWS = 10_000;

  private static final long MOST_BYTES = Math.min(100 << 20, Runtime.getRuntime().maxMemory() / 10);

  /** A replicated join compares keys by {@code equals}, which for these agrees with the shuffle. */
  private static final Set<Byte> SAME_KEYS =
      Set.of(DataType.INTEGER, DataType.LONG, DataType.CHARARRAY, DataType.BOOLEAN);

  private record Input(String alias, int columns) {}

  private final String alias;
  private final List<Input> inputs;
  private final boolean isLeftOuter;

  private JoinAdvice(String alias, List<Input> inputs, boolean isLeftOuter) {
    this.alias = alias;
    this.inputs = inputs;
    this.isLeftOuter = isLeftOuter;
  }

  /** Empty unless a replicated join is known to give the same rows. */
  static Optional<JoinAdvice> of(LOJoin join) throws FrontendException {
    boolean[] isInner = join.getInnerFlags();
    if (join.getJoinType() != LOJoin.JOINTYPE.HASH || join.getCustomPartitioner() != null) {
      return Optional.empty();
    }
    for (LogicalExpressionPlan key : join.getExpressionPlanValues()) {
      if (!SAME_KEYS.contains(((LogicalExpression) key.getSources().get(0)).getType())) {
        return Optional.empty();
      }
    }
    List<Input> inputs = new ArrayList<>();
    for (Operator each : join.getPlan().getPredecessors(join)) {
      LogicalRelationalOperator input = (LogicalRelationalOperator) each;
      if (input.getSchema() == null) {
        return Optional.empty();
      }
      inputs.add(new Input(input.getAlias(), input.getSchema().size()));
    }
    // Pig's flag says that an input must have a row for a key, so a RIGHT join lacks the first.
    return isInner[0]
        ? Optional.of(new JoinAdvice(join.getAlias(), inputs, !isInner[1]))
        : Optional.empty();
  }

  /**
   * Returns advice on a join, if any applies, from what each input has sent to the shuffle. The
   * keys are the inputs' positions.
   */
  Optional<String> given(Map<Integer, Timings.Input> shuffled) {
    long[] rows =
        IntStream.range(0, inputs.size())
            .mapToLong(i -> shuffled.containsKey(i) ? shuffled.get(i).rows().sum() : 0)
            .toArray();
    int largest =
        IntStream.range(0, rows.length).boxed().max(comparing(i -> rows[i])).orElseThrow();
    long smallRows = Arrays.stream(rows).sum() - rows[largest];
    long smallBytes =
        shuffled.entrySet().stream()
            .filter(input -> input.getKey() != largest)
            .mapToLong(input -> input.getValue().bytes().sum())
            .sum();
    if (rows[largest] < Math.max(FEWEST_ROWS, 2 * smallRows)
        || smallBytes > MOST_BYTES
        || (isLeftOuter && largest > 0)) {
      return Optional.empty();
    }

    return Optional.of(
        String.format(
                Locale.ROOT,
                "Beside the %s of %s, this JOIN had only %,d, which take about %,d MB in memory. ",
                Messages.count(rows[largest], "row"),
                nameOf(largest),
                smallRows,
                (smallBytes >> 20) + 1)
            + (largest == 0
                ? "Add USING 'replicated'."
                : "Put "
                    + nameOf(largest)
                    + " first, and add USING 'replicated'.\n  To keep the order of the columns, follow it with: "
                    + restoring(largest)));
  }

  /** Pig names a statement in parentheses itself, with a number first. */
  private String nameOf(int input) {
    String name = inputs.get(input).alias();
    return name != null && Character.isLetter(name.charAt(0)) ? name : "input " + (input + 1);
  }

  private String restoring(int moved) {
    int own = inputs.get(moved).columns();
    int through = own + inputs.subList(0, moved).stream().mapToInt(Input::columns).sum();
    return "%s = FOREACH %1$s GENERATE $%d .. $%d, $0 .. $%d%s;"
        .formatted(
            Character.isLetter(alias.charAt(0)) ? alias : "joined",
            own,
            through - 1,
            own - 1,
            moved == inputs.size() - 1 ? "" : ", $" + through + " ..");
  }
}
