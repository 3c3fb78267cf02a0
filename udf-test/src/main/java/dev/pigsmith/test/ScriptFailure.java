package dev.pigsmith.test;

import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.io.FileException;
import dev.pigsmith.udf.spi.KitCopies;
import java.util.stream.Stream;

/** A script did not parse, was refused, or failed. The message is that of the root cause. */
public final class ScriptFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  ScriptFailure(Throwable failure) {
    super(rootMessage(failure), failure);
  }

  private static boolean isOurs(Throwable cause) {
    return Stream.of(FunctionException.class, WrongCallException.class, FileException.class)
        .anyMatch(type -> KitCopies.isInstance(cause, type));
  }

  private static String rootMessage(Throwable failure) {
    Throwable cause = failure;
    while (!isOurs(cause) && cause.getCause() != null) {
      cause = cause.getCause();
    }
    return cause.getMessage() == null ? cause.toString() : cause.getMessage();
  }
}
