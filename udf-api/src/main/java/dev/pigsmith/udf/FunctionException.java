package dev.pigsmith.udf;

import dev.pigsmith.udf.support.KnownSecrets;
import org.apache.pig.PigException;
import org.apache.pig.backend.executionengine.ExecException;
import org.jspecify.annotations.Nullable;

/** A function failed on some data. The message gives the function, the data and the cause. */
public final class FunctionException extends ExecException {
  private static final long serialVersionUID = 1L;

  /** Pig's code for an error in a UDF. With a code, Pig passes the message on unchanged. */
  private static final int UDF_ERROR = 2078;

  public FunctionException(String message, @Nullable Throwable cause) {
    super(KnownSecrets.hide(message), UDF_ERROR, PigException.INPUT, cause);
    setMarkedAsShowToUser(true);
  }
}
