package dev.pigsmith.test;

import dev.pigsmith.local.access.PigWording;
import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.support.KitCopies;
import dev.pigsmith.udf.support.KnownSecrets;
import dev.pigsmith.udf.support.io.FileException;
import java.util.List;
import java.util.stream.Stream;

/** A script did not parse, was refused, or failed. The message is that of the root cause. */
public final class ScriptFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  ScriptFailure(Throwable failure, List<String> inputs) {
    super(KnownSecrets.hide(rootMessage(failure, inputs)), KnownSecrets.hide(failure, List.of()));
  }

  private static boolean isOurs(Throwable cause) {
    return Stream.of(FunctionException.class, WrongCallException.class, FileException.class)
        .anyMatch(type -> KitCopies.isInstance(cause, type));
  }

  private static String rootMessage(Throwable failure, List<String> inputs) {
    Throwable cause = failure;
    while (!isOurs(cause) && cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (PigWording.MISSING_INPUT.starts(String.valueOf(cause.getMessage()))) {
      return cause.getMessage()
          + ". To give a LOAD its rows, call input() with its alias or its location."
          + (inputs.isEmpty() ? "" : " Rows were given for " + String.join(", ", inputs) + ".");
    }
    return cause.getMessage() == null ? cause.toString() : cause.getMessage();
  }
}
