import dev.pigsmith.udf.Async;
import dev.pigsmith.udf.EvalFunc;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;

public final class Later extends EvalFunc {
  private static final ForkJoinPool THREADS = new ForkJoinPool(3);

  @Async(inFlight = 3)
  public CompletableFuture<Integer> eval(int n) {
    return CompletableFuture.supplyAsync(() -> n, THREADS);
  }
}
