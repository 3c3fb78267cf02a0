package dev.pigsmith.scripting.internal.jython;

import dev.pigsmith.scripting.internal.interpreter.Interpreter;
import dev.pigsmith.scripting.internal.interpreter.OpenAggregate;
import dev.pigsmith.scripting.internal.interpreter.ScriptException;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.util.function.Function;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;
import org.python.core.PyException;
import org.python.core.PyObject;

/** A class in Jython, whose objects are the states. */
final class JythonAggregate implements OpenAggregate {
  private static final Tuple NOTHING = Values.tuple();

  private final PyObject type;
  private final JythonStates states;
  private final JythonValues values;
  private final Interpreter.Results results;
  private final Function<PyException, ScriptException> failure;

  JythonAggregate(
      PyObject type,
      JythonStates states,
      JythonValues values,
      Interpreter.Results results,
      Function<PyException, ScriptException> failure) {
    this.type = type;
    this.states = states;
    this.values = values;
    this.results = results;
    this.failure = failure;
  }

  @Override
  public State start(Tuple scalars) throws IOException {
    return run(() -> new Instance(states.start(type, values.toPython(scalars)), scalars));
  }

  @Override
  public State restore(Tuple scalars, byte[] saved) throws IOException {
    return run(() -> new Instance(states.restore(saved, values.toPython(scalars)), scalars));
  }

  private <T> T run(JythonInterpreter.Work<T> work) throws IOException {
    try {
      return work.run();
    } catch (PyException e) {
      throw failure.apply(e);
    }
  }

  private final class Instance implements State {
    private final PyObject object;
    private final PyObject add;
    private final Tuple scalars;

    Instance(PyObject object, Tuple scalars) {
      this.object = object;
      this.scalars = scalars;
      add = object.__getattr__("add");
    }

    @Override
    public void add(Tuple row) throws IOException {
      run(() -> values.call(add, row));
    }

    @Override
    public void merge(State other) throws IOException {
      run(() -> states.merge(object, ((Instance) other).object));
    }

    @Override
    public byte[] save() throws IOException {
      return run(() -> states.save(object, values.toPython(scalars)));
    }

    @Override
    public @Nullable Object result() throws IOException {
      try {
        return results.toPig(values.toPlain(values.call(object.__getattr__("result"), NOTHING)));
      } catch (PyException e) {
        throw failure.apply(e);
      }
    }
  }
}
