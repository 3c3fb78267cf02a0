package dev.pigsmith.cli;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.TypedFunction;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The properties with which the launcher starts Pig. */
final class Settings {
  /** Pig's tasks need these, but Pig does not ship them and Hadoop 3.4 no longer has them. */
  private static final List<String> NEEDED_IN_TASKS =
      List.of(
          TypedFunction.class.getName(),
          "org.apache.commons.lang.StringUtils",
          "org.apache.commons.collections.MapUtils",
          "org.codehaus.jackson.JsonFactory",
          "org.codehaus.jackson.map.ObjectMapper",
          "org.json.simple.JSONValue");

  private Settings() {}

  static Map<String, String> of(PigOptions options, Path scratch) throws IOException {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("pig.logfile", scratch.resolve("pig.log").toString());
    if (options.isLocal()) {
      settings.put("hadoop.tmp.dir", scratch.toString());
      settings.put("pig.temp.dir", scratch.toString());
      // Tez links each jar into this folder and then deletes whatever has the jar's name there.
      settings.put("tez.local.cache.root.folder", scratch.toString());
      settings.put("tez.local.mode.without.network", "true");
      settings.put("tez.am.tez-ui.webservice.enable", "false");
      // Pig drops warning counters when it fetches without a job, so the log counts them.
      settings.put("aggregate.warning", "false");
      return settings;
    }
    List<Path> jars = NEEDED_IN_TASKS.stream().map(Settings::jarOf).collect(toList());
    if (options.engine().equals("tez") && Settings.class.getResource("/tez-site.xml") == null) {
      // The cluster has no Tez of its own.
      settings.put("tez.ignore.lib.uris", "true");
      try (Stream<Path> libraries = Files.list(jars.get(0).getParent())) {
        libraries
            .filter(
                jar ->
                    jar.getFileName()
                        .toString()
                        .matches(
                            "(tez-|hadoop-shim|RoaringBitmap|shims-|commons-collections4|guava-|failureaccess).*"))
            .sorted()
            .forEach(jars::add);
      }
    }
    settings.put(PigOptions.JARS, jars.stream().map(Path::toString).collect(joining(",")));
    return settings;
  }

  private static Path jarOf(String className) {
    try {
      Class<?> type = Class.forName(className, false, Settings.class.getClassLoader());
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (ClassNotFoundException | URISyntaxException e) {
      throw new IllegalStateException("The launcher lacks " + className, e);
    }
  }
}
