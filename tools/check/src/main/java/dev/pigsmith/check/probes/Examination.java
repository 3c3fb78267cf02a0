package dev.pigsmith.check.probes;

import dev.pigsmith.check.inputs.ArgumentTypes;
import dev.pigsmith.check.inputs.Samples;
import dev.pigsmith.check.laws.Outcomes;
import dev.pigsmith.check.laws.Shown;
import dev.pigsmith.local.jars.UsersKit;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.ThreadSafe;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.support.KitCopies;
import dev.pigsmith.udf.support.gather.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Examines one function. Where its types are a guess, it may well misbehave on those that it was
 * never meant for, so a fault counts only if it shows with all the types that the function takes.
 */
public final class Examination {
  private static final Pattern MISSING =
      Pattern.compile("(?:ClassNotFoundException|NoClassDefFoundError): (\\w+[./][\\w./$]+)");

  private static final int MOST_BESIDE_A_SAMPLE = 3;

  private final Class<?> type;
  private final FuncSpec spec;
  private final Supervisor supervisor;
  private final List<List<String>> texts;
  private final List<Samples> samples;

  /** Each finds one fault at most, whatever the number of overloads. */
  private final List<Probe> probes =
      new ArrayList<>(List.of(CrashProbe.NULLS, CrashProbe.EMPTY_BAGS, new SchemaProbe()));

  /** Those that set two answers side by side. */
  private final List<Probe> comparisons = new ArrayList<>();

  private Examination(Class<?> type, FuncSpec spec, List<Samples> samples, Supervisor supervisor) {
    this.samples = samples;
    this.type = type;
    this.spec = spec;
    this.supervisor = supervisor;
    texts = enumConstants(type);
    if (org.apache.pig.Accumulator.class.isAssignableFrom(type)) {
      comparisons.add(new PathProbe(false));
    }
    if (org.apache.pig.Algebraic.class.isAssignableFrom(type)) {
      comparisons.add(new PathProbe(true));
    }
    if (UsersKit.has(type, ThreadSafe.class)) {
      comparisons.add(new ThreadProbe());
    }
    if (UsersKit.has(type, Pure.class)) {
      probes.add(new PurityProbe());
    }
    if (BatchProbe.suits(type)) {
      comparisons.add(new BatchProbe());
    }
  }

  /**
   * Examines one function. The specification holds the arguments of its constructor, and the
   * samples are tried where generated values get no answer.
   */
  public static void of(
      Class<?> type, FuncSpec spec, List<Samples> samples, Supervisor supervisor) {
    StandInTask.start();
    new Examination(type, spec, samples, supervisor).run();
  }

  /** The constants of each enum that is a parameter of the function, or is nested in it. */
  private static List<List<String>> enumConstants(Class<?> function) {
    return Stream.concat(
            Arrays.stream(function.getClasses()),
            Arrays.stream(function.getMethods())
                .filter(method -> method.getName().matches("eval|start|add"))
                .flatMap(method -> Arrays.stream(method.getParameterTypes())))
        .filter(each -> each.isEnum() && each.getDeclaringClass() != EvalFunc.class)
        .distinct()
        .sorted(Comparator.comparing(Class::getName))
        .map(
            each ->
                Arrays.stream(each.getEnumConstants())
                    .map(constant -> ((Enum<?>) constant).name())
                    .toList())
        .filter(names -> !names.isEmpty())
        .toList();
  }

  private void run() {
    List<@Nullable Schema> ofKit;
    try {
      ofKit = UsersKit.sampleTypes(type);
    } catch (ReflectiveOperationException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      if (KitCopies.isInstance(cause, WrongCallException.class)) {
        supervisor.fault(String.valueOf(cause.getMessage()));
      } else {
        supervisor.unchecked(whyNot("Its signatures cannot be read", cause));
      }
      return;
    }
    supervisor.beforeCall(() -> "its constructor");
    Outcome mapping =
        Outcomes.of(
            () -> ((EvalFunc<?>) PigContext.instantiateFuncFromSpec(spec)).getArgToFuncMapping());
    if (mapping.failure != null) {
      supervisor.unchecked(whyNot("It cannot be constructed", mapping.failure));
      return;
    }
    List<List<Schema>> declared =
        mapping.value instanceof List<?> overloads
            ? overloads.stream()
                .map(each -> ArgumentTypes.of(((FuncSpec) each).getInputArgsSchema()))
                .toList()
            : ofKit.stream().map(ArgumentTypes::of).toList();
    for (List<Schema> candidates : declared) {
      List<WorkingCalls> tried = tryEach(candidates, null, true);
      Tuple call = tried.size() == 1 ? tried.get(0).miscast : null;
      if (call != null) {
        Subject subject = tried.get(0).subject;
        supervisor.fault(
            "%s has the types %s that it declares, and %s"
                .formatted(
                    subject.show(call),
                    ArgumentTypes.name(subject.types()),
                    Outcomes.shown(subject.call(call))));
      } else if (!tried.isEmpty()) {
        Function<Samples, List<WorkingCalls>> withSamples =
            sort -> taken(tryEach(candidates, sort, true), true);
        examine(
            tried,
            taken(tried, true),
            withSamples,
            tried.size() == 1 ? " of " + ArgumentTypes.name(candidates.get(0)) : "");
      }
    }
    if (declared.isEmpty() || declared.contains(List.of())) {
      List<WorkingCalls> tried = byTrial();
      examine(tried, taken(tried, false), this::byTrial, "");
    }
  }

  private List<WorkingCalls> tryEach(
      List<Schema> candidates, @Nullable Samples sort, boolean areDeclared) {
    return candidates.stream()
        .map(
            types ->
                new WorkingCalls(
                    new Subject(type, spec, types, supervisor), texts, sort, areDeclared))
        .toList();
  }

  /**
   * Returns the calls with the fewest arguments that the function reads, or else all that were
   * tried.
   */
  private List<WorkingCalls> byTrial() {
    if (new Subject(type, spec, new Schema(), supervisor).answersWithoutLooking()) {
      return tryEach(List.of(new Schema()), null, true);
    }
    List<WorkingCalls> all = new ArrayList<>();
    for (int count = 1; count <= ArgumentTypes.MOST; count++) {
      List<WorkingCalls> tried = tryEach(ArgumentTypes.byTrial(count), null, false);
      if (tried.stream().anyMatch(WorkingCalls::vary)) {
        return tried;
      }
      all.addAll(tried);
    }
    return all;
  }

  /** Returns the shortest calls with these samples that the function takes. */
  private List<WorkingCalls> byTrial(Samples sort) {
    List<WorkingCalls> taken = List.of();
    for (int count = 1; count <= MOST_BESIDE_A_SAMPLE && taken.isEmpty(); count++) {
      taken = taken(tryEach(ArgumentTypes.byTrial(count, sort), sort, false), false);
    }
    return taken;
  }

  /**
   * Returns the calls that are valid. Where the types are a guess, one answer to every call proves
   * that only if the function refuses some nonsense of those types.
   */
  private List<WorkingCalls> taken(List<WorkingCalls> tried, boolean areDeclared) {
    if (tried.stream().anyMatch(WorkingCalls::vary)) {
      return tried.stream().filter(WorkingCalls::vary).toList();
    }
    List<WorkingCalls> answered =
        tried.stream()
            .filter(WorkingCalls::isAnswered)
            .filter(
                calls ->
                    areDeclared
                        || calls.subject.types().size() == 0
                        || new WorkingCalls(calls.subject, texts, null, false).wasRefused)
            .toList();
    // A function may ignore the arguments after its last, so only the shortest calls count.
    int fewest = answered.stream().mapToInt(calls -> calls.subject.types().size()).min().orElse(0);
    return answered.stream().filter(calls -> calls.subject.types().size() == fewest).toList();
  }

  private void examine(
      List<WorkingCalls> tried,
      List<WorkingCalls> generated,
      Function<Samples, List<WorkingCalls>> withSamples,
      String types) {
    List<WorkingCalls> valid = generated;
    for (int i = 0; i < samples.size() && valid.stream().noneMatch(WorkingCalls::vary); i++) {
      List<WorkingCalls> ofSort = withSamples.apply(samples.get(i));
      valid = valid.isEmpty() || ofSort.stream().anyMatch(WorkingCalls::vary) ? ofSort : valid;
    }
    if (valid.isEmpty()) {
      Optional<String> wrongLength = tried.stream().flatMap(BatchProbe::wrongLength).findFirst();
      wrongLength.ifPresentOrElse(
          supervisor::fault, () -> supervisor.hasNotAnswered(whyNoAnswer(tried, types)));
    } else {
      examine(valid);
    }
  }

  private void examine(List<WorkingCalls> taken) {
    taken.get(0).complete();
    taken.get(0).made().forEach(supervisor::made);
    boolean comparesAnswers = !comparisons.isEmpty() || UsersKit.has(type, Pure.class);
    boolean isConstant =
        taken.get(0).subject.types().size() > 0 && taken.stream().noneMatch(WorkingCalls::vary);
    if (comparesAnswers && isConstant) {
      // This also asks for another round, with the values that other functions have made.
      supervisor.hasNotAnswered(
          "Its answers do not follow the generated arguments, so comparing answers shows little. Give samples of its values.");
    } else {
      supervisor.hasAnswered();
    }
    probes.removeIf(probe -> findsAFault(probe, taken));
    if (comparisons.isEmpty()) {
      return;
    }
    if (!taken.stream().allMatch(WorkingCalls::areRepeatable)) {
      supervisor.unchecked("One call gives different answers, so no two answers were compared.");
      return;
    }
    comparisons.removeIf(probe -> findsAFault(probe, taken));
  }

  private boolean findsAFault(Probe probe, List<WorkingCalls> taken) {
    List<String> faults = new ArrayList<>();
    for (WorkingCalls calls : taken) {
      calls.complete();
      Optional<String> fault = probe.find(calls);
      if (fault.isEmpty()) {
        return false;
      }
      faults.add(fault.get());
    }
    supervisor.fault(
        faults.get(0)
            + "\nThe arguments' types are "
            + ArgumentTypes.name(taken.get(0).subject.types())
            + ".");
    return true;
  }

  /** Most calls fail for their types. The rarest failure is that of the call which got furthest. */
  private static String whyNoAnswer(List<WorkingCalls> tried, String types) {
    String problem = "No generated call" + types + " gave an answer";
    Map<Optional<String>, List<Throwable>> byPlace = new LinkedHashMap<>();
    tried.stream()
        .map(calls -> calls.failure)
        .filter(Objects::nonNull)
        .forEach(
            failure ->
                byPlace
                    .computeIfAbsent(Shown.place(Shown.root(failure)), place -> new ArrayList<>())
                    .add(failure));
    return byPlace.values().stream()
        .min(
            Comparator.comparing((List<Throwable> alike) -> missingClass(alike.get(0)).isEmpty())
                .thenComparing(List::size))
        .map(alike -> whyNot(problem + ". One of the failures", alike.get(0)))
        .orElse(problem + " that depends on its arguments.");
  }

  public static String whyNot(String problem, Throwable failure) {
    return missingClass(failure)
        .map(
            name ->
                "It needs the class " + name.replace('/', '.') + ", which is in none of the jars.")
        .orElseGet(() -> problem + ": " + Shown.cause(failure));
  }

  /** After a class has once failed to initialize, only the text of the first failure is left. */
  private static Optional<String> missingClass(Throwable failure) {
    return MISSING
        .matcher(Shown.root(failure).toString())
        .results()
        .map(found -> found.group(1))
        .findFirst();
  }
}
