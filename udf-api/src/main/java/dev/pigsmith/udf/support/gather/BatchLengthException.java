package dev.pigsmith.udf.support.gather;

/** A function has not given one result for each row of a batch. */
public final class BatchLengthException extends Exception {
  private static final long serialVersionUID = 1L;

  BatchLengthException(String message) {
    super(message);
  }
}
