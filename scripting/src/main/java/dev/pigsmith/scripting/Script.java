package dev.pigsmith.scripting;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.scripting.internal.Language;
import dev.pigsmith.scripting.internal.ResultMapping;
import dev.pigsmith.scripting.internal.ScriptFile;
import dev.pigsmith.scripting.internal.ScriptFiles;
import dev.pigsmith.scripting.internal.TaskScripts;
import dev.pigsmith.scripting.internal.interpreter.Declaration;
import dev.pigsmith.scripting.internal.interpreter.Interpreter;
import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.WrongCallException;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.pig.builtin.Nondeterministic;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** The one adapter between Pig and a function in any of the script languages. */
@Nondeterministic
@Doc(
    "Calls a function written in Jython, JavaScript or Python 3. DEFINE takes the language as USING"
        + " names it (jython, javascript or streaming_python), the file and the function's name, as"
        + " in: DEFINE f Script('jython', 'udfs.py', 'name');")
public class Script extends EvalFunc {
  private final Language language;
  private final String path;
  private final String function;
  private @Nullable ScriptFile file;
  private @Nullable TaskScripts task;
  private Interpreter.@Nullable Function target;
  private ResultMapping result = ResultMapping.UNDECLARED;

  public Script() {
    this(new String[0]);
  }

  public Script(String... languageFileAndFunction) {
    if (languageFileAndFunction.length != 3) {
      throw new WrongCallException(
          "Script needs a language, a file and a function, as in:"
              + " DEFINE f Script('jython', 'udfs.py', 'name');");
    }
    language = Language.named(languageFileAndFunction[0]);
    path = languageFileAndFunction[1];
    function = languageFileAndFunction[2];
  }

  public @Nullable Object eval(@All Tuple arguments) throws IOException {
    return result.toPig(requireNonNull(target).call(arguments));
  }

  @Override
  protected String name() {
    return new File(path).getName() + ":" + function;
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) {
    return ResultMapping.forPig(declaredResult(arguments));
  }

  @Override
  protected void checkCall(Schema arguments) {
    Declaration declared = file().function(function);
    if (!declared.accepts(arguments.size())) {
      throw wrongCall(function + " takes " + declared.arity() + ".");
    }
  }

  @Override
  protected List<String> files() {
    return file().filesForTasks();
  }

  @Override
  protected List<String> libraries() {
    return language.jars();
  }

  @Override
  protected void setUp() throws IOException {
    Schema arguments = getInputSchema();
    result = new ResultMapping(declaredResult(arguments == null ? new Schema() : arguments));
    task = TaskScripts.join();
    target = task.interpreter(file(), this::localFile).function(function, arguments);
  }

  @Override
  protected void tearDown() {
    target = null;
    requireNonNull(task).leave();
  }

  private FieldSchema declaredResult(Schema arguments) {
    return file().result(function, arguments, this::localFile);
  }

  private ScriptFile file() {
    if (file == null) {
      file = ScriptFiles.ofThisPlan(language, path);
    }
    return file;
  }
}
