package dev.pigsmith.scripting.internal.jython;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pigsmith.scripting.internal.interpreter.UntypedResult;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;
import org.python.core.JyAttribute;
import org.python.core.Py;
import org.python.core.PyArray;
import org.python.core.PyBoolean;
import org.python.core.PyByteArray;
import org.python.core.PyDictionary;
import org.python.core.PyFloat;
import org.python.core.PyInteger;
import org.python.core.PyJavaType;
import org.python.core.PyList;
import org.python.core.PyLong;
import org.python.core.PyNone;
import org.python.core.PyObject;
import org.python.core.PyString;
import org.python.core.PyTuple;
import org.python.core.PyUnicode;
import org.python.core.ThreadState;

/** Turns Pig's values into Jython's, and Jython's into plain ones. */
final class JythonValues {
  private final ThreadState state;
  private final PyObject support;
  private final Map<String, PyObject> makers = new HashMap<>();

  /** Prepares the conversions. {@code support} is the scope of jython_support.py. */
  JythonValues(ThreadState state, PyObject support) {
    this.state = state;
    this.support = support;
    support.__setitem__(
        "from_java",
        new PyObject() {
          @Override
          public PyObject __call__(ThreadState unused, PyObject value) {
            return toPython(value.__tojava__(Object.class));
          }
        });
  }

  PyObject toPython(@Nullable Object value) {
    if (value instanceof String) {
      return new PyUnicode((String) value);
    }
    if (value instanceof Integer) {
      return Py.newInteger((int) (Integer) value);
    }
    if (value instanceof Double) {
      return new PyFloat((Double) value);
    }
    return value == null ? Py.None : rarerToPython(value);
  }

  PyObject[] allToPython(Tuple tuple) {
    List<Object> fields = tuple.getAll();
    PyObject[] values = new PyObject[fields.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = toPython(fields.get(i));
    }
    return values;
  }

  PyObject call(PyObject function, Tuple arguments) throws IOException {
    switch (arguments.size()) {
      case 1:
        return function.__call__(state, toPython(arguments.get(0)));
      case 2:
        return function.__call__(state, toPython(arguments.get(0)), toPython(arguments.get(1)));
      default:
        return function.__call__(state, allToPython(arguments));
    }
  }

  private PyObject rarerToPython(Object value) {
    if (value instanceof Long) {
      return new PyLong((long) (Long) value);
    }
    if (value instanceof DataByteArray) {
      return new UntypedField(((DataByteArray) value).get());
    }
    if (value instanceof Tuple) {
      return new PyTuple(allToPython((Tuple) value), false);
    }
    if (value instanceof DataBag) {
      PyList rows = new PyList();
      Values.rows((DataBag) value).forEach(row -> rows.append(toPython(row)));
      return rows;
    }
    if (value instanceof Map) {
      PyDictionary map = new PyDictionary();
      ((Map<?, ?>) value).forEach((key, each) -> map.__setitem__(toPython(key), toPython(each)));
      return map;
    }
    if (value instanceof DateTime && UntypedResult.fitsPython((DateTime) value)) {
      return make("datetime_maker", value);
    }
    return value instanceof BigDecimal ? make("decimal_maker", value) : Py.java2py(value);
  }

  private PyObject make(String maker, Object value) {
    PyObject made =
        makers
            .computeIfAbsent(maker, name -> support.__finditem__(name).__call__(state))
            .__call__(state, Py.java2py(value));
    // A Java object on the left of == compares itself with this attribute.
    JyAttribute.setAttr(made, JyAttribute.JAVA_PROXY_ATTR, value);
    return made;
  }

  @Nullable Object toPlain(PyObject value) {
    Class<?> type = value.getClass();
    if (type == PyUnicode.class) {
      return ((PyUnicode) value).getString();
    }
    if (type == PyInteger.class) {
      return ((PyInteger) value).getValue();
    }
    if (value instanceof PyFloat) {
      return ((PyFloat) value).getValue();
    }
    return value instanceof PyNone ? null : rarerToPlain(value);
  }

  private @Nullable Object rarerToPlain(PyObject value) {
    if (value instanceof UntypedField) {
      return new DataByteArray(((UntypedField) value).toBytes());
    }
    if (value instanceof PyString) {
      String text = ((PyString) value).getString();
      return value instanceof PyUnicode || isAscii(text) || !isBytes(text)
          ? text
          : new UntypedResult.TextOrBytes(text.getBytes(ISO_8859_1));
    }
    if (value instanceof PyInteger) {
      return value instanceof PyBoolean ? (Object) value.__nonzero__() : (Object) value.asInt();
    }
    if (value instanceof PyLong) {
      BigInteger number = ((PyLong) value).getValue();
      return number.bitLength() < Long.SIZE ? (Object) number.longValue() : number;
    }
    if (value instanceof PyTuple) {
      return tupleToPlain((PyTuple) value);
    }
    if (value instanceof PyList) {
      return allToPlain(((PyList) value).getArray());
    }
    if (value instanceof PyDictionary) {
      Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
      ((PyDictionary) value).getMap().forEach((key, each) -> map.put(toPlain(key), toPlain(each)));
      return map;
    }
    return foreignToPlain(value);
  }

  /** A namedtuple has its fields by name. */
  private Object tupleToPlain(PyTuple tuple) {
    List<@Nullable Object> fields = allToPlain(tuple.getArray());
    PyObject names = tuple.getClass() == PyTuple.class ? null : tuple.__findattr__("_fields");
    if (names == null) {
      return Values.tupleOf(fields);
    }
    Map<String, @Nullable Object> byName = new LinkedHashMap<>();
    names.asIterable().forEach(name -> byName.put(name.toString(), fields.get(byName.size())));
    return new UntypedResult.Members(byName, /* wasTuple= */ true);
  }

  @SuppressWarnings("ReferenceEquality") // The same object means that there is no simpler one.
  private @Nullable Object foreignToPlain(PyObject value) {
    if (value instanceof PyByteArray) {
      return new DataByteArray(value.asString().getBytes(ISO_8859_1));
    }
    if (value instanceof PyArray && ((PyArray) value).getArray() instanceof byte[]) {
      return new DataByteArray(
          Arrays.copyOf((byte[]) ((PyArray) value).getArray(), value.__len__()));
    }
    if (value.getType() instanceof PyJavaType) {
      Object java = value.__tojava__(Object.class);
      if (!(java instanceof Map) && DataType.findType(java) != DataType.ERROR) {
        return java;
      }
    }
    PyObject simpler = support.__finditem__("simplified").__call__(state, value);
    if (simpler != value) {
      return toPlain(simpler);
    }
    PyObject members = support.__finditem__("members_of").__call__(state, value);
    if (members instanceof PyNone) {
      throw UntypedResult.noPigType(value.getType().getName());
    }
    return new Generator(members);
  }

  /** Each member is made by a call on {@link #state}, so that a generator sees its own sys. */
  private final class Generator implements Iterator<@Nullable Object> {
    private final PyObject following = support.__finditem__("following");
    private final PyObject members;
    private @Nullable PyObject nextInList;

    Generator(PyObject members) {
      this.members = members;
    }

    @Override
    public boolean hasNext() {
      return fetched().__nonzero__();
    }

    @Override
    public @Nullable Object next() {
      PyObject member = fetched().__getitem__(0);
      nextInList = null;
      return toPlain(member);
    }

    private PyObject fetched() {
      nextInList = nextInList == null ? following.__call__(state, members) : nextInList;
      return nextInList;
    }
  }

  private List<@Nullable Object> allToPlain(PyObject[] values) {
    List<@Nullable Object> plain = new ArrayList<>(values.length);
    for (PyObject value : values) {
      plain.add(toPlain(value));
    }
    return plain;
  }

  static boolean isAscii(String text) {
    return isBelow(0x80, text);
  }

  /** Some of Jython's own methods put characters into a str. */
  private static boolean isBytes(String text) {
    return isBelow(0x100, text);
  }

  private static boolean isBelow(int limit, String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= limit) {
        return false;
      }
    }
    return true;
  }
}
