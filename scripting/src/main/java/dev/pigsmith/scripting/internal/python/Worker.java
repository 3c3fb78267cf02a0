package dev.pigsmith.scripting.internal.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.scripting.internal.interpreter.PythonSources;
import dev.pigsmith.scripting.internal.interpreter.ScriptLog;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.support.gather.UnknownRowException;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.io.IOUtils;
import org.apache.pig.PigConfiguration;
import org.joda.time.DateTimeZone;

/** A Python process that runs worker.py, and the frames that pass to and from it. */
final class Worker {
  private static final byte[] GREETING = "\0pigsmith worker\0".getBytes(UTF_8);

  /** Keeps the working directory from hiding the standard library, and reads worker.py. */
  private static final String BOOTSTRAP =
      "import sys; sys.version_info < (3, 7) and sys.exit('Pigsmith needs Python 3.7 or newer.');"
          + " sys.path[:] = filter(None, sys.path);"
          + " exec(compile(sys.stdin.buffer.read(int(sys.argv.pop())), '<worker>', 'exec'))";

  private static final int SECONDS_TO_EXIT = 30;
  private static final int SECONDS_FOR_LAST_WORDS = 2;

  private final File script;
  private final ScriptLog log;
  private final Process process;
  private final DataOutputStream requests;
  private final DataInputStream replies;
  private final Thread logger;
  private final Thread killer;

  Worker(File script, String command) throws IOException {
    byte[] source = PythonSources.read("worker.py").getBytes(UTF_8);
    this.script = script;
    log = new ScriptLog(script);
    process = start(command, source.length);
    requests = new DataOutputStream(process.getOutputStream());
    replies = new DataInputStream(process.getInputStream());
    logger = new Thread(this::copyToLog, "log of " + script.getName());
    logger.setDaemon(true);
    logger.start();
    killer = new Thread(process::destroyForcibly);
    Runtime.getRuntime().addShutdownHook(killer);
    try {
      requests.write(source);
      requests.flush();
      awaitGreeting();
    } catch (IOException e) {
      throw death(e);
    }
  }

  private static Process start(String command, int sourceLength) {
    List<String> words = new ArrayList<>();
    Collections.addAll(
        words, new File(command).isFile() ? new String[] {command} : command.trim().split("\\s+"));
    Collections.addAll(words, "-B", "-c", BOOTSTRAP, Integer.toString(sourceLength));
    ProcessBuilder python = new ProcessBuilder(words);
    // Each task must give the same answers, whatever its machine.
    python.environment().put("TZ", posixName(DateTimeZone.getDefault()));
    python.environment().putIfAbsent("PYTHONHASHSEED", "0");
    python.environment().putIfAbsent("PYTHONUTF8", "1");
    try {
      return python.start();
    } catch (IOException e) {
      throw new WrongCallException(
          "Cannot start "
              + command
              + ". Install Python 3, or name its command in "
              + PigConfiguration.PIG_STREAMING_UDF_PYTHON_COMMAND
              + ".",
          e);
    }
  }

  /** POSIX counts an offset westwards. */
  private static String posixName(DateTimeZone zone) {
    return zone.isFixed()
        ? "PIG" + DateTimeZone.forOffsetMillis(-zone.getOffset(0)).getID().replace("UTC", "0")
        : zone.getID();
  }

  /** A wrapper script or a site hook may print before the worker has taken over the output. */
  private void awaitGreeting() throws IOException {
    for (int matched = 0; matched < GREETING.length; ) {
      byte next = replies.readByte();
      if (next == GREETING[matched]) {
        matched++;
      } else {
        matched = 0;
        log.write(next);
      }
    }
  }

  private void copyToLog() {
    try {
      IOUtils.copyBytes(process.getErrorStream(), log, 4096, true);
    } catch (IOException closedByKill) {
      log.close();
    }
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Waits only if the worker is more than a pipe's content behind. */
  void send(ByteBuffer frame) {
    write(frame.limit(), frame);
  }

  /** Answers a question of the worker's. */
  void answer(ByteBuffer frame) {
    write(-frame.limit(), frame);
  }

  private void write(int header, ByteBuffer frame) {
    try {
      requests.writeInt(header);
      requests.write(frame.array(), frame.arrayOffset(), frame.limit());
      requests.flush();
    } catch (IOException e) {
      throw death(e);
    }
  }

  ByteBuffer receive() {
    try {
      byte[] reply = new byte[replies.readInt()];
      replies.readFully(reply);
      return ByteBuffer.wrap(reply);
    } catch (IOException e) {
      throw death(e);
    }
  }

  /** The process may have been at work on any row that it was sent. */
  private WrongCallException death(IOException cause) {
    awaitExit(SECONDS_FOR_LAST_WORDS);
    String lastWords = log.lastWords();
    return UnknownRowException.failure(
        "the Python process of "
            + script.getName()
            + (process.isAlive()
                ? " stopped answering"
                : " ended with status " + process.exitValue())
            + (lastWords.isEmpty() ? "." : ". Its last words:\n" + lastWords),
        cause);
  }

  /** An empty frame lets the script run its exit handlers and flush its files. */
  void close(boolean hasUnreadReply) {
    try {
      requests.writeInt(0);
      requests.flush();
      if (hasUnreadReply) {
        Thread reader = new Thread(this::dropReplies, "rest of " + script.getName());
        reader.setDaemon(true);
        reader.start();
      }
    } catch (IOException alreadyDead) {
      // The call that found it so has reported that.
    }
    awaitExit(SECONDS_TO_EXIT);
  }

  private void dropReplies() {
    try {
      IOUtils.copyBytes(replies, new IOUtils.NullOutputStream(), 4096, false);
    } catch (IOException ended) {
      // That is what this waits for.
    }
  }

  private void awaitExit(int seconds) {
    try {
      process.waitFor(seconds, TimeUnit.SECONDS);
      logger.join(TimeUnit.SECONDS.toMillis(SECONDS_FOR_LAST_WORDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    process.destroyForcibly();
    try {
      Runtime.getRuntime().removeShutdownHook(killer);
    } catch (IllegalStateException shuttingDown) {
      // The hook has nothing left to do.
    }
  }
}
