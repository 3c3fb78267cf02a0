package dev.pigsmith.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** The properties with which the launcher starts Pig. */
final class Settings {
  private Settings() {}

  static Map<String, String> of(PigOptions options, Path scratch) {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("pig.logfile", scratch.resolve("pig.log").toString());
    if (options.isLocal()) {
      settings.put("hadoop.tmp.dir", scratch.toString());
      settings.put("pig.temp.dir", scratch.toString());
      // Pig drops warning counters when it fetches without a job, so the log counts them.
      settings.put("aggregate.warning", "false");
    }
    return settings;
  }
}
