package dev.pigsmith.udf.internal.pig;

import java.io.File;
import java.lang.reflect.Field;
import java.util.Collections;
import java.util.Map;
import org.apache.pig.FuncSpec;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POUserFunc;
import org.apache.pig.impl.PigContext;
import org.apache.pig.scripting.ScriptEngine.SupportedScriptLang;

/** The private fields of Pig's that a launcher needs. On a Pig that lacks one, it throws. */
public final class PrivateScriptFields {
  private PrivateScriptFields() {}

  /** The functions that DEFINE and REGISTER have named. Pig can look one up, but lists none. */
  @SuppressWarnings("unchecked")
  public static Map<String, FuncSpec> aliases(PigContext pig) {
    try {
      return (Map<String, FuncSpec>) field(PigContext.class, "definedFunctions").get(pig);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This version of Pig keeps its aliases in another way.", e);
    }
  }

  static void setAliases(PigContext pig, Map<String, FuncSpec> aliases) {
    try {
      field(PigContext.class, "definedFunctions").set(pig, aliases);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This version of Pig keeps its aliases in another way.", e);
    }
  }

  /** Pig has no setting for this, and a subclass of PigServer would miss REGISTER in a macro. */
  public static void setEngine(SupportedScriptLang language, String engine) {
    try {
      field(SupportedScriptLang.class, "engineClassName").set(language, engine);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This version of Pig names its script engines in another way.", e);
    }
  }

  /** Replaces the map of the files, other than jars, that REGISTER has named. */
  public static void setScriptFiles(PigContext pig, Map<String, File> files) {
    try {
      field(PigContext.class, "aliasedScriptFiles").set(pig, files);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This version of Pig keeps its script files in another way.", e);
    }
  }

  /** The classes that Pig has found for names on this thread, and will not look for again. */
  @SuppressWarnings("unchecked")
  public static Map<String, Class<?>> resolvedNames() {
    try {
      Map<String, Class<?>> names =
          ((ThreadLocal<Map<String, Class<?>>>) field(PigContext.class, "classCache").get(null))
              .get();
      return names == null ? Collections.emptyMap() : names;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This version of Pig remembers classes in another way.", e);
    }
  }

  /** An operator that once had a {@code @MonitoredUDF} would go on calling that one. */
  public static void forgetMonitoredFunction(POUserFunc call) {
    try {
      field(POUserFunc.class, "executor").set(call, null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This version of Pig monitors a function in another way.", e);
    }
  }

  private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
