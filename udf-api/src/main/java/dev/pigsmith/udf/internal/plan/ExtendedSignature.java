package dev.pigsmith.udf.internal.plan;

import dev.pigsmith.udf.access.InputSchemas;
import dev.pigsmith.udf.access.SparkTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.MRConfiguration;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.impl.util.Utils;

/**
 * A call's signature, with what {@link PlanAnalyzer} has added to it. The signature is the one
 * thing that Pig brings to every copy of a call, on every engine. Try passes it on to other copies
 * of the kit, so its form must not change.
 */
public final class ExtendedSignature {
  private static final Pattern FORM =
      Pattern.compile("([^#@]*+)(?:#(\\d+)/(\\d+))?(?:@([^@]++)@([^@]++))?");

  private static final ThreadLocal<Object> UNPACKED_FOR = new ThreadLocal<>();

  /** The signature that Pig gave the call. */
  public final String signature;

  /** Which of the engine's copies of the call this is, from 0. */
  public final int copy;

  public final int copies;

  private ExtendedSignature(String signature, int copy, int copies) {
    this.signature = signature;
    this.copy = copy;
    this.copies = copies;
  }

  /** Reads a function's signature, and gives the function and its thread what Pig has not. */
  public static ExtendedSignature open(org.apache.pig.EvalFunc<?> function, String extended) {
    Matcher parts = FORM.matcher(extended);
    if (!parts.matches() || parts.end(1) == extended.length()) {
      return new ExtendedSignature(extended, 0, 1);
    }
    SparkTask task = parts.group(4) == null ? null : SparkTask.current();
    if (task != null && UNPACKED_FOR.get() != task.identity) {
      UNPACKED_FOR.set(task.identity);
      unpackContext(parts.group(4), parts.group(5));
    }
    Schema input = InputSchemas.find(function, parts.group(1));
    if (input != null) {
      function.setInputSchema(input);
    }
    return parts.group(2) == null
        ? new ExtendedSignature(parts.group(1), 0, 1)
        : new ExtendedSignature(
            parts.group(1), Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)));
  }

  /** Leaves a call's schema where Pig's planner would. */
  public static void noteInput(
      org.apache.pig.EvalFunc<?> function, String signature, Schema input) {
    InputSchemas.put(function, plain(signature), input);
  }

  /** The signature as Pig gave it. */
  public static String plain(String extended) {
    return extended.split("[#@]", 2)[0];
  }

  static String ofCopy(String signature, int copy, int copies) {
    return signature + "#" + copy + "/" + copies;
  }

  /** On Spark, only a task that loads is given the UDFContext, so each call brings it along. */
  static String packContext() throws IOException {
    UDFContext context = UDFContext.getUDFContext();
    return "@"
        + context.serialize()
        + "@"
        + ObjectSerializer.serialize(context.getClientSystemProps());
  }

  private static void unpackContext(String entries, String settings) {
    UDFContext context = UDFContext.getUDFContext();
    try {
      context.deserializeForSpark(entries, settings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Configuration job = ConfigurationUtil.toConfiguration(context.getClientSystemProps());
    // By this Pig tells a task from the client.
    job.setInt(MRConfiguration.JOB_APPLICATION_ATTEMPT_ID, 0);
    context.addJobConf(job);
    Utils.setDefaultTimeZone(job);
  }
}
