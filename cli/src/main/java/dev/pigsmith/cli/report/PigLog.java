package dev.pigsmith.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.cli.terminal.Terminal;
import dev.pigsmith.local.access.PigWording;
import dev.pigsmith.local.jobs.LocalFailures;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.host.Catalog;
import dev.pigsmith.udf.support.Messages;
import dev.pigsmith.udf.support.commit.TableCommitter;
import dev.pigsmith.udf.support.task.TaskCounters;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.spi.LoggingEvent;
import org.apache.pig.impl.PigContext;
import org.jspecify.annotations.Nullable;

/** Reads Pig's log for warnings and for the failures that its exceptions leave out. */
public final class PigLog extends LocalFailures.Log implements AutoCloseable {

  private static final int LONGEST_EXAMPLE = 160;

  private final Terminal terminal;
  private final boolean verbose;
  private final Map<String, Long> counts = new TreeMap<>();
  private final Map<String, String> examples = new HashMap<>();

  private final Map<String, Long> counters = new TreeMap<>();
  private final List<String> changes = new ArrayList<>();
  private final Set<String> changedTables = new HashSet<>();
  private final Map<String, Optional<String>> functionsByLog = new HashMap<>();
  private @Nullable Throwable lastError;

  public PigLog(Terminal terminal, boolean verbose) {
    this.terminal = terminal;
    this.verbose = verbose;
    setLayout(new PatternLayout("%d{HH:mm:ss} %-5p %c{1} - %m%n"));
    Logger.getRootLogger().removeAllAppenders();
    Logger.getRootLogger().setLevel(verbose ? Level.INFO : Level.WARN);
    Logger.getLogger("org.apache.pig").setLevel(null);
    Logger.getLogger(TaskCounters.LOG).setLevel(Level.INFO);
    Logger.getLogger(TableCommitter.LOG).setLevel(Level.INFO);
    Logger.getRootLogger().addAppender(this);
    LocalFailures.forget();
  }

  @Override
  protected void append(LoggingEvent event) {
    if (verbose) {
      terminal.err().print(layout.format(event));
      if (event.getThrowableInformation() != null) {
        event.getThrowableInformation().getThrowable().printStackTrace(terminal.err());
      }
    }
    String message = String.valueOf(event.getRenderedMessage());
    if (event.getLevel().isGreaterOrEqual(Level.WARN)) {
      functionsByLog
          .computeIfAbsent(event.getLoggerName(), PigLog::usersFunction)
          .ifPresent(name -> warned(name, message, message, 1));
    }
    super.append(event);
  }

  /** The log that a function inherits from Pig has the name of its class. */
  private static Optional<String> usersFunction(String log) {
    try {
      return log.startsWith("org.apache.") || log.startsWith("dev.pigsmith.")
          ? Optional.empty()
          : Optional.of(Class.forName(log, false, PigContext.getClassLoader()))
              .filter(Catalog::isFunction)
              .map(Class::getSimpleName);
    } catch (ClassNotFoundException | LinkageError noClass) {
      return Optional.empty();
    }
  }

  @Override
  protected synchronized void counted(String name, long amount) {
    counters.merge(name, amount, Long::sum);
  }

  @Override
  protected synchronized void changed(String location, String sentence) {
    changes.add(sentence + " in " + location);
    changedTables.add(location);
  }

  synchronized boolean hasChanged(String location) {
    return changedTables.contains(location);
  }

  /** A new batch is about to store into the location, whatever an earlier one has done to it. */
  synchronized void expectChange(String location) {
    changedTables.remove(location);
  }

  /** A line for what has been added to each table, and one for what has been replaced. */
  synchronized List<String> changes() {
    return List.copyOf(changes);
  }

  /** A line for each of the counters that functions keep. */
  synchronized List<String> counters() {
    return counters.entrySet().stream()
        .map(each -> String.format(Locale.ROOT, "Counter: %s, %,d", each.getKey(), each.getValue()))
        .toList();
  }

  @Override
  protected void warned(String kind, String text, String entry, long times) {
    count(kind, times);
    examples.computeIfAbsent(kind, unused -> readable(text));
  }

  @Override
  protected void otherError(Throwable error) {
    lastError = error;
  }

  synchronized void count(String kind, long times) {
    counts.merge(kind, times, Long::sum);
  }

  /** A line for each kind of warning. */
  synchronized List<String> warnings(boolean showsExamples) {
    List<String> lines = new ArrayList<>();
    counts.forEach(
        (kind, times) ->
            lines.add(
                "Warning: "
                    + kind
                    + ", "
                    + Messages.count(times, "time")
                    + (showsExamples && examples.containsKey(kind)
                        ? ". Example: " + examples.get(kind)
                        : "")));
    return lines;
  }

  synchronized @Nullable Throwable lastError() {
    return lastError;
  }

  synchronized void forget() {
    counts.clear();
    counters.clear();
    changes.clear();
    examples.clear();
    LocalFailures.forget();
    lastError = null;
  }

  /** Pig's casts show a value as a list of byte codes. */
  private static String readable(String message) {
    String text = message.lines().findFirst().orElse("");
    Optional<MatchResult> codes = PigWording.DISCARDED_BYTES.in(text);
    if (codes.isPresent()) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      Arrays.stream(codes.get().group(1).split(", ", -1))
          .mapToInt(Integer::parseInt)
          .forEach(bytes::write);
      text =
          text.substring(0, codes.get().start(1) - 1)
              + ValueText.of(bytes.toString(UTF_8))
              + text.substring(codes.get().end());
    }
    text = PigWording.DISCARDED_VALUE.in(text).map(found -> found.group(1)).orElse(text);
    return text.length() > LONGEST_EXAMPLE ? text.substring(0, LONGEST_EXAMPLE) + "..." : text;
  }

  @Override
  public void close() {
    closed = true; // Or log4j would close it again when it is finalized.
    Logger.getRootLogger().setLevel(Level.OFF);
    Logger.getRootLogger().removeAppender(this);
  }
}
