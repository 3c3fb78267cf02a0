package dev.pigsmith.scripting.internal.jython;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.jspecify.annotations.Nullable;
import org.python.core.Py;
import org.python.core.PyObject;
import org.python.core.PyString;

/** A bytearray: a {@code str} that also has the methods of the array that Pig's engine passes. */
final class UntypedField extends PyString {
  private static final long serialVersionUID = 1L;

  UntypedField(byte[] bytes) {
    super(TYPE, new String(bytes, ISO_8859_1));
  }

  @Override
  public @Nullable PyObject __findattr_ex__(String name) {
    PyObject own = super.__findattr_ex__(name);
    return own != null || name.startsWith("_") ? own : Py.java2py(toBytes()).__findattr_ex__(name);
  }

  @Override
  public Object __tojava__(Class<?> type) {
    return type == byte[].class ? toBytes() : super.__tojava__(type);
  }
}
