package dev.pigsmith.scripting.internal.jython;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.Objects.requireNonNull;

import dev.pigsmith.scripting.internal.interpreter.CompiledFiles;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.python.antlr.PythonTree;
import org.python.antlr.Visitor;
import org.python.antlr.ast.Assign;
import org.python.antlr.ast.Attribute;
import org.python.antlr.ast.AugAssign;
import org.python.antlr.ast.BinOp;
import org.python.antlr.ast.Call;
import org.python.antlr.ast.Index;
import org.python.antlr.ast.Name;
import org.python.antlr.ast.Str;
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
import org.python.core.PyString;
import org.python.core.PyUnicode;
import org.python.core.ThreadState;

/**
 * Compiles a user's file, as UTF-8 unless it says otherwise, so that it uses {@link PercentFormat}
 * and {@link AsciiText}.
 */
final class JythonCompiler extends Visitor {
  private static final String AS_FORMAT = "__as_format__";

  private static final String IN_PLACE = "__format_in_place__";
  private static final String MEMBERS = "__members_as_formats__";

  /** Starts the name under which a literal is a built-in. No script can write such a name. */
  private static final String LITERAL = "literal ";

  /** The fields of expressions in which a literal may meet a chararray. */
  private static final String[] OPERANDS = {"left", "right", "comparators", "args", "elts", "keys"};

  private static final CompiledFiles<JythonCompiler> COMPILED = new CompiledFiles<>();

  private final ByteLiterals literals;
  private final KeyClasses keys = new KeyClasses();
  private final Map<String, AsciiText> texts = new HashMap<>();
  private @Nullable PyCode code;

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

  /**
   * Returns a file's code, and gives the current interpreter the literals that it needs. What the
   * file says of its keys is added to {@code keysOfScript}.
   */
  static PyCode compile(File file, KeyClasses keysOfScript) throws IOException {
    JythonCompiler compiled = COMPILED.get(file, source -> compile(file, source));
    compiled.texts.forEach(Py.getSystemState().getBuiltins()::__setitem__);
    keysOfScript.addAll(compiled.keys);
    return requireNonNull(compiled.code);
  }

  private static JythonCompiler compile(File file, byte[] source) throws IOException {
    CompilerFlags flags = new CompilerFlags();
    flags.encoding = "utf-8";
    mod tree =
        ParserFacade.parse(
            new ByteArrayInputStream(source), CompileMode.exec, file.getPath(), flags);
    JythonCompiler compiler = new JythonCompiler(file);
    try {
      compiler.visit(tree);
    } catch (Exception e) {
      throw Py.JavaError(e);
    }
    compiler.code = Py.compile_flags(tree, file.getPath(), CompileMode.exec, flags);
    return compiler;
  }

  @Override
  public void traverse(PythonTree node) throws Exception {
    literals.check(node);
    keys.note(node);
    super.traverse(node);
    if (node instanceof expr) {
      nameLiterals(node);
    }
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

  /** Puts a name in the place of each operand that is a {@code str} literal in ASCII. */
  private void nameLiterals(PythonTree node) {
    for (String field : OPERANDS) {
      PyObject operands = node.__findattr__(field);
      if (operands instanceof Str) {
        node.__setattr__(field, named((Str) operands));
      }
      for (int i = 0; operands instanceof AstList && i < operands.__len__(); i++) {
        Object operand = ((AstList) operands).get(i);
        if (operand instanceof Str) {
          operands.__setitem__(i, named((Str) operand));
        }
      }
    }
  }

  private expr named(Str literal) {
    PyString value = (PyString) literal.getInternalS();
    if (value instanceof PyUnicode || !JythonValues.isAscii(value.getString())) {
      return literal;
    }
    String name = (LITERAL + value.getString()).intern();
    texts.put(name, new AsciiText(value.getString()));
    return new Name(literal, name, expr_contextType.Load);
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
