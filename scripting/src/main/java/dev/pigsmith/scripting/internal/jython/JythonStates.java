package dev.pigsmith.scripting.internal.jython;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.Serializable;
import java.util.IdentityHashMap;
import java.util.stream.Stream;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.util.ObjectSerializer;
import org.python.core.BaseSet;
import org.python.core.Py;
import org.python.core.PyBuiltinFunction;
import org.python.core.PyClass;
import org.python.core.PyComplex;
import org.python.core.PyDictionary;
import org.python.core.PyFloat;
import org.python.core.PyFunction;
import org.python.core.PyInstance;
import org.python.core.PyInteger;
import org.python.core.PyJavaType;
import org.python.core.PyList;
import org.python.core.PyLong;
import org.python.core.PyNone;
import org.python.core.PyObject;
import org.python.core.PySequence;
import org.python.core.PyString;
import org.python.core.PyStringMap;
import org.python.core.PyTuple;
import org.python.core.PyType;
import org.python.core.Slotted;
import org.python.core.ThreadState;
import org.python.modules._collections.PyDeque;
import org.python.modules.sre.PatternObject;

/** Calls pig_states.py, and tells Jython's pickle about the values that it would get wrong. */
final class JythonStates {
  private static final char UNTYPED = 'u';
  private static final char JAVA = 'j';

  /** Pickle takes other built-in objects too, such as files, and restores them empty. */
  private static final ClassValue<Boolean> IS_PICKLED =
      new ClassValue<Boolean>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return Stream.of(
                  PyNone.class,
                  PyInteger.class,
                  PyLong.class,
                  PyFloat.class,
                  PyComplex.class,
                  PySequence.class,
                  BaseSet.class,
                  PyDictionary.class,
                  PyStringMap.class,
                  PyDeque.class,
                  PatternObject.class,
                  PyInstance.class,
                  Slotted.class,
                  PyClass.class,
                  PyType.class,
                  PyFunction.class,
                  PyBuiltinFunction.class)
              .anyMatch(each -> each.isAssignableFrom(type));
        }
      };

  /** Pickle forgets a deque's maxlen. This pairs the deques of one state with their stand-ins. */
  private final IdentityHashMap<PyObject, PyObject> deques = new IdentityHashMap<>();

  private final ThreadState state;
  private final PyObject support;
  private final PyObject scope;
  private final PyObject dumps;
  private final PyObject loads;

  /**
   * Finds the functions for states. {@code support} is the scope of jython_support.py, and {@code
   * scope} that of pig_states.py.
   */
  JythonStates(ThreadState state, PyObject support, PyObject scope) {
    this.state = state;
    this.support = support;
    this.scope = scope;
    PyObject pair =
        support
            .__finditem__("pickling")
            .__call__(
                state,
                new PyObject() {
                  @Override
                  public PyObject __call__(PyObject value) {
                    return persistentId(value);
                  }
                },
                new PyObject() {
                  @Override
                  public PyObject __call__(PyObject id) {
                    return persistentLoad(id);
                  }
                });
    dumps = pair.__getitem__(0);
    loads = pair.__getitem__(1);
  }

  /** A class would call its __init__ on the thread's own state, which has another sys. */
  PyObject start(PyObject type, PyObject scalars) {
    return support.__finditem__("call").__call__(state, type, scalars);
  }

  PyObject merge(PyObject into, PyObject other) {
    return scope.__finditem__("merge").__call__(state, into, other);
  }

  byte[] save(PyObject object, PyObject scalars) {
    deques.clear();
    return ((PyString) scope.__finditem__("save").__call__(state, object, scalars, dumps))
        .toBytes();
  }

  PyObject restore(byte[] saved, PyObject scalars) {
    deques.clear();
    PyString bytes = new PyString(new String(saved, ISO_8859_1));
    return scope.__finditem__("restore").__call__(state, bytes, scalars, loads);
  }

  /** None for a value that pickle saves by itself. */
  private PyObject persistentId(PyObject value) {
    if (value instanceof UntypedField) {
      return new PyString(UNTYPED + value.toString());
    }
    if (value instanceof PyDeque && !(value.__getattr__("maxlen") instanceof PyNone)) {
      return deques.computeIfAbsent(
          value, deque -> new PyTuple(new PyList(deque), deque.__getattr__("maxlen")));
    }
    if (value.getType() instanceof PyJavaType) {
      Object java = value.__tojava__(Object.class);
      if (DataType.isAtomic(java)) {
        try {
          return new PyString(JAVA + ObjectSerializer.serialize((Serializable) java));
        } catch (IOException e) {
          throw Py.IOError(e);
        }
      }
    } else if (IS_PICKLED.get(value.getClass())) {
      return Py.None;
    }
    throw Py.TypeError("it holds a " + value.getType().getName());
  }

  private PyObject persistentLoad(PyObject id) {
    if (id instanceof PyTuple) {
      return deques.computeIfAbsent(id, pair -> PyDeque.TYPE.__call__(((PyTuple) pair).getArray()));
    }
    String content = id.toString().substring(1);
    try {
      return id.toString().charAt(0) == UNTYPED
          ? new UntypedField(content.getBytes(ISO_8859_1))
          : Py.java2py(ObjectSerializer.deserialize(content));
    } catch (IOException e) {
      throw Py.IOError(e);
    }
  }
}
