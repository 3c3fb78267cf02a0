package dev.pigsmith.scripting.internal.jython;

import org.python.core.PyObject;
import org.python.core.PyString;
import org.python.core.PyTuple;
import org.python.core.PyUnicode;
import org.python.core.Slotted;

/**
 * A string's {@code %} and {@code format}, mended. Where a {@code str} meets a {@code unicode}, as
 * every chararray is, Python decodes the bytes. Jython takes each for a character, which garbles
 * {@code "é %s" % text}.
 */
final class PercentFormat extends PyObject {
  private static final long serialVersionUID = 1L;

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
    if (!hasUnicode(values)) {
      PyObject formatted = format.__mod__(values);
      if (!(formatted instanceof PyUnicode)) {
        return formatted;
      }
    }
    return format.__unicode__().__mod__(values);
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
      decoded[i] = values[i] instanceof PyString ? values[i].__unicode__() : values[i];
    }
    return format.invoke("format", decoded, keywords);
  }
}
