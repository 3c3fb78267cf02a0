package dev.pigsmith.udf.internal.state;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Deque;

/** A part of a state would not arrive as it left. */
final class UnserializableStateException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Deque<String> path = new ArrayDeque<>();

  UnserializableStateException(Class<?> type, String reason) {
    super("holds a " + type.getTypeName() + ", which " + reason);
  }

  /** Notes the field that the part was found in, from the innermost outwards. */
  UnserializableStateException in(Field field) {
    path.addFirst(field.getName());
    return this;
  }

  /** The whole story, with the way out. */
  String about(Class<?> state) {
    return String.format(
        "the state %s cannot travel through the shuffle, because %s %s. Add Tuple save(%1$s state)"
            + " and void restore(%1$s started, Tuple saved)",
        state.getSimpleName(),
        path.isEmpty() ? "it" : "its field " + String.join(".", path),
        getMessage());
  }
}
