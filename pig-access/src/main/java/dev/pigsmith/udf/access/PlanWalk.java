package dev.pigsmith.udf.access;

import static java.util.stream.Collectors.toList;

import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.plans.MROperPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.util.PlanHelper;
import org.apache.pig.backend.hadoop.executionengine.tez.plan.TezOperator;
import org.apache.pig.backend.hadoop.executionengine.tez.plan.TezPlanContainer;
import org.apache.pig.backend.hadoop.executionengine.tez.plan.TezPlanContainerNode;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.plan.VisitorException;
import org.apache.pig.newplan.DependencyOrderWalker;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.OperatorPlan;
import org.apache.pig.newplan.ReverseDependencyOrderWalker;
import org.apache.pig.newplan.logical.expression.CastExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;
import org.apache.pig.newplan.logical.expression.LogicalExpressionVisitor;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;
import org.apache.pig.newplan.logical.optimizer.AllExpressionVisitor;
import org.jspecify.annotations.Nullable;

/** Every walk over Pig's plans: a script's statements, its jobs, and a task's operators. */
public final class PlanWalk {
  private PlanWalk() {}

  /** Goes through a statement's calls and casts, those of its nested statements included. */
  public static void expressions(
      Operator statement, Consumer<UserFuncExpression> calls, Consumer<CastExpression> casts) {
    OperatorPlan plan = statement.getPlan();
    try {
      statement.accept(
          new AllExpressionVisitor(plan, new DependencyOrderWalker(plan)) {
            @Override
            protected LogicalExpressionVisitor getVisitor(LogicalExpressionPlan expression)
                throws FrontendException {
              return new LogicalExpressionVisitor(
                  expression, new ReverseDependencyOrderWalker(expression)) {
                @Override
                public void visit(UserFuncExpression call) {
                  calls.accept(call);
                }

                @Override
                public void visit(CastExpression cast) {
                  casts.accept(cast);
                }
              };
            }
          });
    } catch (FrontendException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The statement, and all from which its rows or its scalars come. */
  public static Set<Operator> upstream(Operator statement) {
    OperatorPlan plan = statement.getPlan();
    return reachable(
        statement,
        each -> {
          List<Operator> before = new ArrayList<>(orNone(plan.getPredecessors(each)));
          before.addAll(orNone(plan.getSoftLinkPredecessors(each)));
          return before;
        });
  }

  public static Set<Operator> reachable(
      Operator start, Function<Operator, @Nullable List<Operator>> next) {
    Set<Operator> seen = new HashSet<>();
    Deque<Operator> waiting = new ArrayDeque<>(Collections.singleton(start));
    while (!waiting.isEmpty()) {
      Operator each = waiting.remove();
      if (seen.add(each)) {
        waiting.addAll(orNone(next.apply(each)));
      }
    }
    return seen;
  }

  /** Pig gives null for an operator without neighbours. */
  public static <T> List<T> orNone(@Nullable List<T> neighbours) {
    return neighbours == null ? Collections.emptyList() : neighbours;
  }

  /** The plans of all map and reduce tasks, or of all Tez's vertices. */
  public static List<PhysicalPlan> tasks(org.apache.pig.impl.plan.OperatorPlan<?> jobs) {
    List<PhysicalPlan> tasks = new ArrayList<>();
    if (jobs instanceof MROperPlan) {
      ((MROperPlan) jobs).forEach(job -> Collections.addAll(tasks, job.mapPlan, job.reducePlan));
    } else {
      OnTez.vertices(jobs).forEach(vertex -> tasks.add(vertex.plan));
    }
    return tasks;
  }

  /** The operators of one class in all tasks and combiners, at any depth. */
  public static <T> List<T> inJobs(org.apache.pig.impl.plan.OperatorPlan<?> jobs, Class<T> type) {
    List<PhysicalPlan> plans = tasks(jobs);
    if (jobs instanceof MROperPlan) {
      ((MROperPlan) jobs).forEach(job -> plans.add(job.combinePlan));
    } else {
      OnTez.vertices(jobs)
          .forEach(vertex -> vertex.inEdges.values().forEach(edge -> plans.add(edge.combinePlan)));
    }
    return plans.stream().flatMap(plan -> operators(plan, type).stream()).collect(toList());
  }

  /** A class of its own, which loads only where Tez is. */
  public static final class OnTez {
    private OnTez() {}

    public static List<TezOperator> vertices(org.apache.pig.impl.plan.OperatorPlan<?> jobs) {
      List<TezOperator> vertices = new ArrayList<>();
      for (TezPlanContainerNode graph : (TezPlanContainer) jobs) {
        graph.getTezOperPlan().forEach(vertices::add);
      }
      return vertices;
    }
  }

  /** A plan's own operators, without those of the plans that they hold. */
  public static Stream<PhysicalOperator> operators(PhysicalPlan plan) {
    return StreamSupport.stream(plan.spliterator(), false);
  }

  /** The operators of one class, at any depth. */
  public static <T> List<T> operators(PhysicalPlan plan, Class<T> type) {
    try {
      return PlanHelper.getPhysicalOperators(plan, type);
    } catch (VisitorException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static List<PhysicalOperator> inputs(PhysicalOperator operator) {
    return orNone(operator.getInputs());
  }

  /** The operators from which an expression starts: its fields, constants and the like. */
  public static Stream<PhysicalOperator> roots(PhysicalOperator expression) {
    List<PhysicalOperator> inputs = inputs(expression);
    return inputs.isEmpty() ? Stream.of(expression) : inputs.stream().flatMap(PlanWalk::roots);
  }
}
