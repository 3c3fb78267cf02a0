package dev.pigsmith.scripting.internal.python;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.scripting.internal.interpreter.Declaration;
import dev.pigsmith.scripting.internal.interpreter.Interpreter;
import dev.pigsmith.scripting.internal.interpreter.PythonSources;
import dev.pigsmith.scripting.internal.interpreter.SchemaText;
import dev.pigsmith.scripting.internal.interpreter.ScriptException;
import dev.pigsmith.scripting.internal.interpreter.ScriptException.Frame;
import dev.pigsmith.udf.Values;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** A file in Python 3, which runs in a process of its own. */
public final class PythonInterpreter implements Interpreter {
  private static final byte RESULT = '=';

  private final File script;
  private final Worker worker;
  private final ByteArrayOutputStream request = new ByteArrayOutputStream();
  private final DataOutputStream encoder = new DataOutputStream(request);

  public PythonInterpreter(File script, String command) throws IOException {
    this.script = script;
    worker = new Worker(script, command);
    try {
      ask("load", script.getPath(), PythonSources.read("pig_util.py"));
    } catch (IOException e) {
      worker.close();
      throw e;
    }
  }

  @Override
  public List<Declaration> declarations() throws IOException {
    List<Declaration> declarations = new ArrayList<>();
    for (Object each : (List<?>) requireNonNull(ask("declarations"))) {
      Tuple row = (Tuple) each;
      declarations.add(
          new Declaration(
              (String) row.get(0),
              (Integer) row.get(1),
              (Integer) row.get(2),
              (String) row.get(3),
              (String) row.get(4)));
    }
    return declarations;
  }

  @Override
  public Function function(String name, @Nullable Schema schema) {
    return arguments -> ask("call", name, arguments);
  }

  @Override
  public String resultSchema(String schemaFunction, Schema arguments) throws IOException {
    return (String) requireNonNull(ask("result_schema", schemaFunction, SchemaText.of(arguments)));
  }

  /** Calls a method of the class Script in worker.py. */
  private @Nullable Object ask(Object... methodAndArguments) throws IOException {
    request.reset();
    Wire.write(Values.tuple(methodAndArguments), encoder);
    ByteBuffer reply = worker.exchange(request);
    if (reply.get() == RESULT) {
      return Wire.read(reply);
    }
    Tuple failure = (Tuple) requireNonNull(Wire.read(reply));
    List<Frame> frames = new ArrayList<>();
    for (Object each : (List<?>) failure.get(1)) {
      frames.add(new Frame((String) ((Tuple) each).get(0), (Integer) ((Tuple) each).get(1)));
    }
    throw new ScriptException(script, frames, (String) failure.get(0));
  }

  @Override
  public void close() {
    worker.close();
  }
}
