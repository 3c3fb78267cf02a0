package dev.pigsmith.udf.support.gather;

import java.io.IOException;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** A function that hosts another, and knows only at run time whether that gains from many rows. */
public interface GathersRows extends HostsFunctions {
  /** Null if it gains nothing. */
  @Nullable Gathering gathering();

  /** The memory of the answers that have come and have not been awaited. */
  long unreadBytes();

  /** Starts the call that {@code eval} would make. The arguments will not change. */
  Answer start(Tuple arguments) throws IOException;
}
