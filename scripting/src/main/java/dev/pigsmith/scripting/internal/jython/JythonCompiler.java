package dev.pigsmith.scripting.internal.jython;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import org.python.antlr.Visitor;
import org.python.antlr.ast.Attribute;
import org.python.antlr.ast.BinOp;
import org.python.antlr.ast.Call;
import org.python.antlr.ast.Name;
import org.python.antlr.ast.expr_contextType;
import org.python.antlr.ast.operatorType;
import org.python.antlr.base.expr;
import org.python.antlr.base.mod;
import org.python.core.CompileMode;
import org.python.core.CompilerFlags;
import org.python.core.ParserFacade;
import org.python.core.Py;
import org.python.core.PyCode;
import org.python.core.PyObject;
import org.python.core.ThreadState;

/**
 * Compiles a user's file, as UTF-8 unless it says otherwise, so that it uses {@link TextFormat}.
 */
final class JythonCompiler extends Visitor {
  private static final String AS_FORMAT = "__as_format__";

  private JythonCompiler() {}

  /** Adds what the compiled code calls. */
  static void install(PyObject builtins) {
    builtins.__setitem__(
        AS_FORMAT,
        new PyObject() {
          @Override
          public PyObject __call__(ThreadState state, PyObject value) {
            return TextFormat.ifText(value);
          }
        });
  }

  static PyCode compile(File file) throws IOException {
    CompilerFlags flags = new CompilerFlags();
    flags.encoding = "utf-8";
    mod tree;
    try (InputStream source = Files.newInputStream(file.toPath())) {
      tree = ParserFacade.parse(source, CompileMode.exec, file.getPath(), flags);
    }
    try {
      new JythonCompiler().visit(tree);
    } catch (Exception e) {
      throw Py.JavaError(e);
    }
    return Py.compile_flags(tree, file.getPath(), CompileMode.exec, flags);
  }

  /** Turns {@code a % b} into {@code __as_format__(a) % b}. */
  @Override
  public Object visitBinOp(BinOp operation) throws Exception {
    traverse(operation);
    if (operation.getInternalOp() == operatorType.Mod) {
      operation.setLeft(asFormat(operation.getInternalLeft()));
    }
    return operation;
  }

  /** Turns {@code a.format} into {@code __as_format__(a).format}. */
  @Override
  public Object visitAttribute(Attribute attribute) throws Exception {
    traverse(attribute);
    if (attribute.getInternalAttr().equals("format")) {
      attribute.setValue(asFormat(attribute.getInternalValue()));
    }
    return attribute;
  }

  private static expr asFormat(expr value) {
    Name wrapper = new Name(value, AS_FORMAT, expr_contextType.Load);
    return new Call(value, wrapper, singletonList(value), emptyList(), null, null);
  }
}
