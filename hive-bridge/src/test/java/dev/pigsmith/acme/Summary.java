package dev.pigsmith.acme;

import dev.pigsmith.udf.EvalFunc;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Takes and gives ordinary Java types. */
public final class Summary extends EvalFunc {
  public record Part(int n, String name) {}

  public record Place(Optional<Double> x, String label) {}

  public record Result(List<String> names, long total, double x, Instant later) {}

  public Result eval(List<Part> parts, Map<String, Long> counts, Place place, Instant seen) {
    return new Result(
        parts.stream().map(Part::name).toList(),
        counts.values().stream().mapToLong(count -> count).sum(),
        place.x().orElse(-1.0),
        seen.plusSeconds(60));
  }
}
