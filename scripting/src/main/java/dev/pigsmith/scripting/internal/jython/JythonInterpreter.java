package dev.pigsmith.scripting.internal.jython;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.scripting.internal.interpreter.Declaration;
import dev.pigsmith.scripting.internal.interpreter.DefinedArguments;
import dev.pigsmith.scripting.internal.interpreter.Interpreter;
import dev.pigsmith.scripting.internal.interpreter.OpenAggregate;
import dev.pigsmith.scripting.internal.interpreter.PythonSources;
import dev.pigsmith.scripting.internal.interpreter.ScriptException;
import dev.pigsmith.scripting.internal.interpreter.ScriptException.Frame;
import dev.pigsmith.scripting.internal.interpreter.ScriptLog;
import dev.pigsmith.scripting.internal.interpreter.ScriptTask;
import dev.pigsmith.scripting.internal.interpreter.UntypedResult;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.support.Messages;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.pig.ResourceSchema;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.joda.time.DateTimeZone;
import org.joda.time.LocalDateTime;
import org.jspecify.annotations.Nullable;
import org.python.core.CompileMode;
import org.python.core.CompilerFlags;
import org.python.core.Py;
import org.python.core.PyCode;
import org.python.core.PyException;
import org.python.core.PyFile;
import org.python.core.PyFunction;
import org.python.core.PyInteger;
import org.python.core.PyJavaType;
import org.python.core.PyModule;
import org.python.core.PyObject;
import org.python.core.PyString;
import org.python.core.PySystemState;
import org.python.core.PyTraceback;
import org.python.core.PyUnicode;
import org.python.core.ThreadState;
import org.python.core.codecs;

/** A file in Jython, with a {@code sys}, modules and built-ins that no other file shares. */
public final class JythonInterpreter implements Interpreter {
  private static final Map<String, PyCode> OUR_CODE = new ConcurrentHashMap<>();

  /** Jython 2.7.0 holds a thread's state weakly, and so may forget which sys is current. */
  private static final ThreadLocal<ThreadState> PINNED = new ThreadLocal<>();

  interface Work<T> {
    T run() throws IOException;
  }

  private final File script;
  private final ScriptLog log;
  private final PySystemState sys = new PySystemState();

  /** A call on this state makes {@code sys} current, without a look-up of the thread's own. */
  private final ThreadState state = new ThreadState(sys);

  private final PyObject scope;
  private final PyObject support;
  private final JythonValues values;
  private @Nullable JythonStates states;

  private final ScriptTask task;

  private final KeyClasses keys = new KeyClasses();

  public JythonInterpreter(File script, ScriptTask task) throws IOException {
    this.task = task;
    this.script = script;
    log = new ScriptLog(script);
    support = withSys(this::prepare);
    values = new JythonValues(state, support);
    scope = newModule("__lib__");
    try {
      withSys(
          () -> {
            scope.__setitem__("__file__", bytesOf(script.getPath()));
            // Pig's own engine has them as globals, and a script that finds none may define its
            // own.
            JythonDeclarations.DECORATORS.forEach(
                name -> scope.__setitem__(name, sys.getBuiltins().__finditem__(name)));
            Py.runCode(JythonCompiler.compile(script, keys), scope, scope);
            // A hash must not change, so a module that is imported later has no say.
            PyObject hashedAsJava = support.__finditem__("hashed_as_java");
            keys.hashedAsJava().forEach(type -> hashedAsJava.invoke("add", Py.java2py(type)));
            return hashedAsJava;
          });
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  /** Returns the scope of jython_support.py. */
  private PyObject prepare() throws IOException {
    sys.dont_write_bytecode = true;
    PyObject builtins = sys.getBuiltins().invoke("copy");
    sys.setBuiltins(builtins);
    sys.modules.__setitem__("__builtin__", new PyModule("__builtin__", builtins));
    sys.modules.__setitem__("__main__", new PyModule("__main__"));
    JythonCompiler.install(builtins);

    codecs.setDefaultEncoding("utf-8");
    PyFile output = new PyFile(log, "<log>", "w", 0, false);
    output.encoding = "utf-8";
    sys.stdout = sys.__stdout__ = sys.stderr = sys.__stderr__ = output;
    sys.path.append(bytesOf(script.getParent()));
    sys.path.append(bytesOf(new File("").getAbsolutePath()));
    String home = System.getenv("JYTHON_HOME");
    if (home != null) {
      sys.path.append(bytesOf(new File(home, "Lib").getPath()));
    }

    PyObject pigUtil = runOurs("pig_util.py", newModule("pig_util"));
    pigUtil.__setitem__("_task", Py.java2py(task));
    JythonDeclarations.DECORATORS.forEach(
        name -> builtins.__setitem__(name, pigUtil.__finditem__(name)));
    PyObject support = newModule("jython_support");
    support.__setitem__("zone", Py.java2py(DateTimeZone.getDefault()));
    support.__setitem__("Plain", Py.java2py(UntypedResult.class));
    support.__setitem__("LocalDateTime", Py.java2py(LocalDateTime.class));
    support.__setitem__(
        "compile_file",
        new PyObject() {
          @Override
          public PyObject __call__(PyObject[] arguments, String[] keywords) {
            try {
              return JythonCompiler.compile(Py.tojava(arguments[0], File.class), keys);
            } catch (IOException e) {
              throw Py.IOError(e);
            }
          }
        });
    return runOurs("jython_support.py", support);
  }

  private PyObject newModule(String name) {
    PyModule module = new PyModule(name);
    sys.modules.__setitem__(name, module);
    return module.__dict__;
  }

  private static PyObject runOurs(String file, PyObject scope) throws IOException {
    if (!OUR_CODE.containsKey(file)) {
      String source = PythonSources.read(file);
      OUR_CODE.put(
          file, Py.compile_flags(source, "<" + file + ">", CompileMode.exec, new CompilerFlags()));
    }
    Py.runCode(OUR_CODE.get(file), scope, scope);
    return scope;
  }

  @Override
  public List<Declaration> declarations() {
    return JythonDeclarations.in(scope);
  }

  @Override
  public Function function(
      Declaration declared, Tuple defined, @Nullable Schema schema, Results results) {
    PyFunction function = (PyFunction) scope.__finditem__(declared.name.intern());
    boolean ignoresArguments = JythonDeclarations.ignoresArguments(function);
    return arguments -> {
      try {
        return results.toPig(
            values.toPlain(
                ignoresArguments
                    ? function.__call__(state)
                    : values.call(function, DefinedArguments.before(defined, arguments))));
      } catch (PyException e) {
        throw failureOfCall(e);
      }
    };
  }

  @Override
  public OpenAggregate aggregate(
      String name, Schema scalars, @Nullable Schema columns, Results results) throws IOException {
    return withSys(
        () -> {
          if (states == null) {
            states =
                new JythonStates(state, support, runOurs("pig_states.py", newModule("pig_states")));
          }
          return new JythonAggregate(
              scope.__finditem__(name.intern()), states, values, results, this::failureOfCall);
        });
  }

  @Override
  public Object resultSchema(String schemaFunction, Schema arguments) throws IOException {
    return withSys(
        () -> {
          PyObject function = scope.__finditem__(schemaFunction.intern());
          if (function == null) {
            throw Py.NameError("there is no schema function " + schemaFunction);
          }
          Object schema = function.__call__(Py.java2py(arguments)).__tojava__(Object.class);
          if (schema instanceof ResourceSchema) {
            schema = Schema.getPigSchema((ResourceSchema) schema);
          }
          return schema instanceof Schema ? schema : String.valueOf(schema);
        });
  }

  /** Those that are files, wherever they are; the standard library is inside Jython's jar. */
  @Override
  public List<File> loadedModules() {
    List<File> sources = new ArrayList<>();
    for (PyObject name : sys.modules.invoke("keys").asIterable()) {
      PyObject module = sys.modules.__finditem__(name);
      PyObject path = module instanceof PyModule ? module.__findattr__("__file__") : null;
      File file = path instanceof PyString ? new File(textOf(path)) : null;
      if (file != null && file.isFile() && !name.toString().contains(".")) {
        sources.add(file.getName().startsWith("__init__") ? file.getParentFile() : file);
      }
    }
    return sources;
  }

  @Override
  public void close() {
    PySystemState outer = makeCurrent();
    try {
      sys.callExitFunc();
      sys.cleanup();
    } finally {
      Py.setSystemState(outer);
      log.close();
      task.finish();
    }
  }

  /** Runs what is not a call on {@link #state}, and words its failure. */
  private <T> T withSys(Work<T> work) throws IOException {
    PySystemState outer = makeCurrent();
    try {
      return work.run();
    } catch (PyException e) {
      throw failure(e);
    } finally {
      Py.setSystemState(outer);
    }
  }

  private ScriptException failureOfCall(PyException raised) {
    PySystemState outer = makeCurrent();
    try {
      return failure(raised);
    } finally {
      Py.setSystemState(outer);
    }
  }

  /** Returns the sys that was current before. */
  private PySystemState makeCurrent() {
    PINNED.set(Py.getThreadState());
    return Py.setSystemState(sys);
  }

  private ScriptException failure(PyException raised) {
    raised.normalize();
    List<Frame> frames = new ArrayList<>();
    for (PyObject next = raised.traceback; next instanceof PyTraceback; ) {
      PyTraceback step = (PyTraceback) next;
      String file = step.tb_frame.f_code.co_filename;
      if (!file.startsWith("<")) {
        frames.add(new Frame(file.replace("$py.class", ".py"), step.tb_lineno));
      }
      next = step.tb_next;
    }
    PyObject error = raised.value;
    if (raised.match(Py.SyntaxError) && error.__getattr__("lineno") instanceof PyInteger) {
      frames.add(
          new Frame(error.__getattr__("filename").toString(), error.__getattr__("lineno").asInt()));
      error = error.__getattr__("msg");
    }
    String message = messageOf(error);
    String type = raised.type.__getattr__("__name__").toString();
    // The message of a Java exception starts with its class.
    boolean isJava = error.getType() instanceof PyJavaType;
    ScriptException failure =
        new ScriptException(
            script, frames, isJava ? message : type + (message.isEmpty() ? "" : ": " + message));
    if (raised.match(Py.SystemExit)
        || raised.match(Py.MemoryError)
        || raised.match(Py.java2py(OutOfMemoryError.class))) {
      throw new WrongCallException(Messages.cause(failure), failure);
    }
    return failure;
  }

  private static String messageOf(PyObject error) {
    try {
      return error.__unicode__().getString();
    } catch (PyException notText) {
      return error.__repr__().getString();
    }
  }

  private static PyString bytesOf(String path) {
    return new PyString(new String(path.getBytes(UTF_8), ISO_8859_1));
  }

  private static String textOf(PyObject path) {
    return path instanceof PyUnicode
        ? path.toString()
        : new String(((PyString) path).toBytes(), UTF_8);
  }
}
