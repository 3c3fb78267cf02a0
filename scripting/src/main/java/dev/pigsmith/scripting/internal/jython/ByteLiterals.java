package dev.pigsmith.scripting.internal.jython;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.python.antlr.PythonTree;
import org.python.antlr.ast.Attribute;
import org.python.antlr.ast.Call;
import org.python.antlr.ast.Dict;
import org.python.antlr.ast.Index;
import org.python.antlr.ast.Name;
import org.python.antlr.ast.Set;
import org.python.antlr.ast.Str;
import org.python.antlr.base.expr;
import org.python.core.Py;
import org.python.core.PyException;
import org.python.core.PyObject;
import org.python.core.PyTuple;
import org.python.core.PyUnicode;

/**
 * Refuses a literal such as {@code 'é'} as a key or a regular expression. There its UTF-8 bytes are
 * not decoded, so it would never match a chararray.
 */
final class ByteLiterals {
  private static final String KEY_METHODS = "get|has_key|setdefault|pop";

  private final String file;

  ByteLiterals(String file) {
    this.file = file;
  }

  void check(PythonTree node) {
    if (node instanceof Dict) {
      ((Dict) node).getInternalKeys().forEach(key -> refuse(key, "a key"));
    } else if (node instanceof Set) {
      ((Set) node).getInternalElts().forEach(member -> refuse(member, "a member of a set"));
    } else if (node instanceof Index) {
      refuse(((Index) node).getInternalValue(), "a key");
    } else if (node instanceof Call && ((Call) node).getInternalFunc() instanceof Attribute) {
      Attribute method = (Attribute) ((Call) node).getInternalFunc();
      List<expr> arguments = ((Call) node).getInternalArgs();
      expr owner = method.getInternalValue();
      if (owner instanceof Name && ((Name) owner).getInternalId().equals("re")) {
        arguments.forEach(argument -> refuse(argument, "an argument of re"));
      } else if (method.getInternalAttr().matches(KEY_METHODS) && !arguments.isEmpty()) {
        refuse(arguments.get(0), "a key");
      }
    }
  }

  private void refuse(@Nullable expr value, String use) {
    // The token is as written, so b'é' and '\xc3\xa9' pass: they ask for bytes.
    if (value instanceof Str
        && !(((Str) value).getInternalS() instanceof PyUnicode)
        && ((Str) value).getInternalS().toString().chars().anyMatch(c -> c > 0x7f)
        && !value.getToken().getText().matches("(?s)[bB].*|.*\\\\[x0-7].*")) {
      String problem =
          "a literal that is not ASCII is bytes, and as "
              + use
              + " it would match no text. Put u before its quotes, or b if you mean bytes";
      PyObject place =
          new PyTuple(
              Py.newUnicode(file), Py.newInteger(value.getToken().getLine()), Py.None, Py.None);
      throw new PyException(Py.SyntaxError, new PyTuple(Py.newString(problem), place));
    }
  }
}
