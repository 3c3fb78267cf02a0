package dev.pigsmith.cli.report;

import dev.pigsmith.local.access.PigWording;
import dev.pigsmith.local.plan.Place;
import dev.pigsmith.udf.access.PlanWalk;
import dev.pigsmith.udf.support.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POUserFunc;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POLoad;
import org.apache.pig.builtin.CubeDimensions;
import org.apache.pig.builtin.RollupDimensions;
import org.apache.pig.impl.plan.OperatorPlan;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/** Puts its place in the script before a diagnosis, from Pig's exceptions or from the plan. */
final class StatementPlaces {
  private static final Set<String> CUBES =
      Set.of(CubeDimensions.class.getName(), RollupDimensions.class.getName());

  private final List<POLoad> loads = new ArrayList<>();
  private boolean hasCube;

  /** Notes the LOADs and CUBEs of the jobs that are about to run. */
  void add(OperatorPlan<?> jobs) {
    loads.addAll(PlanWalk.inJobs(jobs, POLoad.class));
    hasCube |=
        PlanWalk.inJobs(jobs, POUserFunc.class).stream()
            .anyMatch(call -> CUBES.contains(call.getFuncSpec().getClassName()));
  }

  /** For a failure before any job. */
  static String ofPlanner(List<FailureCause> chain) {
    String diagnosis = Diagnosis.of(chain);
    // Pig gives the line of a call or none, where the arguments are in a DEFINE.
    Optional<Integer> defined =
        Diagnosis.failedConstructor(chain)
            .flatMap(failed -> ScriptText.lineOf(failed.function(), failed.arguments()));
    if (defined.isPresent()) {
      return at(null, defined.get().toString(), diagnosis);
    }
    for (FailureCause thrown : chain) {
      Optional<MatchResult> heading = PigWording.PLACE.in(thrown.message());
      Optional<MatchResult> token = PigWording.PLACE_OF_TOKEN.in(thrown.message());
      if (thrown.isPigs() && heading.isPresent()) {
        return at(heading.get().group(1), heading.get().group(2), diagnosis);
      } else if (thrown.type().startsWith("org.apache.pig.tools.") && token.isPresent()) {
        return at(null, token.get().group(1), diagnosis);
      }
    }
    return chain.stream().anyMatch(FailureCause::isOurs)
            && !diagnosis.matches("(?s)(.*, )?line \\d+: .*")
        ? ScriptText.lineOfDefineQuotedIn(diagnosis)
            .map(line -> at(null, line.toString(), diagnosis))
            .orElse(diagnosis)
        : diagnosis;
  }

  /** For a failure in a job, where the kit's exceptions know their own place. */
  String ofJob(List<FailureCause> chain) {
    String diagnosis = Diagnosis.of(chain);
    if (chain.stream().anyMatch(FailureCause::isOurs)) {
      return diagnosis;
    }
    if (hasCube && diagnosis.startsWith("ClassCastException: class java.lang.String ")) {
      return diagnosis
          + "\nCUBE turns a null dimension into the text 'unknown', which only a chararray can hold."
          + " If a dimension has nulls, replace them, or cast it to chararray.";
    }
    if (PigWording.MISSING_INPUT.starts(diagnosis)) {
      String words = diagnosis + " ";
      return at(
          loads.stream()
              .filter(
                  load -> words.contains(Messages.location(load.getLFile().getFileName()) + " ")),
          diagnosis);
    }
    Optional<MatchResult> operator =
        chain.stream()
            .filter(FailureCause::isPigs)
            .flatMap(thrown -> PigWording.FAILED_STATEMENT_AT.in(thrown.message()).stream())
            .findFirst();
    return operator.map(found -> at(null, found.group(1), diagnosis)).orElse(diagnosis);
  }

  /** Names no line if the operators at fault may be on several. */
  private static String at(Stream<? extends PhysicalOperator> suspects, String diagnosis) {
    List<Integer> lines =
        suspects
            .flatMap(operator -> operator.getOriginalLocations().stream())
            .map(PhysicalOperator.OriginalLocation::getLine)
            .filter(line -> line > 0)
            .distinct()
            .toList();
    return lines.size() == 1 ? at(null, lines.get(0).toString(), diagnosis) : diagnosis;
  }

  private static String at(@Nullable String file, String line, String diagnosis) {
    String script = file != null ? file : ScriptState.get().getFileName();
    String place = new Place(Objects.toString(script, ""), Integer.parseInt(line), 0) + ": ";
    return diagnosis.startsWith(place) ? diagnosis : place + diagnosis;
  }
}
