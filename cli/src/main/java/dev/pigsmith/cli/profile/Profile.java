package dev.pigsmith.cli.profile;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.pigsmith.local.jobs.LocalJobs;
import dev.pigsmith.local.plan.Place;
import dev.pigsmith.local.plan.PlanningHook;
import dev.pigsmith.local.timing.Statement;
import dev.pigsmith.local.timing.TimedStep;
import dev.pigsmith.local.timing.Timings;
import dev.pigsmith.udf.access.PlanWalk;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.plans.MROperPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.plan.OperatorPlan;
import org.apache.pig.impl.plan.PlanException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.relational.LOJoin;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LogicalPlan;
import org.apache.pig.newplan.logical.relational.LogicalRelationalOperator;

/** Times each job, statement and call of a script. Jobs and statements need {@code -x local}. */
public final class Profile implements PlanningHook {
  private final long start = System.nanoTime();
  private final CallTimes calls = new CallTimes();
  private final Timings timings = Timings.start();

  /** A statement as the script has it. */
  private record Written(Place place, String alias, String keyword) {}

  /** By line and column, which is all that a task knows. */
  private final Map<List<Integer>, Written> byPosition = new HashMap<>();

  private final Map<String, Written> byAlias = new HashMap<>();
  private final Map<Written, JoinAdvice> joins = new TreeMap<>(comparing(Written::place));

  @Override
  public void beforeOptimizer(LogicalPlan plan, PigContext pig) throws FrontendException {
    calls.beforeOptimizer(plan, pig);
    // The times of tasks that run side by side would add up to more than the run's.
    pig.getProperties().setProperty(LocalJobs.ALL_CORES, "false");
    for (Operator each : (Iterable<Operator>) plan::getOperators) {
      Place place = Place.of(each.getLocation());
      if (place.isKnown() && each instanceof LogicalRelationalOperator statement) {
        Written written =
            new Written(place, Objects.toString(statement.getAlias(), ""), keywordOf(statement));
        byPosition.putIfAbsent(List.of(place.line(), place.column()), written);
        if (!(statement instanceof LOStore)) {
          byAlias.putIfAbsent(written.alias(), written);
        }
        if (statement instanceof LOJoin join) {
          JoinAdvice.of(join).ifPresent(advice -> joins.put(written, advice));
        }
      }
    }
  }

  private static String keywordOf(LogicalRelationalOperator statement) {
    String name = statement.getName().replaceAll("^LO|\\(.*", "").toUpperCase(Locale.ROOT);
    return Map.of("SORT", "ORDER", "COGROUP", "GROUP", "SPLITOUTPUT", "SPLIT")
        .getOrDefault(name, name);
  }

  @Override
  public void beforeJobs(OperatorPlan<?> jobs, PigContext pig) {
    calls.beforeJobs(jobs, pig);
  }

  @Override
  public void beforeTasks(MROperPlan jobs) throws PlanException {
    for (PhysicalPlan task : PlanWalk.tasks(jobs)) {
      TimedStep.addTo(task);
    }
  }

  /** What Pig has added for a statement, such as the casts of an AS, has only that one's alias. */
  private Optional<Written> written(Statement statement) {
    return Optional.ofNullable(
        byPosition.getOrDefault(
            List.of(statement.line(), statement.column()), byAlias.get(statement.alias())));
  }

  public void print(PrintStream out) {
    Timings.stop();
    long whole = System.nanoTime() - start;
    ProfileTable table = new ProfileTable(out, whole);
    table.print("", "Job", "Statements", jobs(whole));
    table.print("", "Statement", "Place", statements());
    table.print("Calls", "Function", "Place", calls.rows());
    timings.shuffled().entrySet().stream()
        .flatMap(
            shuffle ->
                written(shuffle.getKey())
                    .filter(joins::containsKey)
                    .flatMap(
                        join ->
                            requireNonNull(joins.get(join))
                                .given(shuffle.getValue())
                                .map(advice -> Map.entry(join.place(), advice)))
                    .stream())
        .sorted(Map.Entry.comparingByKey())
        .forEach(advice -> out.printf("%n%s: %s%n", advice.getKey(), advice.getValue()));
  }

  private List<ProfileTable.Row> jobs(long whole) {
    List<ProfileTable.Row> rows = new ArrayList<>();
    for (Timings.Job job : timings.jobs()) {
      String aliases =
          job.statements().stream()
              .flatMap(statement -> written(statement).stream())
              .sorted(comparing(Written::place))
              .map(Profile::nameOf)
              .distinct()
              .collect(joining(", "));
      rows.add(new ProfileTable.Row(job.nanos(), "", String.valueOf(rows.size() + 1), aliases));
    }
    long inJobs = rows.stream().mapToLong(ProfileTable.Row::nanos).sum();
    if (!rows.isEmpty()) {
      rows.add(
          new ProfileTable.Row(
              Math.max(0, whole - inJobs),
              "",
              "",
              "Starting Pig, planning, and submitting the jobs"));
    }
    return rows;
  }

  private List<ProfileTable.Row> statements() {
    Map<Optional<Written>, Long> nanos = new HashMap<>();
    timings
        .nanosByStatement()
        .forEach((statement, spent) -> nanos.merge(written(statement), spent.sum(), Long::sum));
    return nanos.entrySet().stream()
        .map(
            each ->
                new ProfileTable.Row(
                    each.getValue(),
                    "",
                    each.getKey().map(Profile::nameOf).orElse("Files between jobs"),
                    each.getKey().map(written -> written.place().toString()).orElse("")))
        .sorted(ProfileTable.SLOWEST_FIRST)
        .toList();
  }

  private static String nameOf(Written statement) {
    if (!statement.alias().matches("\\p{L}.*")) {
      return statement.keyword();
    }
    return statement.keyword().equals("STORE")
        ? "STORE " + statement.alias()
        : statement.alias() + " = " + statement.keyword();
  }
}
