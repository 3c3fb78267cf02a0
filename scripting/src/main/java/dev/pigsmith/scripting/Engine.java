package dev.pigsmith.scripting;

import dev.pigsmith.scripting.internal.Language;
import dev.pigsmith.scripting.internal.ScriptFile;
import dev.pigsmith.scripting.internal.ScriptFiles;
import dev.pigsmith.scripting.internal.interpreter.Declaration;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.access.DefinedFunctions;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.pig.FuncSpec;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.scripting.ScriptEngine;
import org.apache.pig.tools.pigstats.PigStats;
import org.jspecify.annotations.Nullable;

/** What {@code REGISTER ... USING} calls. It names each function and aggregate of a file. */
public abstract class Engine extends ScriptEngine {
  private final Language language;
  private final String controlEngine;

  Engine(Language language, String controlEngine) {
    this.language = language;
    this.controlEngine = controlEngine;
  }

  @Override
  public void registerFunctions(String path, @Nullable String namespace, PigContext pig)
      throws FrontendException {
    DefinedFunctions.installIn(pig);
    ScriptFile file;
    try {
      file = ScriptFiles.read(language, path, pig.getProperties());
    } catch (WrongCallException e) {
      // Pig chooses its exit status by the class of the exception.
      throw new FrontendException(e.getMessage(), e);
    }
    for (String name : file.functionNames()) {
      String adapter = adapterFor(file.function(name)).getName();
      pig.registerFunction(
          namespace == null ? name : namespace + NAMESPACE_SEPARATOR + name,
          new FuncSpec(adapter, new String[] {language.toString(), path, name}));
    }
  }

  private static Class<?> adapterFor(Declaration declared) {
    if (!declared.isAggregate()) {
      return Script.class;
    }
    return declared.has("merge") ? ScriptAggregate.class : ScriptAccumulator.class;
  }

  /** A control script, which drives Pig instead of being called by it, runs on Pig's own engine. */
  @Override
  protected Map<String, List<PigStats>> main(PigContext pig, String file) throws IOException {
    return getInstance(controlEngine).run(pig, file);
  }

  @Override
  protected String getScriptingLang() {
    return language.toString();
  }

  /** Only a control script has variables to bind, and it asks its own engine. */
  @Override
  protected Map<String, Object> getParamsFromVariables() {
    return Collections.emptyMap();
  }
}
