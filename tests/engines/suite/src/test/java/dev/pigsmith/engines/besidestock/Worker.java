package dev.pigsmith.engines.besidestock;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.fs.FileUtil;
import org.apache.pig.PigRunner;

/**
 * A process that runs scripts on one side, one after another, and saves what it sees of each. It is
 * a program of its own because each side has its own class path. Its arguments are the folder of
 * the {@link Comparison}, the side, the engine and the seeds.
 */
public final class Worker {
  private static final int MOST_SECONDS = 300;
  private static final int MOST_MESSAGE_CHARACTERS = 3000;

  /** The frames of a stack trace, and Tez's lines about each task. */
  private static final Pattern CHATTER =
      Pattern.compile("(?m)^(\\s+at |[-\\d]+ [:\\d]+ (Running|Starting|Completed) ).*\\n");

  private final Path shared;
  private final Side side;
  private final Script script;
  private final Path folder;
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final PlannedOperators operators = new PlannedOperators();

  private Worker(Path shared, Side side, Script script, int seed) {
    this.shared = shared;
    this.side = side;
    this.script = script;
    folder = Path.of("seed-" + seed).toAbsolutePath();
  }

  public static void main(String[] arguments) throws Exception {
    // Each script gets its own standard error, where a failure of this program would not be seen.
    PrintStream log = System.err;
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, failure) -> {
              failure.printStackTrace(log);
              Runtime.getRuntime().halt(1);
            });
    Path shared = Path.of(arguments[0]);
    Side side = Side.valueOf(arguments[1]);
    Engine engine = Engine.valueOf(arguments[2]);
    for (String given : List.of(arguments).subList(3, arguments.length)) {
      int seed = Integer.parseInt(given);
      Observation seen = new Worker(shared, side, Generator.script(seed, engine), seed).observe();
      seen.save(Comparison.observationFile(shared, side, engine, seed));
      if (seen.status() == Observation.HUNG) {
        break;
      }
    }
    // Tez's threads, and those of a script that hangs, would keep the JVM running.
    Runtime.getRuntime().halt(0);
  }

  private Observation observe() throws Exception {
    for (Map.Entry<String, String> input : script.inputs.files.entrySet()) {
      Path file = folder.resolve(input.getKey());
      Files.createDirectories(file.getParent());
      Files.writeString(file, input.getValue());
    }
    PlainCode.CALLS.clear();
    System.setOut(new PrintStream(out, true, UTF_8));
    System.setErr(new PrintStream(err, true, UTF_8));
    int status = runOnANewThread();
    if (side != Side.LAUNCHER) {
      // Stock leaves its Python processes running, and they spin once this JVM has gone.
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }
    Map<String, List<String>> calls = takeCalls();
    String messages = CHATTER.matcher(err.toString(UTF_8)).replaceAll("");
    Observation seen =
        new Observation(
            script.text(side),
            status,
            // Tez prints its progress too.
            out.toString(UTF_8).lines().filter(line -> line.startsWith("(")).toList(),
            Observation.filesIn(folder, script.inputs),
            calls,
            operators.names,
            messages.substring(0, Math.min(messages.length(), MOST_MESSAGE_CHARACTERS)));
    FileUtil.fullyDelete(folder.toFile());
    return seen;
  }

  /** A new thread starts without what Pig keeps for each. */
  private int runOnANewThread() throws InterruptedException {
    FutureTask<Integer> run = new FutureTask<>(side == Side.LAUNCHER ? this::launch : this::runPig);
    new Thread(run, "script").start();
    try {
      return run.get(MOST_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      return Observation.HUNG;
    } catch (ExecutionException e) {
      System.err.println("The run threw " + ExceptionUtils.getRootCause(e));
      return Observation.CRASHED;
    }
  }

  private int runPig() throws IOException {
    List<String> arguments = new ArrayList<>();
    String scratch = Files.createDirectories(Path.of("scratch")).toAbsolutePath().toString();
    for (String name :
        List.of(
            "pig.temp.dir",
            "hadoop.tmp.dir",
            "tez.local.cache.root.folder",
            "mapreduce.jobtracker.staging.root.dir")) {
      arguments.add("-D" + name + "=" + scratch);
    }
    arguments.addAll(
        List.of(
            "-Dpig.logfile=" + scratch + "/pig.log",
            "-Dfs.file.impl=" + PrivateFileSystem.class.getName(),
            "-Dpig.jobcontrol.sleep=20",
            "-Dpig.stats.notaskreport=true",
            "-Dtez.local.mode.without.network=true",
            "-Dtez.am.tez-ui.webservice.enable=false"));
    if (side == Side.BUNDLE) {
      arguments.add("-Dpig.notification.listener=dev.pigsmith.optimizer.Optimizer");
    }
    arguments.addAll(arguments("-4", shared.resolve("log4j.properties").toString()));
    return PigRunner.run(
            arguments.toArray(String[]::new), side == Side.STOCK ? operators.listener() : null)
        .getReturnCode();
  }

  /** By reflection, since a cluster's tasks inherit this module's class path in other tests. */
  private int launch() throws ReflectiveOperationException, IOException {
    Class<?> terminal = Class.forName("dev.pigsmith.cli.terminal.Terminal");
    Method run =
        Class.forName("dev.pigsmith.cli.Main").getDeclaredMethod("run", List.class, terminal);
    run.setAccessible(true);
    List<String> arguments = new ArrayList<>(List.of("run"));
    arguments.addAll(arguments());
    return (Integer)
        run.invoke(
            null,
            arguments,
            terminal.getConstructors()[0].newInstance(System.out, System.err, false));
  }

  private List<String> arguments(String... options) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-Dmapreduce.task.io.sort.mb=1",
                "-Dtez.runtime.io.sort.mb=1",
                "-Dtez.task.scale.memory.enabled=false",
                "-Dtez.history.logging.service.class=org.apache.tez.dag.history.logging.impl.DevNullHistoryLoggingService",
                "-Dtez.runtime.sorter.class=LEGACY",
                "-Dtez.runtime.unordered.output.buffer.size-mb=1",
                "-x",
                script.engine.execType));
    arguments.addAll(List.of(options));
    Path file = Files.writeString(Path.of("script.pig"), script.text(side));
    arguments.addAll(List.of("-p", "dir=" + folder, "-p", "shared=" + shared, file.toString()));
    return arguments;
  }

  /** Java functions record their calls in memory, and Python functions in a file. */
  private Map<String, List<String>> takeCalls() throws IOException {
    List<String> calls = new ArrayList<>(PlainCode.CALLS);
    Path log = folder.resolve("calls.log");
    if (Files.exists(log)) {
      calls.addAll(Files.readAllLines(log));
      Files.delete(log);
    }
    return calls.stream()
        .map(call -> call.split(" ", 2))
        .collect(groupingBy(call -> call[0], TreeMap::new, mapping(call -> call[1], toList())));
  }
}
