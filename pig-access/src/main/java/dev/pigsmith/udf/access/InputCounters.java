package dev.pigsmith.udf.access;

import java.lang.reflect.Method;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.tools.pigstats.PigStatsUtil;
import org.jspecify.annotations.Nullable;

/** The counters by which Pig reports the records of each input of a job that has several. */
public final class InputCounters {
  private InputCounters() {}

  /** Null if Pig keeps none for this split. */
  public static @Nullable String nameFor(String location, PigSplit split) {
    return split.isMultiInputs() && !split.disableCounter()
        ? PigStatsUtil.getMultiInputsCounterName(location, indexOf(split))
        : null;
  }

  /** Which of the job's loads the split belongs to. */
  public static int indexOf(PigSplit split) {
    try {
      Method index = PigSplit.class.getDeclaredMethod("getInputIndex");
      index.setAccessible(true);
      return (Integer) index.invoke(split);
    } catch (ReflectiveOperationException e) {
      throw KnownPig.lacks("the index of a split's input", e);
    }
  }
}
