package dev.pigsmith.hive.internal.runtime;

import dev.pigsmith.udf.WrongCallException;
import java.net.URI;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.pig.impl.util.JarManager;

/**
 * Checks that Hive can run here. It names Hive's classes only as text, so it loads without them.
 */
public final class HiveRuntime {
  private static final String REGISTRY = "org.apache.hadoop.hive.ql.exec.FunctionRegistry";

  /** A class from each jar that Hive's functions use. The hive-exec jar holds most of them. */
  private static final List<String> LIBRARIES =
      Arrays.asList(
          REGISTRY,
          "org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector",
          "org.apache.hadoop.hive.conf.HiveConf",
          "org.apache.hadoop.hive.common.type.HiveDecimal",
          "org.apache.hadoop.hive.shims.ShimLoader",
          "org.apache.hadoop.hive.shims.Hadoop23Shims",
          "org.apache.commons.lang.StringUtils",
          "org.threeten.extra.Months");

  private HiveRuntime() {}

  /** Throws, with the fix, unless Hive's function registry starts. */
  public static void require() {
    try {
      Class.forName(REGISTRY);
    } catch (ClassNotFoundException e) {
      throw new WrongCallException(
          "Hive's functions need Hive. Add REGISTER hive-exec-3.1.3.jar; to the script, or put"
              + " that jar last on PIG_CLASSPATH. Any hive-exec from 3.1 to 4.1 serves.",
          e);
    } catch (LinkageError e) {
      if (isJavaNetClosed()) {
        throw new WrongCallException(needsOpened("java.net"), e);
      }
      throw new WrongCallException(
          "Hive does not start. Is its jar the whole hive-exec, and not the 'core' one? " + e, e);
    }
  }

  static String needsOpened(String javaPackage) {
    return "On this Java, Hive needs the option --add-opens=java.base/"
        + javaPackage
        + "=ALL-UNNAMED. Add it to PIG_OPTS, and on a cluster to mapreduce.map.java.opts and"
        + " mapreduce.reduce.java.opts, or to tez.task.launch.cmd-opts.";
  }

  private static boolean isJavaNetClosed() {
    try {
      URI.class.getDeclaredField("string").setAccessible(true);
      return false;
    } catch (NoSuchFieldException | RuntimeException e) {
      return true;
    }
  }

  /** The jars that a task needs in order to run this function. */
  public static Set<String> jars(Class<?> function) {
    Set<String> jars = new LinkedHashSet<>();
    jars.add(JarManager.findContainingJar(function));
    for (String name : LIBRARIES) {
      try {
        jars.add(
            JarManager.findContainingJar(
                Class.forName(name, false, HiveRuntime.class.getClassLoader())));
      } catch (ClassNotFoundException e) {
        // What the client manages without, so do the tasks.
      }
    }
    jars.remove(null);
    return jars;
  }
}
