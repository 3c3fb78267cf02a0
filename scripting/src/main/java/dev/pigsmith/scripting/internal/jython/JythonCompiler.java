package dev.pigsmith.scripting.internal.jython;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Arrays;
import org.python.antlr.PythonTree;
import org.python.antlr.Visitor;
import org.python.antlr.ast.Assign;
import org.python.antlr.ast.Attribute;
import org.python.antlr.ast.AugAssign;
import org.python.antlr.ast.BinOp;
import org.python.antlr.ast.Call;
import org.python.antlr.ast.Index;
import org.python.antlr.ast.Name;
import org.python.antlr.ast.Subscript;
import org.python.antlr.ast.expr_contextType;
import org.python.antlr.ast.operatorType;
import org.python.antlr.base.expr;
import org.python.antlr.base.mod;
import org.python.core.AstList;
import org.python.core.CompileMode;
import org.python.core.CompilerFlags;
import org.python.core.ParserFacade;
import org.python.core.Py;
import org.python.core.PyCode;
import org.python.core.PyObject;
import org.python.core.ThreadState;

/**
 * Compiles a user's file, as UTF-8 unless it says otherwise, so that it uses {@link PercentFormat}.
 */
final class JythonCompiler extends Visitor {
  private static final String AS_FORMAT = "__as_format__";

  private static final String IN_PLACE = "__format_in_place__";
  private static final String MEMBERS = "__members_as_formats__";

  private final ByteLiterals literals;

  private JythonCompiler(File file) {
    literals = new ByteLiterals(file.getPath());
  }

  /** Adds what the compiled code calls. */
  static void install(PyObject builtins) {
    builtins.__setitem__(
        AS_FORMAT,
        new PyObject() {
          @Override
          public PyObject __call__(ThreadState state, PyObject value) {
            return PercentFormat.ifText(value);
          }
        });
    builtins.__setitem__(
        IN_PLACE,
        new PyObject() {
          @Override
          public PyObject __call__(ThreadState state, PyObject left, PyObject right) {
            return PercentFormat.ifText(left)._imod(right);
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
      new JythonCompiler(file).visit(tree);
    } catch (Exception e) {
      throw Py.JavaError(e);
    }
    return Py.compile_flags(tree, file.getPath(), CompileMode.exec, flags);
  }

  @Override
  public void traverse(PythonTree node) throws Exception {
    literals.check(node);
    super.traverse(node);
    for (String field : new String[] {"body", "orelse", "finalbody"}) {
      PyObject block = node.__findattr__(field);
      for (int i = 0; block instanceof AstList && i < block.__len__(); i++) {
        Object statement = ((AstList) block).get(i);
        if (statement instanceof AugAssign
            && ((AugAssign) statement).getInternalOp() == operatorType.Mod) {
          block.__setitem__(i, formatInPlace((AugAssign) statement));
        }
      }
    }
  }

  /**
   * Turns {@code a %= b} into {@code a = __format_in_place__(a, b)}. In {@code x.a %= b} and {@code
   * x[i] %= b}, which must find x only once, a stand-in takes the place of x.
   */
  private static PyObject formatInPlace(AugAssign statement) {
    expr target = statement.getInternalTarget();
    if (target instanceof Name) {
      String name = ((Name) target).getInternalId();
      expr value =
          call(
              IN_PLACE,
              new Name(target, name, expr_contextType.Load),
              statement.getInternalValue());
      return new Assign(
          statement, singletonList(new Name(target, name, expr_contextType.Store)), value);
    }
    if (target instanceof Attribute) {
      ((Attribute) target).setValue(call(MEMBERS, ((Attribute) target).getInternalValue()));
    } else if (((Subscript) target).getInternalSlice() instanceof Index) {
      ((Subscript) target).setValue(call(MEMBERS, ((Subscript) target).getInternalValue()));
    }
    return statement;
  }

  /** Turns {@code a % b} into {@code __as_format__(a) % b}. */
  @Override
  public Object visitBinOp(BinOp operation) throws Exception {
    traverse(operation);
    if (operation.getInternalOp() == operatorType.Mod) {
      operation.setLeft(call(AS_FORMAT, operation.getInternalLeft()));
    }
    return operation;
  }

  /** Turns {@code a.format} into {@code __as_format__(a).format}. */
  @Override
  public Object visitAttribute(Attribute attribute) throws Exception {
    traverse(attribute);
    if (attribute.getInternalAttr().equals("format")) {
      attribute.setValue(call(AS_FORMAT, attribute.getInternalValue()));
    }
    return attribute;
  }

  private static expr call(String builtin, expr... arguments) {
    Name function = new Name(arguments[0], builtin, expr_contextType.Load);
    return new Call(arguments[0], function, Arrays.asList(arguments), emptyList(), null, null);
  }
}
