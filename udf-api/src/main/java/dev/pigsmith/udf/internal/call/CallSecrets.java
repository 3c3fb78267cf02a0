package dev.pigsmith.udf.internal.call;

import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.data.Copies;
import dev.pigsmith.udf.internal.signature.Secrets;
import dev.pigsmith.udf.support.KnownSecrets;
import dev.pigsmith.udf.support.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * The secrets that one call is given. It makes them {@link KnownSecrets}, and masks the call's own
 * words also for those that are too short to be masked everywhere.
 */
final class CallSecrets {
  private final Class<?> function;
  private final boolean takesSecrets;
  private final Set<String> lasting = ConcurrentHashMap.newKeySet();
  private List<Integer> positions = Collections.emptyList();
  private int width = -1;

  /** Most secret arguments are the same in every row, and so are made known only once. */
  private @Nullable List<?> first;

  private volatile List<?> latest = Collections.emptyList();

  CallSecrets(Class<?> function) {
    this.function = function;
    takesSecrets = Secrets.areTakenByEval(function);
  }

  void add(String secret) {
    lasting.add(secret);
    KnownSecrets.add(secret);
  }

  /** Notes a row's secret arguments, before the function can quote them. */
  void note(Tuple arguments) {
    if (!takesSecrets) {
      return;
    }
    if (width != arguments.size()) {
      width = arguments.size();
      positions = Secrets.positions(function, width);
    }
    List<@Nullable Object> values = new ArrayList<>(positions.size());
    for (int position : positions) {
      values.add(arguments.getAll().get(position));
    }
    if (values.equals(latest) && values.equals(first)) {
      return;
    }
    values.replaceAll(Copies::deep);
    latest = values;
    if (first == null) {
      first = values;
      KnownSecrets.add(values);
    } else {
      KnownSecrets.addOfRow(values);
    }
  }

  String hide(String text) {
    return KnownSecrets.hide(text, own());
  }

  /** Keeps the class of a wrong call, by which Try knows not to catch it. */
  @SuppressWarnings("ReferenceEquality") // A failure that shows nothing is returned as it is.
  Throwable hide(Throwable failure) {
    Throwable shown = KnownSecrets.hide(failure, own());
    return shown != failure && failure instanceof WrongCallException
        ? new WrongCallException(hide(String.valueOf(failure.getMessage())), shown)
        : shown;
  }

  WrongCallException wrongCall(String event, Throwable cause) {
    return new WrongCallException(event + ": " + hide(Messages.cause(cause)), hide(cause));
  }

  private List<?> own() {
    List<@Nullable Object> own = new ArrayList<>(lasting);
    own.addAll(latest);
    return own;
  }
}
