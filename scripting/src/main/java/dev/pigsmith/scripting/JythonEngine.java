package dev.pigsmith.scripting;

import dev.pigsmith.scripting.internal.Language;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.pig.impl.PigContext;
import org.apache.pig.tools.pigstats.PigStats;
import org.python.core.Options;

/** {@code USING jython}. */
public final class JythonEngine extends Engine {
  public JythonEngine() {
    super(Language.JYTHON, "org.apache.pig.scripting.jython.JythonScriptEngine");
  }

  @Override
  protected Map<String, List<PigStats>> main(PigContext pig, String file) throws IOException {
    Options.dont_write_bytecode = true;
    return super.main(pig, file);
  }
}
