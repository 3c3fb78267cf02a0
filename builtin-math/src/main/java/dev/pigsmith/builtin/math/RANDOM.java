package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import java.util.Random;
import org.apache.pig.builtin.Nondeterministic;
import org.jspecify.annotations.Nullable;

@Nondeterministic
@GeneratedAlias
@Doc(
    value =
        "A random double from 0 up to, but not including, 1. With a seed in DEFINE, each call site"
            + " follows java.util.Random from that seed. Without one, a retried task repeats its"
            + " values.",
    examples = "DEFINE Seeded RANDOM('42'); Seeded() => 0.7275636800328681")
public class RANDOM extends EvalFunc {
  private final @Nullable Long seed;
  private Random random = new Random();

  public RANDOM() {
    seed = null;
  }

  public RANDOM(String seed) {
    this.seed = Long.valueOf(seed);
  }

  @Override
  protected void setUp() {
    // A retry that drew other values would send rows to other reducers, losing and doubling some.
    random = new Random(seed == null ? task().seed() : seed);
  }

  public double eval() {
    return random.nextDouble();
  }
}
