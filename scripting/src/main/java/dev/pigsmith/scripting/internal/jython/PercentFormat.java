package dev.pigsmith.scripting.internal.jython;

import dev.pigsmith.udf.values.Bytes;
import org.python.core.PyDictionary;
import org.python.core.PyInstance;
import org.python.core.PyObject;
import org.python.core.PyString;
import org.python.core.PyTuple;
import org.python.core.PyType;
import org.python.core.PyUnicode;
import org.python.core.Slotted;

/**
 * A string's {@code %} and {@code format}, mended. Where a {@code str} meets a {@code unicode}, as
 * every chararray is, Python decodes the bytes. Jython takes each for a character, which garbles
 * {@code "é %s" % text}.
 */
final class PercentFormat extends PyObject {
  private static final long serialVersionUID = 1L;

  // Where the right operand's class is written in Python, Jython looks % up on the left one's type.
  static {
    PyType.fromClass(PercentFormat.class).__setattr__("__mod__", new Operator());
  }

  private final PyString format;

  private PercentFormat(PyString format) {
    this.format = format;
  }

  /** Leaves alone a number, and a subclass that may have operators of its own. */
  static PyObject ifText(PyObject value) {
    boolean isText = value instanceof PyString && !(value instanceof Slotted);
    return isText ? new PercentFormat((PyString) value) : value;
  }

  @Override
  public PyObject __mod__(PyObject values) {
    if (isLeftToJython(values)) {
      return format.__mod__(values);
    }
    if (!hasUnicode(values)) {
      PyObject formatted = format.__mod__(values);
      if (!(formatted instanceof PyUnicode)) {
        return formatted;
      }
    }
    return decoded(format).__mod__(withText(values));
  }

  /**
   * Whether there are no bytes to mend, and an object has a {@code __unicode__} that a decoded
   * format would call in place of its {@code __str__}.
   */
  private boolean isLeftToJython(PyObject values) {
    boolean hasTwoTexts = false;
    boolean hasBytes = isBytes(format);
    for (PyObject value : membersOf(values)) {
      hasTwoTexts |=
          (value instanceof Slotted || value instanceof PyInstance)
              && value.__findattr__("__unicode__") != null;
      hasBytes |= isBytes(value);
    }
    return hasTwoTexts && !hasBytes;
  }

  private static PyObject[] membersOf(PyObject values) {
    if (values instanceof PyDictionary) {
      return ((PyDictionary) values).getMap().values().toArray(new PyObject[0]);
    }
    return values instanceof PyTuple ? ((PyTuple) values).getArray() : new PyObject[] {values};
  }

  /** Reads bytes as UTF-8, or else each as a character, which is what stock Pig does with all. */
  private static PyObject decoded(PyString text) {
    return isLatin1(text) ? new PyUnicode(text.getString()) : text.__unicode__();
  }

  /** Whether the value is a {@code str} with more than ASCII in it. */
  private static boolean isBytes(PyObject value) {
    return value instanceof PyString
        && !(value instanceof PyUnicode)
        && !JythonValues.isAscii(((PyString) value).getString());
  }

  private static boolean isLatin1(PyObject value) {
    return isBytes(value) && Bytes.utf8(((PyString) value).toBytes()) == null;
  }

  private static PyObject withText(PyObject values) {
    if (values.getClass() != PyTuple.class) {
      return isLatin1(values) ? decoded((PyString) values) : values;
    }
    PyObject[] each = ((PyTuple) values).getArray().clone();
    for (int i = 0; i < each.length; i++) {
      each[i] = isLatin1(each[i]) ? decoded((PyString) each[i]) : each[i];
    }
    return new PyTuple(each, false);
  }

  private boolean hasUnicode(PyObject values) {
    if (values instanceof PyTuple) {
      for (PyObject value : ((PyTuple) values).getArray()) {
        if (value instanceof PyUnicode) {
          return true;
        }
      }
    }
    return format instanceof PyUnicode || values instanceof PyUnicode;
  }

  @Override
  public PyObject __findattr_ex__(String name) {
    return format instanceof PyUnicode ? this : format.__findattr_ex__(name);
  }

  /** The {@code format} of a {@code unicode}. */
  @Override
  public PyObject __call__(PyObject[] values, String[] keywords) {
    PyObject[] decoded = values.clone();
    for (int i = 0; i < values.length; i++) {
      decoded[i] = values[i] instanceof PyString ? decoded((PyString) values[i]) : values[i];
    }
    return format.invoke("format", decoded, keywords);
  }

  /** The method {@code __mod__}, as Python finds it on a type. */
  private static final class Operator extends PyObject {
    private static final long serialVersionUID = 1L;

    @Override
    public PyObject __get__(PyObject format, PyObject type) {
      return new PyObject() {
        @Override
        public PyObject __call__(PyObject values) {
          return format.__mod__(values);
        }
      };
    }
  }
}
