package dev.pigsmith.udf.internal;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import org.apache.pig.data.Tuple;

/** Gathers the trailing values of a row into the array that a varargs method takes. */
final class Varargs {
  private final Class<?> element;

  Varargs(Class<?> element) {
    this.element = element;
  }

  Object read(Argument[] arguments, int first, Tuple row) throws Throwable {
    Object array = Array.newInstance(element, arguments.length - first);
    for (int i = first; i < arguments.length; i++) {
      Object value = arguments[i].read(row);
      if (value == Argument.ABSENT) {
        return Argument.ABSENT;
      }
      // Array.set is a native call, too slow for the usual element types.
      if (array instanceof Object[]) {
        ((Object[]) array)[i - first] = value;
      } else if (array instanceof double[]) {
        ((double[]) array)[i - first] = (Double) requireNonNull(value);
      } else {
        Array.set(array, i - first, value);
      }
    }
    return array;
  }
}
