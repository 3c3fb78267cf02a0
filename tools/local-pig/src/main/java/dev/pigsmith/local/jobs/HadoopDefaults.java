package dev.pigsmith.local.jobs;

import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;

/** Hadoop's settings for jobs in this JVM, read from their XML once. */
public final class HadoopDefaults {
  /**
   * Two thirds of the defaults are for a cluster's servers. Pig and Hadoop copy a job's settings
   * dozens of times, which is most of what a small job costs.
   */
  private static final Pattern FOR_SERVERS =
      Pattern.compile(
          "(yarn|ha|mapreduce\\.(jobhistory|shuffle)|ipc\\.(server|\\[port_number])"
              + "|hadoop\\.(registry|zk|http|security\\.groups?)|fs\\.viewfs\\.overload)\\.");

  private static final JobConf DEFAULTS =
      select(
          read("core-default.xml", "mapred-default.xml"),
          name -> !FOR_SERVERS.matcher(name).lookingAt());
  private static final Configuration SITE =
      read("core-site.xml", "hdfs-site.xml", "mapred-site.xml", "yarn-site.xml");

  private HadoopDefaults() {}

  private static Configuration read(String... resources) {
    Configuration all = new Configuration(false);
    Stream.of(resources).forEach(all::addResource);
    return all;
  }

  private static JobConf select(Configuration from, Predicate<String> names) {
    JobConf chosen = new JobConf(false);
    for (Map.Entry<String, String> setting : from) {
      if (names.test(setting.getKey())) {
        chosen.set(setting.getKey(), setting.getValue());
      }
    }
    return chosen;
  }

  /** What Pig's local mode starts from. */
  public static JobConf forPig() {
    return new JobConf(DEFAULTS);
  }

  /** All that Pig's local mode takes from a cluster's settings. */
  public static JobConf forS3() {
    return select(SITE, name -> name.startsWith("fs.s3"));
  }

  /** A job's settings as Hadoop's tasks would find them after they had been through XML. */
  static JobConf forTasks(Configuration submitted) {
    Configuration all = new Configuration(submitted);
    for (Map.Entry<String, String> setting : submitted) {
      if (setting.getValue().isEmpty()) {
        all.unset(setting.getKey());
      }
    }
    SITE.forEach(setting -> all.setIfUnset(setting.getKey(), setting.getValue()));
    // What comes from a resource is kept in one map and not in three, so it is quicker to copy.
    JobConf job = new JobConf(false);
    job.addResource(all);
    return job;
  }
}
