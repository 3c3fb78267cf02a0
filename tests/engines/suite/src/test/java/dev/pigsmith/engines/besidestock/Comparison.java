package dev.pigsmith.engines.besidestock;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;

import dev.pigsmith.support.Jars;
import dev.pigsmith.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.FileUtil;

/**
 * Runs the scripts of some seeds on stock Pig and with Pigsmith, and judges each pair. Stock's runs
 * stay in the folder, so that a long comparison can be repeated on another build in half the time.
 */
final class Comparison {
  enum Verdict {
    SAME,
    /** Both fail in the same way, as the script meant them to. */
    SAME_FAILURE,
    /** Stock fails in a way that the script was not written to, so it is no oracle. */
    STOCK_FAILS,
    DIFFERS
  }

  /**
   * Local jobs race for Pig's static fields, with the bundle too, so a difference is checked again.
   * The launcher must have no such race, and gets one run.
   */
  private static final int STOCK_RUNS = 3;

  final Map<Verdict, Integer> verdicts = new TreeMap<>();

  /** A description of each script that differs. */
  final List<String> differences = new ArrayList<>();

  /** The classes in the plans of the scripts that both sides ran to the end alike. */
  final Set<String> operators = new TreeSet<>();

  /** The texts of those scripts. */
  final List<String> scripts = new ArrayList<>();

  private final Path folder;
  private final Engine engine;

  private Comparison(Path folder, Engine engine) {
    this.folder = folder;
    this.engine = engine;
  }

  static Comparison of(Path folder, Engine engine, int firstSeed, int count) throws Exception {
    Comparison comparison =
        new Comparison(Files.createDirectories(folder.toAbsolutePath()), engine);
    comparison.writeSharedFiles();
    comparison.compare(IntStream.range(firstSeed, firstSeed + count).boxed().toList());
    return comparison;
  }

  static Path observationFile(Path folder, Side side, Engine engine, int seed) {
    return folder.resolve("%s-%s-%d".formatted(engine, side, seed));
  }

  private void writeSharedFiles() throws IOException, InterruptedException {
    for (String name : List.of("seen.py", "pure.py", "log4j.properties")) {
      Files.write(folder.resolve(name), IOUtils.resourceToByteArray("/besidestock/" + name));
    }
    List<String> sources = new ArrayList<>();
    for (String name : List.of("Safe", "Later", "Many", "Move")) {
      sources.add(new String(IOUtils.resourceToByteArray("/besidestock/" + name + ".java"), UTF_8));
    }
    Jars.build(folder.resolve("functions.jar"), sources.toArray(String[]::new));
  }

  private void compare(List<Integer> seeds) throws Exception {
    for (int seed : seeds) {
      Files.deleteIfExists(fileOf(Side.oursFor(seed), seed));
      Path stocks = fileOf(Side.STOCK, seed);
      String text = Generator.script(seed, engine).text(Side.STOCK);
      if (Files.exists(stocks) && !Observation.load(stocks).script().equals(text)) {
        Files.delete(stocks);
      }
    }
    Map<Integer, String> differing = new TreeMap<>();
    List<Integer> open = seeds;
    for (int runs = 1; runs <= STOCK_RUNS; runs++) {
      run(open);
      for (int seed : open) {
        judge(seed, differing);
      }
      open = List.copyOf(differing.keySet());
      for (int seed : runs < STOCK_RUNS ? open : List.<Integer>of()) {
        Files.delete(fileOf(Side.STOCK, seed));
        Path bundles = fileOf(Side.BUNDLE, seed);
        if (Files.exists(bundles) && Observation.load(bundles).status() != Observation.HUNG) {
          System.out.println("Seed " + seed + " differs with the bundle, and is run again.");
          Files.delete(bundles);
        }
      }
    }
    differences.addAll(differing.values());
    differing.forEach((seed, text) -> verdicts.merge(Verdict.DIFFERS, 1, Integer::sum));
  }

  /** Counts the script's verdict, or else describes how it differs from stock's latest run. */
  private void judge(int seed, Map<Integer, String> differing) throws IOException {
    Script script = Generator.script(seed, engine);
    Side side = Side.oursFor(seed);
    Observation stock = Observation.load(fileOf(Side.STOCK, seed));
    Observation ours = Observation.load(fileOf(side, seed));
    List<String> found = Differences.between(script, stock, ours);
    Verdict verdict = stock.status() == 0 ? Verdict.SAME : Verdict.SAME_FAILURE;
    if (isNoOracle(script, stock, ours)) {
      // A difference from an earlier run of stock stands, and so does a hang of ours alone.
      if (differing.containsKey(seed)) {
        return;
      }
      boolean hangs = ours.status() == Observation.HUNG && stock.status() != Observation.HUNG;
      verdict = hangs ? Verdict.DIFFERS : Verdict.STOCK_FAILS;
    } else if (!found.isEmpty()) {
      verdict = Verdict.DIFFERS;
    }
    if (verdict == Verdict.DIFFERS) {
      differing.put(
          seed,
          "Seed %d on %s, %s:%n%s%s%n%s"
              .formatted(
                  seed, engine, side, ours.script(), String.join("\n", found), ours.messages()));
      return;
    }
    differing.remove(seed);
    verdicts.merge(verdict, 1, Integer::sum);
    if (verdict == Verdict.SAME) {
      operators.addAll(stock.operators());
      scripts.add(stock.script());
    }
  }

  private static boolean isNoOracle(Script script, Observation stock, Observation ours) {
    boolean mayFail = script.mayFail || (script.overwritesTheTable && ours.status() != 0);
    // Stock may run a STORE twice and so fail, and after a failure it runs what the launcher leaves
    // out.
    return stock.status() != 0
        && (!mayFail
            || stock.messages().contains("Internal error")
            || (stock.messages().contains("Output Location Validation Failed") && !script.mayFail)
            || (ours.status() != 0 && ours.messages().contains("Left out after the failure")));
  }

  /** Runs each seed on stock and on our side, unless the folder has that observation. */
  private void run(List<Integer> seeds) throws Exception {
    List<Callable<Void>> workers = new ArrayList<>();
    // A run of Tez sleeps for most of its time.
    int threads = Runtime.getRuntime().availableProcessors() * (engine == Engine.TEZ ? 3 : 2);
    int each = Math.min(engine.scriptsPerJvm, Math.max(20, 2 * seeds.size() / threads));
    for (int first = 0; first < seeds.size(); first += each) {
      List<Integer> some = seeds.subList(first, Math.min(seeds.size(), first + each));
      workers.add(() -> work(Side.STOCK, some));
      some.stream()
          .collect(groupingBy(Side::oursFor))
          .forEach((side, its) -> workers.add(() -> work(side, its)));
    }
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      for (Future<Void> worker : pool.invokeAll(workers)) {
        worker.get();
      }
    } finally {
      pool.shutdownNow();
    }
  }

  /** A worker ends after a script that hangs, and another takes the rest. */
  private Void work(Side side, List<Integer> seeds) throws IOException, InterruptedException {
    List<String> left =
        seeds.stream()
            .filter(seed -> !Files.exists(fileOf(side, seed)))
            .map(String::valueOf)
            .toList();
    if (left.isEmpty()) {
      return null;
    }
    // The name has one length on every side, since a row may hold it and that decides the splits.
    Path directory = Files.createDirectory(folder.resolve("worker-" + UUID.randomUUID()));
    ProcessBuilder worker =
        Project.java(
            directory,
            side.classPath(),
            Worker.class.getName(),
            folder.toString(),
            side.name(),
            engine.name());
    worker.command().addAll(left);
    worker
        .command()
        .addAll(
            1,
            List.of(
                "-Xmx1g",
                "-Xmn300m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + directory));
    Path log = directory.resolve("worker.log");
    if (worker.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor() != 0) {
      throw new IOException("A worker failed: " + Files.readString(log));
    }
    FileUtil.fullyDelete(directory.toFile());
    return work(side, seeds);
  }

  private Path fileOf(Side side, int seed) {
    return observationFile(folder, side, engine, seed);
  }
}
