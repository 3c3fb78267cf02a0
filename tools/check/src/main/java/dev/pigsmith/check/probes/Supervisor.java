package dev.pigsmith.check.probes;

import dev.pigsmith.check.inputs.Samples;
import java.util.function.Supplier;

/** Whoever runs an examination, hears what it finds, and may end it. */
public interface Supervisor {
  void fault(String text);

  /** Records the reason why something, or the whole function, was not checked. */
  void unchecked(String reason);

  /** The function has answered a call, and so there is something to check. */
  void hasAnswered();

  /** No call has been answered, though one may be once other functions have made samples. */
  void hasNotAnswered(String reason);

  /** Offers values that the function has made to the others. */
  void made(Samples samples);

  /** Comes before each piece of work, and throws {@link Stopped} if there is to be no more. */
  void beforeCall(Supplier<String> call);

  /** It is an Error so that it passes through whatever catches a function's exceptions. */
  final class Stopped extends Error {
    private static final long serialVersionUID = 1L;

    public Stopped(String reason) {
      super(reason);
    }
  }
}
