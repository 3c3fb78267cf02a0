package dev.pigsmith.scripting.internal;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.scripting.internal.interpreter.Arity;
import dev.pigsmith.scripting.internal.interpreter.Declaration;
import dev.pigsmith.scripting.internal.interpreter.Interpreter;
import dev.pigsmith.scripting.internal.python.PythonInterpreter;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.support.gather.Batches;
import dev.pigsmith.udf.support.gather.Gathering;
import dev.pigsmith.udf.support.task.TaskResources;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** What calls of functions and of aggregates share: the file, the result and the interpreter. */
public class ScriptCall {
  private final Language language;
  private final String path;
  public final String function;

  /** The further arguments of DEFINE. */
  public final Tuple defined;

  private final ScriptFile.Copies copies;
  private @Nullable ScriptFile file;
  private @Nullable TaskResources task;

  /**
   * Reads a DEFINE. {@code adapter} is the name of the class in it, and the array holds its
   * arguments.
   */
  public ScriptCall(String adapter, String[] languageFileAndFunction, ScriptFile.Copies copies) {
    if (languageFileAndFunction.length < 3) {
      throw new WrongCallException(
          adapter
              + " needs a language, a file and a function, as in: DEFINE f "
              + adapter
              + "('jython', 'udfs.py', 'name');");
    }
    language = Language.named(languageFileAndFunction[0]);
    path = languageFileAndFunction[1];
    function = languageFileAndFunction[2];
    defined = Values.tuple(Arrays.stream(languageFileAndFunction).skip(3).toArray());
    this.copies = copies;
  }

  public final String name() {
    return new File(path).getName() + ":" + function;
  }

  public final Declaration declaration() {
    return file().function(function);
  }

  public final FieldSchema resultSchema(Schema arguments) {
    return ResultMapping.forPig(file().result(function, arguments, copies));
  }

  /** Null unless the function asks for batches, or is in another process and has no effects. */
  public final @Nullable Gathering gathering() {
    Declaration declared = declaration();
    if (declared.batchRows > 0) {
      return new Gathering((long) declared.batchRows + Batches.ROWS_LEFT_OUT, true);
    }
    return declared.hasNoEffects ? new Gathering(PythonInterpreter.ROWS_AHEAD, false) : null;
  }

  /**
   * In words, how many arguments the call takes besides those of DEFINE; null if it takes this
   * many.
   */
  public final @Nullable String wantedInPlaceOf(int arguments) {
    Arity arity = declaration().arguments;
    return arity.accepts(defined.size() + arguments)
        ? null
        : arity.of("argument")
            + (defined.size() == 0 ? "" : ", counting the " + defined.size() + " from DEFINE");
  }

  public final List<String> files() {
    return file().filesForTasks();
  }

  public final List<String> libraries() {
    return language.jars();
  }

  /** Joins the running task, and returns the conversion of this call's results. */
  public final ResultMapping join(@Nullable Schema arguments) {
    FieldSchema result =
        file().result(function, arguments == null ? new Schema() : arguments, copies);
    task = TaskResources.ofThisThread();
    return new ResultMapping(result);
  }

  /** A task's calls share one interpreter for each file. */
  public final Interpreter interpreter() throws IOException {
    try {
      return (Interpreter)
          requireNonNull(task).get(this, file().identity(), () -> file().open(copies));
    } catch (IOException | RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new IOException(e);
    }
  }

  public final void leave() throws Exception {
    requireNonNull(task).leave(this);
  }

  private ScriptFile file() {
    if (file == null) {
      file = ScriptFiles.ofThisPlan(language, path);
    }
    return file;
  }
}
