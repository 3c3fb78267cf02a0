package dev.pigsmith.scripting.internal.interpreter;

import java.io.File;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * One script file, loaded into a scope of its own. This is all that a language has to provide.
 *
 * <p>A fault in the script is a {@link ScriptException}.
 */
public interface Interpreter extends AutoCloseable {
  /** A function that is ready for the rows of one call site. */
  interface Function {
    /** Returns a plain value, as {@code ResultMapping} describes them. */
    @Nullable Object call(Tuple arguments) throws IOException;
  }

  /** The functions that Pig may call. */
  List<Declaration> declarations() throws IOException;

  /** Finds a declared function; {@code arguments} is null when Pig does not know them. */
  Function function(String name, @Nullable Schema arguments) throws IOException;

  /** Calls a schema function, and returns its answer in Pig's notation. */
  String resultSchema(String schemaFunction, Schema arguments) throws IOException;

  /** The modules and packages that the file has imported and that tasks would not have. */
  default List<File> loadedModules() {
    return Collections.emptyList();
  }

  @Override
  void close();
}
