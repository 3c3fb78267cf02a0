package dev.pigsmith.scripting.internal.jython;

import dev.pigsmith.scripting.internal.interpreter.Arity;
import dev.pigsmith.scripting.internal.interpreter.Declaration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.python.core.PyBaseCode;
import org.python.core.PyClass;
import org.python.core.PyFunction;
import org.python.core.PyJavaType;
import org.python.core.PyMethod;
import org.python.core.PyObject;
import org.python.core.PyType;

/** Finds the functions and aggregates in a file's scope. */
final class JythonDeclarations {
  static final List<String> DECORATORS =
      Arrays.asList("outputSchema", "outputSchemaFunction", "schemaFunction");

  private JythonDeclarations() {}

  static List<Declaration> in(PyObject scope) {
    List<Declaration> declarations = new ArrayList<>();
    for (PyObject key : scope.invoke("keys").asIterable()) {
      String name = key.toString();
      PyObject value = scope.__finditem__(key);
      if (name.startsWith("__") || DECORATORS.contains(name)) {
        continue;
      }
      if (value instanceof PyFunction && value.__findattr__("schemaFunction") == null) {
        PyFunction function = (PyFunction) value;
        declarations.add(
            declaration(name, value, ignoresArguments(function) ? Arity.ANY : arity(function)));
      } else if (value instanceof PyClass
          || (value instanceof PyType && !(value instanceof PyJavaType))) {
        Declaration declared = declaration(name, value, arity(value, "__init__", Arity.NONE));
        if (declared.setAggregate(
            arity(value, "add", Arity.ANY), method -> value.__findattr__(method) != null)) {
          declarations.add(declared);
        }
      }
    }
    return declarations;
  }

  private static Declaration declaration(String name, PyObject owner, Arity arguments) {
    return new Declaration(
        name, arguments, declared(owner, "outputSchema"), declared(owner, "outputSchemaFunction"));
  }

  /** An aggregate's decorator may be on its class or on its result. */
  private static @Nullable String declared(PyObject owner, String decorator) {
    PyObject value = owner.__findattr__(decorator);
    PyObject result = owner.__findattr__("result");
    return Objects.toString(
        value == null && result != null ? result.__findattr__(decorator) : value, null);
  }

  private static Arity arity(PyObject type, String name, Arity ofBuiltIn) {
    PyObject method = type.__findattr__(name);
    PyObject function = method instanceof PyMethod ? method.__findattr__("im_func") : null;
    return function instanceof PyFunction ? arity((PyFunction) function).withoutFirst() : ofBuiltIn;
  }

  private static Arity arity(PyFunction function) {
    PyBaseCode code = (PyBaseCode) function.__code__;
    int optional = function.__defaults__ == null ? 0 : function.__defaults__.length;
    return new Arity(
        code.co_argcount - optional, code.varargs ? Arity.UNLIMITED : code.co_argcount);
  }

  /** Pig's own engine lets a function without parameters be given any, and scripts rely on it. */
  static boolean ignoresArguments(PyFunction function) {
    return arity(function).isNone();
  }
}
