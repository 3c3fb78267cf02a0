package dev.pigsmith.cli.run;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.TaskType;

/** What a cluster that has only Hadoop needs to run the launcher's Pig. */
final class ClusterSettings {
  /** Tasks need these, but Pig does not ship them and Hadoop 3.4 no longer has them. */
  private static final String FOR_PIG =
      "pigsmith-functions|commons-lang-2|commons-collections-3|jackson-\\w+-asl|json-simple";

  private static final String FOR_TEZ =
      "tez-|hadoop-shim|RoaringBitmap|shims-|commons-collections4|jettison";

  /** Hadoop and hive-exec hold versions of these that are too old for Tez. */
  private static final String FIRST_FOR_TEZ = "protobuf-java|guava-|failureaccess";

  private static final String OPENS =
      "--add-opens=java.base/java.lang=ALL-UNNAMED --add-opens=java.base/java.net=ALL-UNNAMED";

  private ClusterSettings() {}

  static Map<String, String> of(String engine) {
    Map<String, String> settings = new LinkedHashMap<>();
    // Our Hadoop client would put a placeholder in each command, which older clusters do not know.
    // This variable does the same, and Java 8 ignores it.
    settings.put("mapreduce.jvm.add-opens-as-default", "false");
    Stream.of("yarn.app.mapreduce.am", "mapreduce.map", "mapreduce.reduce")
        .forEach(process -> settings.put(process + ".env.JDK_JAVA_OPTIONS", OPENS));
    if (engine.equals("tez")) {
      // Hadoop 3 leaves these at -1, to be worked out, and Tez would ask YARN for just that.
      JobConf cluster = new JobConf();
      settings.put(
          "mapreduce.map.memory.mb", String.valueOf(cluster.getMemoryRequired(TaskType.MAP)));
      settings.put(
          "mapreduce.reduce.memory.mb", String.valueOf(cluster.getMemoryRequired(TaskType.REDUCE)));
    }
    String shipped = FOR_PIG;
    if (engine.equals("tez") && ClusterSettings.class.getResource("/tez-site.xml") == null) {
      shipped = String.join("|", FOR_PIG, FOR_TEZ, FIRST_FOR_TEZ);
      settings.put("tez.ignore.lib.uris", "true");
      settings.put(
          "tez.cluster.additional.classpath.prefix",
          jars(FIRST_FOR_TEZ).map(jar -> jar.getFileName().toString()).collect(joining(":")));
      Stream.of("tez.am", "tez.task")
          .forEach(
              process ->
                  settings.put(
                      process + ".launch.cluster-default.env", "JDK_JAVA_OPTIONS=" + OPENS));
    }
    settings.put(PigOptions.JARS, jars(shipped).map(Path::toString).collect(joining(",")));
    return settings;
  }

  /** The launcher's libraries whose names start so. */
  private static Stream<Path> jars(String names) {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(Path::of)
        .filter(jar -> String.valueOf(jar.getFileName()).matches("(" + names + ").*\\.jar"))
        .sorted();
  }
}
