package dev.pigsmith.test.internal;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.Schemas;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.pig.FuncSpec;
import org.apache.pig.PigConfiguration;
import org.apache.pig.backend.executionengine.ExecJob;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.io.InterRecordWriter;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.jspecify.annotations.Nullable;

/** Decides which LOADs and STOREs of one run get a {@link StandIn}, and keeps what is stored. */
public final class StandIns {
  /** What one STORE would have written. */
  public record Stored(String alias, String location, Relation relation) {}

  /** Stands for the scratch file of a STORE that writes its own location. */
  private static final String WRITTEN = "";

  private final Map<String, Relation> given;
  private final Map<String, FuncSpec> functions;
  private final Set<String> usedRows = new HashSet<>();
  private final Set<String> placedRows = new HashSet<>();
  private final Set<String> outerAliases = new HashSet<>();
  private final Set<String> definedFunctions = new HashSet<>();
  private final Set<String> replacedAliases = new HashSet<>();
  private final Map<String, String> locationsByRows = new HashMap<>();
  private final Set<String> usedFunctions = new HashSet<>();
  private final boolean capturesStores;
  private final Path scratch;

  /** Pig parses a script several times, and each time must get the same answer. */
  private final Map<LoadOrStore, Optional<FuncSpec>> decided = new HashMap<>();

  private final CapturedFiles captures = new CapturedFiles();
  private final Map<String, String> rowsByFile = new HashMap<>();
  private final Map<String, LoadOrStore> storesByFile = new HashMap<>();
  private final Map<String, @Nullable Schema> schemasByFile = new HashMap<>();
  private final List<Stored> stored = new ArrayList<>();
  private int files;

  /**
   * Prepares the stand-ins. The keys of the test's rows are aliases or locations, and those of its
   * functions are names from DEFINE.
   */
  public StandIns(
      Map<String, Relation> given,
      Map<String, FuncSpec> functions,
      boolean capturesStores,
      Path scratch) {
    this.functions = functions;
    this.given = given;
    this.capturesStores = capturesStores;
    this.scratch = scratch;
  }

  Map<String, Relation> given() {
    return given;
  }

  Map<String, FuncSpec> functions() {
    return functions;
  }

  boolean replaces(String function) {
    return givenName(function) != null;
  }

  /**
   * Returns the test's name for a function, which may spell a class with or without its package.
   */
  private @Nullable String givenName(String function) {
    if (functions.containsKey(function)) {
      return function;
    }
    return functions.keySet().stream()
        .filter(name -> name.endsWith("." + function) || function.endsWith("." + name))
        .filter(name -> !definedFunctions.contains(name) && isOneClass(name, function))
        .findFirst()
        .orElse(null);
  }

  private static boolean isOneClass(String name, String other) {
    try {
      return PigContext.resolveClassName(name) == PigContext.resolveClassName(other);
    } catch (IOException noSuchClass) {
      return false;
    }
  }

  /** Refuses a Try around a replaced class, since Try makes the real class from its name. */
  void checkReplaces(FuncSpec definition) {
    String[] arguments = definition.getCtorArgs();
    if (definition.getClassName().matches("(.*\\.)?Try")
        && arguments.length > 0
        && replaces(arguments[0])) {
      throw new IllegalArgumentException(
          "The test replaces "
              + arguments[0]
              + ", but Try would still run it. Replace the name that DEFINE gives to Try.");
    }
  }

  /** Returns the test's function for a name that it replaces. */
  @Nullable FuncSpec function(String name) {
    String replaced = requireNonNull(givenName(name));
    usedFunctions.add(replaced);
    return functions.get(replaced);
  }

  /** Notes that the script has a place for these rows, though it may make nothing of them. */
  void notePlace(String rows) {
    placedRows.add(rows);
  }

  /** Marks the rows that this statement loads as used. */
  void noteUse(Operator statement) {
    String rows = rowsLoadedBy(statement);
    if (rows != null) {
      usedRows.add(rows);
    }
  }

  /** Whether a statement loads what the script has stored since the alias was replaced. */
  boolean reloadsAfter(String alias, Operator statement) {
    return replacedAliases.contains(alias)
        && statement instanceof LOLoad load
        && load.getFileSpec().getFuncSpec().getClassName().equals(StandIn.class.getName())
        && rowsLoadedBy(load) == null;
  }

  /** Returns the name of the test's rows that a statement loads, or null. */
  @Nullable String rowsLoadedBy(Operator statement) {
    if (!(statement instanceof LOLoad load)) {
      return null;
    }
    FuncSpec loader = load.getFileSpec().getFuncSpec();
    if (loader.getClassName().equals(StandIn.class.getName())) {
      return rowsByFile.get(loader.getCtorArgs()[0]);
    }
    return loader.getClassName().equals("mock.Storage") ? load.getAlias() : null;
  }

  /** Notes a name from DEFINE, which then stands for that definition and not for a class. */
  void noteDefinition(String function) {
    definedFunctions.add(function);
  }

  /** Notes that the script has an alias of its own, whose rows no macro's alias may take. */
  void noteOuterAlias(String alias) {
    outerAliases.add(alias);
  }

  boolean isOuterAlias(String alias) {
    return outerAliases.contains(alias);
  }

  /** Whether a LOAD has taken the rows of this name. */
  boolean isLoaded(String rows) {
    return locationsByRows.containsKey(rows);
  }

  /** Fails the test if it has given anything that the script has no place for. */
  public void checkAllWereUsed() {
    for (String name : given.keySet()) {
      if (usedRows.contains(name)) {
        continue;
      }
      if (!placedRows.contains(name)) {
        throw new IllegalArgumentException(
            "The test gives rows for "
                + name
                + ", but the script does not use them. Name an alias outside its nested blocks, or a location that it loads; a LOAD takes the rows for its location first.");
      }
      // An empty input serves to keep a LOAD from making the script's own loader.
      if (!given.get(name).rows().isEmpty()) {
        throw new IllegalArgumentException(
            "The test gives rows for "
                + name
                + ", but the script does not use them: nothing that it stores or that the test reads is made from them, or rows for a later alias take their place. If that is intended, give an empty list.");
      }
    }
    for (String name : functions.keySet()) {
      if (!usedFunctions.contains(name)) {
        throw new IllegalArgumentException(
            "The test replaces " + name + ", but the script never calls it.");
      }
    }
  }

  /** Returns a loader of the rows that take the place of a relation with this schema, if known. */
  FuncSpec inPlaceOf(String alias, @Nullable Schema schema) throws IOException {
    Relation rows = requireNonNull(given.get(alias));
    replacedAliases.add(alias);
    return loaderOf(alias, schema == null ? rows : LoadedRows.fit(alias, rows, schema));
  }

  List<Stored> stored() {
    return List.copyOf(stored);
  }

  boolean capturesStores() {
    return capturesStores;
  }

  Path scratch() {
    return scratch;
  }

  /** Empty if the statement is to run as it is written. */
  Optional<FuncSpec> replacing(LoadOrStore site) {
    if (!decided.containsKey(site)) {
      try {
        decided.put(site, Optional.ofNullable(site.isStore() ? storer(site) : loader(site)));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return decided.get(site);
  }

  /** Keeps what one batch has stored, in place of what earlier ones stored in those locations. */
  void collect(List<ExecJob> jobs) throws IOException {
    List<Stored> batch = new ArrayList<>();
    for (ExecJob job : jobs) {
      LoadOrStore site = storesByFile.get(job.getPOStore().getSFile().getFileName());
      if (site != null) {
        List<Tuple> rows = new ArrayList<>();
        job.getResults().forEachRemaining(rows::add);
        Relation relation = new Relation(job.getPOStore().getSchema(), rows);
        schemasByFile.put(job.getPOStore().getSFile().getFileName(), relation.schema());
        batch.add(new Stored(site.alias(), site.location(), relation));
      }
    }
    batch.forEach(later -> stored.removeIf(earlier -> earlier.location().equals(later.location())));
    stored.addAll(batch);
  }

  CapturedFiles captures() {
    return captures;
  }

  private @Nullable FuncSpec storer(LoadOrStore site) throws IOException {
    if (!capturesStores) {
      captures.add(site.location(), WRITTEN);
      return null;
    }
    String file = newFile().toString();
    storesByFile.put(file, site);
    captures.add(site.location(), file);
    return StandIn.of(file, null);
  }

  private @Nullable FuncSpec loader(LoadOrStore site) throws IOException {
    String name = given.containsKey(site.location()) ? site.location() : site.alias();
    Relation rows = given.get(name);
    String earlier = locationsByRows.get(name);
    // A script may use one alias for its input, and again to load what it has made of that.
    if (rows == null
        || ((earlier != null || replacedAliases.contains(name))
            && captures.touches(site.location()))) {
      return reloader(site);
    }
    if (earlier != null && !earlier.equals(site.location())) {
      throw new IllegalArgumentException(
          "The LOADs of '%s' and '%s' are both named %s. Give each its rows by its location."
              .formatted(earlier, site.location(), name));
    }
    if (!site.columns().isBlank()) {
      Schema declared = Schemas.parse(site.columns());
      rows = LoadedRows.arrange(name, rows, declared);
      LoadedRows.checkCasts(name, rows, declared);
    }
    placedRows.add(name);
    locationsByRows.put(name, site.location());
    return loaderOf(name, rows);
  }

  private FuncSpec loaderOf(String name, Relation rows) throws IOException {
    Path file = newFile();
    rowsByFile.put(file.toString(), name);
    try (FSDataOutputStream out = new FSDataOutputStream(Files.newOutputStream(file), null)) {
      InterRecordWriter writer =
          new InterRecordWriter(
              out,
              PigConfiguration.PIG_INTERSTORAGE_SYNCMARKER_SIZE_DEFAULT,
              PigConfiguration.PIG_INTERSTORAGE_SYNCMARKER_INTERVAL_DEFAULT);
      for (Tuple row : rows.rows()) {
        writer.write(null, row);
      }
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
    return StandIn.of(file.toString(), rows.schema());
  }

  /** A loader that reads a schema from its files finds one only once the STORE has run. */
  private @Nullable FuncSpec reloader(LoadOrStore site) throws IOException {
    String file = capturesStores ? captures.readBy(site.location()) : null;
    Schema schema = site.columns().isBlank() ? schemasByFile.get(file) : null;
    return file == null ? null : StandIn.of(file, schema, site.columns());
  }

  private Path newFile() {
    return scratch.resolve("rows-" + files++);
  }
}
