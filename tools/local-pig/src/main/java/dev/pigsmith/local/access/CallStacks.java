package dev.pigsmith.local.access;

import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigGenericMapBase;

/**
 * What only a stack tells of Pig and Hadoop. Each answer is "no" for a stack that is not
 * recognized.
 */
public final class CallStacks {
  private static final Pattern ENGINE =
      Pattern.compile("org\\.(apache\\.(tez|pig\\.backend)|antlr)\\..*");
  private static final int FRAMES_TO_THE_PRINTER = 2;

  private CallStacks() {}

  /** The classes that were at work when this was thrown, from the innermost on. */
  public static List<String> classesIn(Throwable thrown) {
    return Arrays.stream(thrown.getStackTrace())
        .map(StackTraceElement::getClassName)
        .collect(toList());
  }

  /** Whether a map task was at work on one row, and not in its loader, its combiner or its end. */
  public static boolean isOfOneRow(Throwable rootCause) {
    return Arrays.stream(rootCause.getStackTrace())
        .anyMatch(
            frame ->
                frame.getClassName().equals(PigGenericMapBase.class.getName())
                    && frame.getMethodName().equals("map"));
  }

  /** Whether this is the thread on which Grunt prints what {@code sh} gives. */
  public static boolean isGruntsThread(Thread thread) {
    return thread.getClass().getName().startsWith("org.apache.pig.tools.grunt.");
  }

  /** For a stream of this class: whether Pig's planner for Tez prints what it is about to throw. */
  public static boolean printsARethrownTrace(Class<?> stream) {
    return callersOf(stream).stream()
        .filter(frame -> !frame.getClassName().startsWith(Throwable.class.getName()))
        .limit(1)
        .anyMatch(frame -> frame.getClassName().endsWith(".LoaderProcessor"));
  }

  /**
   * For a stream of this class: Tez reports each task, STREAM frames whatever its command says in a
   * dozen lines, and the lexer prints what it is about to throw.
   */
  public static boolean printsChatter(Class<?> stream) {
    for (StackTraceElement frame :
        callersOf(stream).stream().limit(FRAMES_TO_THE_PRINTER).collect(toList())) {
      if (!ENGINE.matcher(frame.getClassName()).matches()) {
        return false;
      } else if (frame.getClassName().contains(".tez.")
          || frame.getMethodName().matches("writeDebug.*|emitErrorMessage")) {
        return true;
      }
    }
    return false;
  }

  private static List<StackTraceElement> callersOf(Class<?> stream) {
    return Arrays.stream(new Throwable().getStackTrace())
        .filter(
            frame ->
                !frame.getClassName().equals(CallStacks.class.getName())
                    && !frame.getClassName().startsWith(stream.getName()))
        .collect(toList());
  }
}
