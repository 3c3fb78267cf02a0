package dev.pigsmith.udf.support.gather;

import dev.pigsmith.udf.WrongCallException;
import org.jspecify.annotations.Nullable;

/**
 * Marks a failure that may belong to any row, or to none, such as the death of a process that had
 * many. The kit's message then does not name the row at which the failure came to light.
 */
public final class UnknownRowException extends Exception {
  private static final long serialVersionUID = 1L;

  private UnknownRowException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** Such a failure, which Try does not catch. */
  public static WrongCallException failure(String message, @Nullable Throwable cause) {
    return new WrongCallException(message, new UnknownRowException(message, cause));
  }

  public static boolean marks(Throwable failure) {
    return failure.getCause() instanceof UnknownRowException;
  }
}
