package dev.pigsmith.local.jars;

import dev.pigsmith.local.access.RegisterCallback;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.apache.pig.impl.PigContext;

/** The thread that runs Pig, and hands each REGISTERed jar to {@link RegisteredJars}. */
public final class RegisteringThread extends RegisterCallback {
  private final RegisteredJars loader = new RegisteredJars();

  /** For each jar, the one that is used in its place, which may be itself. */
  private final Map<String, URL> used = new HashMap<>();

  private RegisteringThread(Runnable pig) {
    super(pig, "main");
  }

  /** Ends the process with the status that the work returns. */
  public static void runAndExit(IntSupplier work) throws InterruptedException {
    Thread.setDefaultUncaughtExceptionHandler(RegisteringThread::endOnError);
    Thread pig = new RegisteringThread(() -> System.exit(work.getAsInt()));
    pig.start();
    pig.join();
    // Only an uncaught exception gets here.
    System.exit(1);
  }

  /** Pig and Hadoop would wait for ever for a thread that has died. */
  private static void endOnError(Thread thread, Throwable thrown) {
    if (!(thrown instanceof Error)) {
      System.err.print("Exception in thread \"" + thread.getName() + "\" ");
      thrown.printStackTrace();
      return;
    }
    try {
      System.err.println("pigsmith: the thread '" + thread.getName() + "' died of " + thrown);
    } finally {
      // The thread may be one that a shutdown hook waits for, or be such a hook itself.
      new Thread(() -> System.exit(1)).start();
    }
  }

  @Override
  protected void afterRegister(PigContext pig) {
    // Pig replaces its class loader as it starts.
    if (PigContext.getClassLoader().getParent() != loader) {
      PigContext.setClassLoader(loader);
    }

    for (URL jar : List.copyOf(pig.extraJars)) {
      try {
        adopt(jar, pig);
      } catch (IOException e) {
        throw new UncheckedIOException("Cannot REGISTER " + jar.getPath() + ": " + e, e);
      }
    }
  }

  private void adopt(URL jar, PigContext pig) throws IOException {
    URL replacement = used.get(jar.toString());
    if (replacement == null) {
      replacement = OwnKit.relocatedIn(jar);
      used.put(jar.toString(), replacement);
      loader.add(replacement);
    }
    if (!replacement.toString().equals(jar.toString())) {
      // Pig ships what is in this list, so a cluster's tasks get the same classes.
      pig.extraJars.remove(jar);
      pig.addJar(replacement, jar.toString());
    }
  }
}
