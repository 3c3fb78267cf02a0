package dev.pigsmith.scripting.internal.javascript;

import org.mozilla.javascript.Callable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.SerializableCallable;

/**
 * Lets an array's sort take a comparator such as {@code a > b}. Pig's own Rhino sorts by it, and
 * today's takes false for a tie and leaves the array as it is.
 */
final class BooleanComparators {
  private BooleanComparators() {}

  static void allowIn(Scriptable scope) {
    Scriptable arrays = ScriptableObject.getArrayPrototype(scope);
    Callable sort = (Callable) ScriptableObject.getProperty(arrays, "sort");
    SerializableCallable lenient =
        (context, within, array, arguments) ->
            sort.call(
                context,
                within,
                array,
                arguments.length > 0 && arguments[0] instanceof Callable
                    ? new Object[] {
                      new LambdaFunction(scope, "compare", 2, numeric((Callable) arguments[0]))
                    }
                    : arguments);
    ScriptableObject.putProperty(arrays, "sort", new LambdaFunction(scope, "sort", 1, lenient));
  }

  /** False or 0 may mean "before", so the comparator is asked again the other way round. */
  private static SerializableCallable numeric(Callable comparator) {
    return (context, scope, self, pair) -> {
      Object order = comparator.call(context, scope, self, pair);
      if (Context.toNumber(order) != 0) {
        return order;
      }
      Object reversed = comparator.call(context, scope, self, new Object[] {pair[1], pair[0]});
      return Context.toNumber(reversed) > 0 ? -1 : 0;
    };
  }
}
