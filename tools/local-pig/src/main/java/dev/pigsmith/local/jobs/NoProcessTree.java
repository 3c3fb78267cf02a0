package dev.pigsmith.local.jobs;

import org.apache.hadoop.yarn.util.ResourceCalculatorProcessTree;
import org.jspecify.annotations.Nullable;

/**
 * Measures nothing. Hadoop's own starts {@code getconf}, to measure a process that is not there.
 */
public final class NoProcessTree extends ResourceCalculatorProcessTree {
  public NoProcessTree(@Nullable String root) {
    super(root);
  }

  @Override
  public void updateProcessTree() {}

  @Override
  public String getProcessTreeDump() {
    return "";
  }

  @Override
  public boolean checkPidPgrpidForMatch() {
    return true;
  }
}
