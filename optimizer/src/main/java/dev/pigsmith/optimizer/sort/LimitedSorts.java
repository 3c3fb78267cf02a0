package dev.pigsmith.optimizer.sort;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.optimizer.expression.ExpressionCompiler;
import dev.pigsmith.optimizer.plan.TaskPlan;
import dev.pigsmith.udf.access.PlanWalk;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.MapReduceOper;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POLoad;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POLocalRearrange;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POSort;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POStore;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.plan.PlanException;
import org.jspecify.annotations.Nullable;

/** The rule that puts {@link FirstRows} before each sort into which Pig has moved a LIMIT. */
public final class LimitedSorts {
  static final int MOST_ROWS = 100_000;

  private static final List<Byte> ORDERED_TYPES =
      Arrays.asList(
          DataType.INTEGER,
          DataType.LONG,
          DataType.FLOAT,
          DataType.DOUBLE,
          DataType.BIGDECIMAL,
          DataType.CHARARRAY,
          DataType.DATETIME);

  private LimitedSorts() {}

  /**
   * Applies the rule to one task. {@code translated} has the script's operators as they were before
   * Pig cut them into jobs.
   */
  public static void applyTo(TaskPlan task, Collection<PhysicalOperator> translated)
      throws PlanException {
    MapReduceOper job = task.mappedJob();
    if (task.isOnMapReduce() && (job == null || !job.isGlobalSort())) {
      return;
    }
    for (PhysicalPlan branch : task.branches()) {
      for (PhysicalOperator keying : PlanWalk.operators(branch).collect(toList())) {
        POSort sort =
            keying instanceof POLocalRearrange
                ? limitedSortOf((POLocalRearrange) keying, translated)
                : null;
        if (sort != null && isProven(task, sort)) {
          TaskPlan writer = job == null ? null : writerFor(task, job);
          if (writer == null) {
            task.insertBefore(branch, keying, new FirstRows(sort));
          } else {
            writer.insertBefore(writer.plan, writer.plan.getLeaves().get(0), new FirstRows(sort));
          }
        }
      }
    }
  }

  /** The operator that makes a sort's keys has the sort's own plans. */
  private static @Nullable POSort limitedSortOf(
      POLocalRearrange keying, Collection<PhysicalOperator> translated) {
    return translated.stream()
        .filter(POSort.class::isInstance)
        .map(POSort.class::cast)
        .filter(sort -> sort.isLimited() && sort.getSortPlans().equals(keying.getPlans()))
        .findAny()
        .orElse(null);
  }

  private static boolean isProven(TaskPlan task, POSort sort) {
    String obstacle = null;
    if (sort.getLimit() < 1 || sort.getLimit() > MOST_ROWS) {
      obstacle = "the LIMIT is not from 1 to " + MOST_ROWS;
    } else if (sort.getMSortFunc() != null) {
      obstacle = "it has a comparator of its own";
    } else if (!FirstRows.keysOf(sort)
        .allMatch(
            key ->
                ExpressionCompiler.fieldOf(key) >= 0
                    && ORDERED_TYPES.contains(key.getResultType()))) {
      obstacle = "a key is no number, chararray or datetime";
    }
    task.explain(
        sort,
        obstacle == null
            ? "each task keeps its first " + sort.getLimit() + " rows before the sort"
            : "Pig sorts every row, because " + obstacle);
    return obstacle == null;
  }

  /** The task that writes the sort's input to a file which only the sort and its sampler read. */
  private static @Nullable TaskPlan writerFor(TaskPlan sort, MapReduceOper job) {
    List<MapReduceOper> samplers = PlanWalk.orNone(sort.jobs().getPredecessors(job));
    PhysicalOperator load = sort.plan.getRoots().get(0);
    if (sort.plan.size() != 2 || !(load instanceof POLoad) || samplers.size() != 1) {
      return null;
    }
    String file = ((POLoad) load).getLFile().getFileName();
    for (TaskPlan task : sort.all()) {
      PhysicalOperator last = task.plan.getLeaves().get(0);
      if (last instanceof POStore
          && ((POStore) last).isTmpStore()
          && ((POStore) last).getSFile().getFileName().equals(file)
          && samplers.get(0).isSampler()
          && samplers.equals(sort.jobs().getSuccessors(task.job()))
          && sort.jobs().getSuccessors(samplers.get(0)).size() == 1) {
        return task;
      }
    }
    return null;
  }
}
