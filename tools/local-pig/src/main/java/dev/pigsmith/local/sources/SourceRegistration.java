package dev.pigsmith.local.sources;

import dev.pigsmith.local.access.ScriptFields;
import dev.pigsmith.udf.WrongCallException;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.pig.impl.PigContext;
import org.jspecify.annotations.Nullable;

/**
 * Turns a source file or a folder into a jar as it is REGISTERed.
 *
 * <p>Pig has no listener for REGISTER, and a subclass of PigServer would miss one in a macro. But
 * whatever is not a jar goes into Pig's map of files to ship, so this class stands in for that map.
 */
public final class SourceRegistration extends LinkedHashMap<String, File> {
  private static final long serialVersionUID = 1L;

  /** The setting for the oldest Java that is to run the classes. */
  private static final String RELEASE = "pigsmith.java.release";

  private final transient PigContext pig;

  private final transient DistinctJars jars;
  private final transient Map<Path, JavaSources> registered = new HashMap<>();

  private SourceRegistration(PigContext pig) {
    super(pig.getScriptFiles());
    this.pig = pig;
    jars = new DistinctJars(pig.extraJars);
    pig.extraJars = jars;
  }

  public static void installIn(PigContext pig) {
    if (!(pig.getScriptFiles() instanceof SourceRegistration)) {
      ScriptFields.setScriptFiles(pig, new SourceRegistration(pig));
    }
  }

  @Override
  public @Nullable File put(String name, File file) {
    if (!isOurs(file)) {
      return super.put(name, file);
    }
    // Pig throws if a path that it has noted without a namespace is REGISTERed again.
    pig.scriptingUDFs.keySet().removeIf(path -> isOurs(new File(path)));
    try {
      register(new JavaSources(file.toPath()));
    } catch (IOException e) {
      throw new WrongCallException(
          "Cannot REGISTER "
              + file
              + ": "
              + (e.getClass() == IOException.class ? e.getMessage() : e),
          e);
    }
    return null;
  }

  private static boolean isOurs(File file) {
    return file.getName().endsWith(".java") || file.isDirectory();
  }

  private void register(JavaSources sources) throws IOException {
    JavaSources earlier = registered.get(sources.path());
    if (earlier == null) {
      Path jar = sources.jar(pig.extraJars, pig.getProperties().getProperty(RELEASE));
      add(jar, sources);
      registered.put(sources.path(), sources);
    } else if (!sources.isAsIn(earlier)) {
      throw new IOException(
          "it has changed since it was REGISTERed, and Java cannot replace a class. Start again.");
    }
  }

  private void add(Path jar, JavaSources sources) throws IOException {
    Map<String, Class<?>> inUse = new HashMap<>(ScriptFields.resolvedNames());
    ScriptFields.resolvedNames().values().forEach(type -> inUse.putIfAbsent(type.getName(), type));
    String onClassPath = null;
    for (Map.Entry<String, byte[]> each : sources.classes().entrySet()) {
      String name = JavaSources.className(each.getKey());
      Class<?> used = inUse.get(name);
      if (used != null
          && !Arrays.equals(
              read(used.getResource("/" + used.getName().replace('.', '/') + ".class")),
              each.getValue())) {
        throw new IOException(
            "another class "
                + name
                + " is in use already, and Java cannot replace a class. Start again, and REGISTER only one of the two, before it is called.");
      }
      byte[] namesake = read(SourceRegistration.class.getClassLoader().getResource(each.getKey()));
      if (namesake != null && !Arrays.equals(namesake, each.getValue())) {
        onClassPath = name;
      }
    }
    jars.expect(jar.toUri().toURL(), sources.path(), sources.classes());
    pig.addJar(jar.toUri().toURL(), jar.toString());
    if (onClassPath != null) {
      MaskedClassPath classPath = MaskedClassPath.behind(PigContext.getClassLoader());
      if (classPath == null) {
        throw new IOException("the class path has another class " + onClassPath + ".");
      }
      // All of them, since classes of two loaders cannot use each other's package-private members.
      classPath.mask(sources.classes().keySet());
    }
  }

  private static byte @Nullable [] read(@Nullable URL classFile) throws IOException {
    return classFile == null ? null : IOUtils.toByteArray(classFile);
  }

  /** Pig sends its context to tasks, which lack this class. */
  private Object writeReplace() {
    return new LinkedHashMap<>(this);
  }
}
