package dev.pigsmith.local.plan;

import dev.pigsmith.udf.access.CallExpression;
import java.io.Serializable;
import java.util.Comparator;
import java.util.Objects;
import org.apache.pig.parser.SourceLocation;

/** A position in a script. The file is empty for statements on the command line or in the shell. */
public record Place(String file, int line, int column) implements Comparable<Place>, Serializable {
  private static final Comparator<Place> ORDER =
      Comparator.comparing(Place::file).thenComparing(Place::line).thenComparing(Place::column);

  public static Place of(SourceLocation at) {
    return new Place(Objects.toString(at.file(), ""), at.line(), at.offset());
  }

  /** A call that Pig adds, as for SAMPLE or ASSERT, has the place of its statement. */
  public static Place of(CallExpression call) {
    Place own = of(call.expression().getLocation());
    return own.isKnown() ? own : of(call.statement().getLocation());
  }

  public boolean isKnown() {
    return line > 0;
  }

  @Override
  public int compareTo(Place other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return (file.isEmpty() ? "" : file + ", ") + "line " + line;
  }
}
