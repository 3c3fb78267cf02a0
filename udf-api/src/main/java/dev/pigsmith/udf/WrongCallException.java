package dev.pigsmith.udf;

import dev.pigsmith.udf.support.KnownSecrets;

/**
 * A call cannot work whatever the data: its arguments have the wrong types, the class breaks its
 * contract, or the function cannot be set up. {@link Try} does not catch it.
 */
public final class WrongCallException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public WrongCallException(String message) {
    super(KnownSecrets.hide(String.valueOf(message)));
  }

  public WrongCallException(String message, Throwable cause) {
    super(KnownSecrets.hide(String.valueOf(message)), cause);
  }
}
