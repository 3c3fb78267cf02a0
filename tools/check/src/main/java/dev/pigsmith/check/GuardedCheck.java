package dev.pigsmith.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.pigsmith.check.inputs.Samples;
import dev.pigsmith.check.laws.Outcomes;
import dev.pigsmith.check.probes.Examination;
import dev.pigsmith.check.probes.Supervisor;
import dev.pigsmith.local.jars.JarFunctions;
import dev.pigsmith.sandbox.Guard;
import dev.pigsmith.sandbox.SandboxProcess;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.host.Catalog;
import dev.pigsmith.udf.support.KnownSecrets;
import dev.pigsmith.udf.support.SecretParameters;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.log4j.Logger;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.impl.PigContext;
import org.jspecify.annotations.Nullable;

/**
 * The process of a {@link JarCheck}, in which no function can write a file or open a connection.
 */
public final class GuardedCheck implements Supervisor {
  static final String REQUEST = "request";
  static final String FINDINGS = "findings";

  /** The exit status after a call that does not end. */
  static final int GAVE_UP = 75;

  private static final Duration LONGEST_CALL = Duration.ofSeconds(10);
  private static final Duration LONGEST_FUNCTION = Duration.ofSeconds(20);

  private final Writer findings;
  private final Guard guard;

  /** The classes that an Algebraic names, and that only Pig calls. */
  private final Set<String> stages = new HashSet<>();

  private volatile String function = "";

  /** The secret arguments of the function's DEFINE. */
  private volatile List<String> secrets = List.of();

  private volatile @Nullable Work work;
  private long functionStart;
  private long bytesBeforeFunction;

  private record Work(Supplier<String> name, long start) {}

  private record Entry(Class<?> type, @Nullable FuncSpec spec) {
    List<String> secrets() {
      return spec == null || spec.getCtorArgs() == null
          ? List.of()
          : SecretParameters.ofConstructor(type, List.of(spec.getCtorArgs()));
    }

    String name() {
      return spec == null || spec.getCtorArgs() == null
          ? type.getName()
          : Stream.of(spec.getCtorArgs())
              .map(ValueText::of)
              .collect(joining(", ", type.getName() + "(", ")"));
    }
  }

  private GuardedCheck(Path folder) throws IOException {
    findings = Files.newBufferedWriter(folder.resolve(FINDINGS));
    guard = new Guard(folder, List.of());
  }

  /**
   * Runs the check in the sandbox. The arguments are the folder, and the number of functions that
   * earlier processes have begun.
   */
  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    SandboxProcess.endWithParent();
    // Without memory this thread may die, and the watchdog's would keep the process alive.
    Thread.currentThread()
        .setUncaughtExceptionHandler((thread, thrown) -> Runtime.getRuntime().halt(1));
    Logger.getRootLogger().removeAllAppenders();
    Logger.getRootLogger().setLevel(org.apache.log4j.Level.OFF);
    Path folder = Path.of(arguments[0]);
    JarCheck.Round request;
    try (ObjectInputStream in =
        new ObjectInputStream(Files.newInputStream(folder.resolve(REQUEST)))) {
      request = (JarCheck.Round) in.readObject();
    }
    GuardedCheck check = new GuardedCheck(folder);
    try {
      check.run(request, Integer.parseInt(arguments[1]));
      check.note(Finding.Kind.FINISHED, "");
    } catch (IOException e) {
      check.note(Finding.Kind.REFUSED, String.valueOf(e.getMessage()));
    }
    // A function may have left threads or shutdown hooks behind.
    Runtime.getRuntime().halt(0);
  }

  private void run(JarCheck.Round round, int skipped) throws IOException {
    JarCheck request = round.check();
    guard.install();
    JarFunctions found = new JarFunctions(request.jars(), request.libraries());
    PigContext.setClassLoader(found.loader());
    Thread.currentThread().setContextClassLoader(found.loader());
    List<Entry> entries =
        entries(found.functions(), new Definitions(request.scripts(), request.parameters()));
    found
        .unloadable()
        .forEach(
            (name, cause) -> {
              function = name;
              unchecked(Examination.whyNot("It cannot be loaded", cause));
            });
    // Old functions print a stack trace for each input that they do not like.
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(System.out);
    startWatchdog();
    IntStream.range(0, entries.size())
        .filter(number -> round.chosen() == null || round.chosen().contains(number))
        .skip(skipped)
        .forEach(number -> examine(entries.get(number), number, round.samples()));
  }

  private static List<Entry> entries(List<Class<?>> types, Definitions definitions) {
    List<Entry> entries = new ArrayList<>();
    for (Class<?> type : types) {
      List<FuncSpec> specs =
          EvalFunc.class.isAssignableFrom(type) && Outcomes.of(type::getConstructors).succeeded()
              ? definitions.of(type)
              : List.of();
      specs.forEach(spec -> entries.add(new Entry(type, spec)));
      if (specs.isEmpty()) {
        entries.add(new Entry(type, null));
      }
    }
    // The aggregates come first, since they name their stages.
    entries.sort(
        Comparator.comparing(
                (Entry entry) -> !org.apache.pig.Algebraic.class.isAssignableFrom(entry.type()))
            .thenComparing(Entry::name));
    return entries;
  }

  private void examine(Entry entry, int number, List<Samples> samples) {
    boolean isStage = stages.contains(entry.type().getName());
    function = isStage ? "" : entry.name();
    // A result that is not text is shown in hexadecimal.
    secrets =
        entry.secrets().stream()
            .flatMap(secret -> Stream.of(secret, HexFormat.of().formatHex(secret.getBytes(UTF_8))))
            .toList();
    functionStart = System.nanoTime();
    bytesBeforeFunction = Math.min(bytesInUse(), Runtime.getRuntime().maxMemory() / 3);
    write(Finding.Kind.BEGUN, String.valueOf(number));
    try {
      if (isStage) {
        return;
      }
      beforeCall(() -> "loading it");
      if (entry.spec() == null) {
        unchecked(whyNotCalled(entry.type()));
      } else {
        noteStages(entry.spec());
        Examination.of(entry.type(), entry.spec(), samples, this);
        stopIfRefused();
      }
    } catch (Stopped e) {
      unchecked(String.valueOf(e.getMessage()));
    } catch (RuntimeException | LinkageError e) {
      unchecked(Examination.whyNot("The check of it failed", e));
    } finally {
      work = null;
      guard.forgetRefusal();
    }
  }

  private void noteStages(FuncSpec spec) {
    if (Outcomes.of(() -> PigContext.instantiateFuncFromSpec(spec)).value
        instanceof org.apache.pig.Algebraic aggregate) {
      Stream.of(aggregate.getInitial(), aggregate.getIntermed(), aggregate.getFinal())
          .map(stage -> new FuncSpec(stage).getClassName())
          .filter(stage -> !stage.equals(spec.getClassName()))
          .forEach(stages::add);
    }
  }

  private static String whyNotCalled(Class<?> type) {
    if (!EvalFunc.class.isAssignableFrom(type)) {
      return "It is a loader or a storer.";
    }
    List<String> definitions = Catalog.definitions(type, type.getSimpleName());
    return definitions.isEmpty()
        ? "It has no public constructor that Pig can call."
        : "It needs a script with " + definitions.get(0);
  }

  private void startWatchdog() {
    Runnable watch =
        () -> {
          Work current = work;
          if (current != null && System.nanoTime() - current.start() > LONGEST_CALL.toNanos()) {
            unchecked(
                "After %d s, %s had not ended."
                    .formatted(LONGEST_CALL.toSeconds(), current.name().get()));
            Runtime.getRuntime().halt(GAVE_UP);
          }
        };
    Future<?> unused =
        Executors.newSingleThreadScheduledExecutor()
            .scheduleAtFixedRate(watch, 1, 1, TimeUnit.SECONDS);
  }

  @Override
  public void beforeCall(Supplier<String> call) {
    stopIfRefused();
    endIfMemoryIsKept();
    if (System.nanoTime() - functionStart > LONGEST_FUNCTION.toNanos()) {
      throw new Stopped("Its check was cut short after " + LONGEST_FUNCTION.toSeconds() + " s.");
    }
    work = new Work(call, System.nanoTime());
  }

  /**
   * A function that keeps what it allocates would leave the others no room, so the process ends.
   */
  private void endIfMemoryIsKept() {
    long third = Runtime.getRuntime().maxMemory() / 3;
    if (bytesInUse() - bytesBeforeFunction > third) {
      System.gc();
      bytesBeforeFunction = Math.min(bytesBeforeFunction, bytesInUse());
      if (bytesInUse() - bytesBeforeFunction > third) {
        unchecked(
            "It keeps memory, and had filled a third of the heap. PIGSMITH_OPTS=-Xmx4g gives it more.");
        Runtime.getRuntime().halt(GAVE_UP);
      }
    }
  }

  private static long bytesInUse() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  /** What a function does after it has been refused something proves nothing. */
  private void stopIfRefused() {
    Guard.Refusal refusal = guard.refusal();
    if (refusal != null) {
      throw new Stopped("It would " + refusal.deed() + ", and was stopped.");
    }
  }

  @Override
  public void fault(String text) {
    stopIfRefused();
    note(Finding.Kind.FAULT, text);
  }

  @Override
  public void unchecked(String reason) {
    note(Finding.Kind.UNCHECKED, reason);
  }

  @Override
  public void hasAnswered() {
    note(Finding.Kind.ANSWERED, "");
  }

  @Override
  public void hasNotAnswered(String reason) {
    note(Finding.Kind.UNANSWERED, reason);
  }

  /** What a function with a secret has made may hold it, and another's report would show that. */
  @Override
  public void made(Samples samples) {
    if (secrets.isEmpty()) {
      write(Finding.Kind.MADE, samples.toText());
    }
  }

  private void note(Finding.Kind kind, String text) {
    // What was generated for a secret parameter is no secret, and the report has to show it.
    KnownSecrets.forget();
    write(kind, KnownSecrets.hide(text, secrets));
  }

  private synchronized void write(Finding.Kind kind, String text) {
    KnownSecrets.forget();
    try {
      findings
          .append(new Finding(kind, KnownSecrets.hide(function, secrets), text).toLine())
          .flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
