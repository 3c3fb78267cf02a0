package dev.pigsmith.udf;

/** The counted warnings that Pig has no kind for. */
public enum Warning {
  /** {@link Try} turned a failure into null. */
  TRY_GAVE_NULL
}
