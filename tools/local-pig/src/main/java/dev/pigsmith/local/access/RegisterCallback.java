package dev.pigsmith.local.access;

import org.apache.pig.impl.PigContext;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/**
 * A thread for Pig that hears of each REGISTER. Pig has no listener for that, but it sets its
 * thread's class loader right after it adds a jar, before anything is loaded from it.
 */
public abstract class RegisterCallback extends Thread {
  private boolean isNotifying;

  protected RegisterCallback(Runnable pig, String name) {
    super(pig, name);
  }

  /** The script may have a new jar. This may replace Pig's class loader. */
  protected abstract void afterRegister(PigContext pig);

  @Override
  public final void setContextClassLoader(@Nullable ClassLoader next) {
    ScriptState script = next == PigContext.getClassLoader() ? ScriptState.get() : null;
    if (script == null || script.getPigContext() == null || isNotifying) {
      super.setContextClassLoader(next);
      return;
    }
    isNotifying = true;
    try {
      afterRegister(script.getPigContext());
    } finally {
      isNotifying = false;
      super.setContextClassLoader(PigContext.getClassLoader());
    }
  }
}
