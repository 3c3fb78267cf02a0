package dev.pigsmith.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Project;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real HDFS and YARN, with a JVM for each task and nothing but Hadoop on its class path. */
class ClusterIT {
  private static final String JVM = "-Xmx768m -XX:TieredStopAtLevel=1";

  @TempDir static Path configuration;
  @TempDir static Path folder;
  private static MiniDFSCluster hdfs;
  private static MiniMRYarnCluster yarn;

  @BeforeAll
  static void start() throws Exception {
    Configuration settings = new Configuration();
    settings.set(
        MiniDFSCluster.HDFS_MINIDFS_BASEDIR, Path.of("target/hdfs").toAbsolutePath().toString());
    settings.set("yarn.nodemanager.disk-health-checker.enable", "false");
    settings.set("yarn.scheduler.capacity.maximum-am-resource-percent", "1");
    settings.set("yarn.minicluster.yarn.nodemanager.resource.memory-mb", "8192");
    hdfs = new MiniDFSCluster.Builder(settings).build();
    settings.set("fs.defaultFS", hdfs.getURI().toString());
    yarn = new MiniMRYarnCluster("cluster");
    yarn.init(settings);
    yarn.start();
    writeClientConfiguration();
    Everything.copyTo(folder);
    hdfs.getFileSystem()
        .copyFromLocalFile(
            new org.apache.hadoop.fs.Path(folder.resolve("files.csv").toUri()),
            new org.apache.hadoop.fs.Path("files.csv"));
    Files.delete(folder.resolve("files.csv"));
  }

  private static void writeClientConfiguration() throws IOException {
    // Left to itself, a mini cluster gives its containers the client's whole class path.
    String hadoop =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(
                jar ->
                    jar.endsWith(".jar")
                        && !jar.matches(
                            ".*/(pig|pigsmith|joda-time|groovy|commons-lang-2|json-simple)[^/]*"))
            .collect(joining(","));
    Configuration client = new Configuration(false);
    yarn.getConfig()
        .getValByRegex(
            "^(fs.defaultFS|yarn.resourcemanager.*address|mapreduce.jobhistory.*(address|dir)|.*staging-dir)$")
        .forEach(client::set);
    client.set("mapreduce.framework.name", "yarn");
    client.set("yarn.application.classpath", hadoop);
    client.set("mapreduce.application.classpath", hadoop);
    client.set("pig.jobcontrol.sleep", "200");
    Stream.of(
            "yarn.app.mapreduce.am.command-opts",
            "mapreduce.map.java.opts",
            "mapreduce.reduce.java.opts",
            "tez.am.launch.cmd-opts",
            "tez.task.launch.cmd-opts")
        .forEach(name -> client.set(name, JVM));
    Stream.of(
            "mapreduce.map.maxattempts",
            "mapreduce.reduce.maxattempts",
            "tez.am.task.max.failed.attempts")
        .forEach(name -> client.set(name, "1"));
    for (String file : List.of("core-site.xml", "mapred-site.xml", "yarn-site.xml")) {
      try (OutputStream out = Files.newOutputStream(configuration.resolve(file))) {
        client.writeXml(out);
      }
    }
  }

  @AfterAll
  static void stop() {
    yarn.stop();
    hdfs.shutdown();
  }

  private static Outcome launch(String... arguments) throws Exception {
    return Outcome.ofLauncher(
        Map.of("HADOOP_CONF_DIR", configuration.toString()), folder, arguments);
  }

  @ParameterizedTest
  @ValueSource(strings = {"mapreduce", "tez"})
  void theLauncherRunsEverything(String engine) throws Exception {
    Outcome outcome = launch("run", "-x", engine, "everything.pig");
    Everything.check(outcome);
    assertThat(outcome.err()).contains("TRY_GAVE_NULL, 1 time");
  }

  @Test
  void aPackedEnvironmentAndAModelReachTasksThatGatherRows() throws Exception {
    Gathered.prepare(folder);
    Gathered.check(launch("run", "-x", "mapreduce", "gathered.pig"));
  }

  @Test
  void theKitInAReleasedJarReachesTasksBesideTheLaunchers() throws Exception {
    String script =
        """
        REGISTER '%s';
        a = FOREACH (LOAD 'files.csv' USING CsvStorage()) GENERATE 2.5 AS x;
        b = FOREACH (GROUP a ALL) GENERATE com.acme.Mean(a.x), MAX(a.x);
        DUMP b;
        """;
    Path jar =
        Project.root().resolve("tests/acceptance/src/test/resources/released/e284cac/my-udfs.jar");
    assertThat(launch("run", "-x", "mapreduce", "-e", script.formatted(jar)).lines())
        .containsExactly("(2.5,2.5)");
  }

  @Test
  void registerAloneShipsTheBundleFromStockPig(@TempDir Path copy) throws Exception {
    Everything.copyTo(copy);
    Everything.registerTheBundle(copy);
    Everything.check(Outcome.of(stockPig(copy, Project.stockClassPath(), "everything.pig")));
  }

  @Test
  void aFilterAndParquetOnHdfsReachTasksAndTheirFailureNamesItsCause() throws Exception {
    String script =
        """
        DEFINE Build BuildBloom('jenkins', '100', '0.001');
        a = LOAD 'files.csv' USING CsvStorage();
        notes = FILTER a BY ENDSWITH(saved, 'a');
        built = FOREACH (GROUP notes ALL) GENERATE Build(notes.name);
        STORE built INTO 'filter';
        STORE a INTO 'rows' USING ParquetStorer('compression=zstd'); exec;
        DEFINE Noted Bloom('filter');
        stored = LOAD 'rows' USING ParquetLoader();
        found = FILTER stored BY Noted(name);
        dates = FOREACH found GENERATE ToDate(name);
        DUMP dates;
        """;
    assertThat(launch("run", "-x", "mapreduce", "-e", script).failure())
        .contains("Wrote 1 row to hdfs:", "ToDate('é.csv') failed");
  }

  /** On MapReduce both sides' tasks would load our code, with the one plan that they share. */
  @Test
  void onApachesJodaTasksWithAndWithoutOurCodeSendAKeyToOneReducer() throws Exception {
    List<String> days = IntStream.rangeClosed(10, 29).mapToObj(day -> "2024-01-" + day).toList();
    for (String name : List.of("ours", "stock")) {
      try (OutputStream out = hdfs.getFileSystem().create(new org.apache.hadoop.fs.Path(name))) {
        out.write(String.join("\n", days).getBytes(UTF_8));
      }
    }
    String script =
        """
        SET pig.datetime.default.tz 'America/New_York'; SET tez.am.container.reuse.enabled false;
        ours = FOREACH (LOAD 'ours' AS (day:chararray)) GENERATE ToDate(day, 'yyyy-MM-dd') AS t;
        stock = FOREACH (LOAD 'stock' AS (day:chararray)) GENERATE org.apache.pig.builtin.ToDate(day, 'yyyy-MM-dd') AS t;
        both = FOREACH (JOIN ours BY t, stock BY t PARALLEL 2) GENERATE ours::t;
        STORE both INTO 'joined'; cat joined;
        """;
    String oldJoda =
        Stream.of(ClassPaths.alone("apache-0.18").split(File.pathSeparator))
            .filter(jar -> jar.contains("/joda-time-2.9"))
            .findFirst()
            .orElseThrow();
    // The launcher puts this before its own libraries, and Pig ships the Joda that it finds first.
    Map<String, String> environment =
        Map.of("HADOOP_CONF_DIR", configuration + File.pathSeparator + oldJoda);
    assertThat(Outcome.ofLauncher(environment, folder, "run", "-x", "tez", "-e", script).lines())
        .containsExactlyInAnyOrderElementsOf(
            days.stream().map(day -> day + "T00:00:00.000-05:00").toList());
  }

  @Test
  void theTutorialRunsFromItsOwnText(@TempDir Path work) throws Exception {
    List<String> commands =
        new Tutorial(work, stockPig(work, Project.stockClassPath()).command()).follow();
    assertThat(commands)
        .contains("mvn -q package")
        .endsWith("pig -p input=all-rides.csv rides.pig");
  }

  /** Stock Pig as a cluster's own, whose tasks get the library that Pig does not declare. */
  private static ProcessBuilder stockPig(Path directory, String classPath, String... arguments)
      throws IOException {
    ProcessBuilder pig =
        Project.stockPig(
            directory,
            configuration + File.pathSeparator + classPath,
            "-Dpig.additional.jars.uris=" + jarIn(Project.stockClassPath(), "/commons-lang-2"),
            "-Dmapreduce.jvm.add-opens-as-default=false",
            "-Dyarn.app.mapreduce.am.admin-command-opts=--add-opens=java.base/java.lang=ALL-UNNAMED",
            "-Dmapreduce.admin.map.child.java.opts=--add-opens=java.base/java.net=ALL-UNNAMED",
            "-Dmapreduce.admin.reduce.child.java.opts=--add-opens=java.base/java.net=ALL-UNNAMED");
    pig.command().addAll(List.of(arguments));
    return pig;
  }

  private static String jarIn(String classPath, String name) {
    return Stream.of(classPath.split(File.pathSeparator))
        .filter(jar -> jar.contains(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aSourceFileIsCompiledAndShipped() throws Exception {
    Files.writeString(
        folder.resolve("Shout.java"),
        "public class Shout extends dev.pigsmith.udf.EvalFunc { public String eval(String s) { return s + '!'; } }");
    String script =
        "REGISTER 'Shout.java'; a = LOAD 'files.csv'; b = FOREACH (GROUP a ALL) GENERATE Shout(group); DUMP b;";
    assertThat(launch("run", "-x", "mapreduce", "-e", script).lines()).containsExactly("(all!)");
  }

  /** It leaves a file for each row that it sees, and another if it sees that row again. */
  private static final String TROUBLE =
      """
      import java.io.File;
      public class Trouble extends dev.pigsmith.udf.EvalFunc {
        public String eval(String row, String notes) throws Exception {
          boolean isFirst = new File(notes, row).createNewFile();
          if (!isFirst) new File(notes, row + " again").createNewFile();
          if (isFirst && row.equals("fails")) throw new IllegalStateException("once");
          if (isFirst && row.equals("stalls")) Thread.sleep(200_000);
          // The other run has started too, so the two overlap.
          while (!new File(notes, "tez").exists() || !new File(notes, "mr").exists()) Thread.sleep(100);
          return row;
        }
      }
      """;

  @Test
  @Timeout(400)
  void overlappingRunsWithARetryAndASpeculativeAttemptLeaveEachDayWhole(@TempDir Path notes)
      throws Exception {
    Files.writeString(folder.resolve("Trouble.java"), TROUBLE);
    Map<String, String> inputs =
        Map.of(
            "days/day=1/old", "s\nold\n",
            "days/day=4/old", "s\nold\n",
            "mapreduce/a", "1\tmr\n2\tmr\n1\tfails\n",
            // Hadoop starts a second attempt only for a task that has much left to read. The
            // first line fills a batch of rows by itself.
            "mapreduce/b",
                "1\tstalls\t%s\n2\tmr\t%s\n".formatted("x".repeat(70_000), "x".repeat(20_000_000)),
            "tez/a", "2\ttez\n3\ttez\n");
    for (Map.Entry<String, String> input : inputs.entrySet()) {
      try (OutputStream out =
          hdfs.getFileSystem().create(new org.apache.hadoop.fs.Path(input.getKey()))) {
        out.write(input.getValue().getBytes(UTF_8));
      }
    }
    String script =
        """
        REGISTER 'Trouble.java'; SET pig.noSplitCombination true;
        SET mapreduce.map.maxattempts 3; SET mapreduce.map.speculative true;
        a = FOREACH (LOAD '%s' AS (day:int, s:chararray)) GENERATE day, Trouble(s, '%s') AS s;
        STORE a INTO 'days' USING CsvStorage('partition=day', 'existing=replace');
        """;
    FutureTask<Outcome> onTez =
        new FutureTask<>(() -> launch("run", "-x", "tez", "-e", script.formatted("tez", notes)));
    new Thread(onTez).start();
    Outcome onMapReduce =
        launch("run", "-x", "mapreduce", "-e", script.formatted("mapreduce", notes));

    assertThat(onMapReduce.err()).containsPattern("Replaced day=1.* in hdfs:");
    assertThat(onTez.get().err()).containsPattern("Added .*day=3 in hdfs:");
    List<String> rows =
        launch(
                "run",
                "-x",
                "mapreduce",
                "-e",
                "t = LOAD 'days' USING CsvStorage() AS (day:int, s:chararray); DUMP t;")
            .lines();
    assertThat(rows)
        .filteredOn(row -> !row.startsWith("(2,"))
        .containsExactlyInAnyOrder("(1,mr)", "(1,fails)", "(1,stalls)", "(3,tez)", "(4,old)");
    assertThat(rows.stream().filter(row -> row.startsWith("(2,")).toList())
        .isIn(List.of("(2,mr)", "(2,mr)"), List.of("(2,tez)"));
    assertThat(hdfs.getFileSystem().globStatus(new org.apache.hadoop.fs.Path(".days*"))).isEmpty();
    assertThat(notes.toFile().list()).contains("fails again", "stalls again");
  }
}
