package dev.pigsmith.test;

import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.WrongCallException;

/** A script did not parse, was refused, or failed. The message is that of the root cause. */
public final class ScriptFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  ScriptFailure(Throwable failure) {
    super(rootMessage(failure), failure);
  }

  private static String rootMessage(Throwable failure) {
    Throwable cause = failure;
    while (!(cause instanceof FunctionException || cause instanceof WrongCallException)
        && cause.getCause() != null) {
      cause = cause.getCause();
    }
    return cause.getMessage() == null ? cause.toString() : cause.getMessage();
  }
}
