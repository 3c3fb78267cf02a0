package dev.pigsmith.acme;

import dev.pigsmith.acme.Summary.Part;
import dev.pigsmith.udf.EvalFunc;
import java.util.stream.Stream;

/** A table function on records. */
public final class Doubled extends EvalFunc {
  public Stream<Part> eval(Stream<Part> parts) {
    return parts.map(part -> new Part(2 * part.n(), part.name()));
  }
}
