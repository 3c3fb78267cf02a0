package dev.pigsmith.udf.access;

import java.util.Properties;
import org.apache.pig.PigConfiguration;
import org.apache.pig.impl.util.UDFContext;

/**
 * Changes one of a script's settings for the plan that Pig is compiling, and puts it back
 * afterwards.
 */
public final class PlanSettings {
  /** Stands before the name of a setting that has been turned off, whose earlier value it keeps. */
  private static final String EARLIER = "pigsmith.earlier.";

  private PlanSettings() {}

  /** Turns off one of Pig's optimizers, all of which are on by default. */
  public static void turnOff(Properties script, String optimizer) {
    restoreAfterEarlierPlan(script);
    script.putIfAbsent(EARLIER + optimizer, script.getProperty(optimizer, "true"));
    script.setProperty(optimizer, "false");
    ofThisPlan().setProperty(EARLIER, "");
  }

  /** Puts back each setting that has been turned off. */
  public static void restore(Properties script) {
    for (String name : script.stringPropertyNames()) {
      if (name.startsWith(EARLIER)) {
        script.replace(name.substring(EARLIER.length()), "false", script.remove(name));
      }
    }
  }

  /**
   * Puts back what an earlier plan has left, as one on Spark does, whose end Pig does not announce.
   */
  public static void restoreAfterEarlierPlan(Properties script) {
    if (ofThisPlan().isEmpty()) {
      restore(script);
    }
  }

  /**
   * Pig empties these each time that it parses. All copies of the kit share them, since the class
   * is Pig's.
   */
  private static Properties ofThisPlan() {
    return UDFContext.getUDFContext().getUDFProperties(PigConfiguration.class);
  }
}
