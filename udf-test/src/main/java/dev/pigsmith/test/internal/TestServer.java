package dev.pigsmith.test.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.local.Tokens;
import dev.pigsmith.local.jobs.LocalFailures;
import dev.pigsmith.local.plan.PlanningExecType;
import dev.pigsmith.udf.access.PlanWalk;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pig.FuncSpec;
import org.apache.pig.PigServer;
import org.apache.pig.backend.executionengine.ExecJob;
import org.apache.pig.builtin.mock.Storage;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LogicalPlan;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/** Pig in local mode, with stand-ins for a script's files. */
public final class TestServer extends PigServer {
  private final StandIns standIns;
  private final ScriptPaths paths;
  private final Rewriter rewriter;

  /** The aliases with rows that no LOAD has, and that the script has not defined yet. */
  private final Set<String> undefined = new HashSet<>();

  /** Looks in {@code folder} for files that the script names and the working directory lacks. */
  public TestServer(Properties settings, StandIns standIns, Path folder) throws IOException {
    super(new Context(settings, standIns));
    this.standIns = standIns;
    paths = new ScriptPaths(folder);
    rewriter = new Rewriter(pigContext, paths, standIns);
  }

  /**
   * Reads a script as one batch, up to the jobs that its end would start.
   *
   * @param wanted an alias to define from its given rows, even if the script does not name it
   */
  public void read(
      String text, List<String> parameters, List<String> parameterFiles, @Nullable String wanted)
      throws IOException {
    String script =
        pigContext.doParamSubstitution(
            new BufferedReader(new StringReader(text + "\n")), parameters, parameterFiles);
    ScriptState.get().setScript(script);
    Tokens tokens = new Tokens(script);
    Storage.Data data = Storage.resetData(this);
    StringBuilder definitions = new StringBuilder();
    standIns
        .given()
        .forEach(
            (alias, relation) -> {
              if (alias.matches("\\w+") && !loads(tokens, alias)) {
                undefined.add(alias);
              }
              if (alias.matches("\\w+") && (alias.equals(wanted) || tokens.mentions(alias))) {
                data.set(alias, relation.rows());
                data.setSchema(alias, relation.schema());
                definitions.append("%s = LOAD '%1$s' USING mock.Storage(); ".formatted(alias));
              }
            });
    setBatchOn();
    setSkipParseInRegisterForBatch(true);
    if (!definitions.isEmpty()) {
      super.registerQuery(definitions.toString(), 1);
    }
    new TestGrunt(script, this, paths, standIns.capturesStores()).readAll();
    undefined.stream()
        .filter(alias -> alias.equals(wanted) || tokens.mentions(alias))
        .forEach(standIns::noteUse);
  }

  public List<StandIns.Stored> stored() {
    return standIns.stored();
  }

  @Override
  public void registerQuery(String query, int startLine) throws IOException {
    // Pig miscounts a statement of several lines that starts on the line of the one before it.
    String[] parts = rewriter.rewrite(query).split("\r?\n", isBatchOn() ? 2 : 1);
    for (int i = 0; i < parts.length; i++) {
      super.registerQuery(parts[i], startLine + i);
    }
    for (String alias : definedBy(new Tokens(query))) {
      if (undefined.remove(alias)) {
        replace(alias, startLine + parts.length - 1);
      }
    }
  }

  private static boolean loads(Tokens script, String alias) {
    return IntStream.range(0, script.size())
        .anyMatch(
            i -> script.get(i).equals(alias) && script.is(i + 1, "=") && script.is(i + 2, "LOAD"));
  }

  /** Returns the aliases before a statement's equals sign, or the branches of a SPLIT. */
  private static List<String> definedBy(Tokens statement) {
    if (statement.is(0, "SPLIT")) {
      return IntStream.range(0, statement.size())
          .filter(i -> statement.is(i + 1, "IF") || statement.is(i + 1, "OTHERWISE"))
          .mapToObj(statement::get)
          .toList();
    }
    int last = 0;
    while (statement.is(last + 1, ",")) {
      last += 2;
    }
    return statement.is(last + 1, "=")
        ? IntStream.rangeClosed(0, last).filter(i -> i % 2 == 0).mapToObj(statement::get).toList()
        : List.of();
  }

  /** Defines an alias again, from its rows, unless the script has read those rows by now. */
  private void replace(String alias, int line) throws IOException {
    Schema schema = schemaOf(alias);
    if (!standIns.hasUsed(alias) && !readsEarlierRowsOf(alias)) {
      String loader = "pigsmith_rows_of_" + alias;
      registerFunction(loader, standIns.inPlaceOf(alias, schema));
      super.registerQuery("%s = LOAD '%1$s' USING %s;".formatted(alias, loader), line);
    }
    standIns.noteUse(alias);
  }

  /** Whether a statement reads the LOAD that was put before the script, as in a = FILTER a. */
  private boolean readsEarlierRowsOf(String alias) {
    LogicalPlan plan = getCurrentDAG().getLogicalPlan();
    return plan.getSources().stream()
        .filter(
            source ->
                source instanceof LOLoad load
                    && load.getFileSpec().getFuncName().equals("mock.Storage")
                    && alias.equals(load.getAlias()))
        .anyMatch(load -> !PlanWalk.orNone(plan.getSuccessors(load)).isEmpty());
  }

  /** Returns a relation's schema, which Pig would also print. */
  public @Nullable Schema schemaOf(String alias) throws IOException {
    PrintStream out = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    try {
      return dumpSchema(alias);
    } finally {
      System.setOut(out);
    }
  }

  @Override
  public List<ExecJob> executeBatch(boolean parseAndBuild) throws IOException {
    if (parseAndBuild) {
      parseAndBuild();
    }
    // For an empty batch, Pig reports the jobs of the one before.
    boolean isEmpty = isBatchEmpty();
    List<ExecJob> jobs = super.executeBatch(false);
    if (!isEmpty) {
      LocalFailures.checkBatch();
      for (ExecJob job : jobs) {
        standIns.collect(job);
      }
    }
    return jobs;
  }

  /** Answers the parser when it asks what a {@link LoadOrStore}'s function is. */
  private static final class Context extends PigContext {
    private static final long serialVersionUID = 1L;
    private final transient StandIns standIns;

    Context(Properties settings, StandIns standIns) {
      super(new PlanningExecType(), settings);
      this.standIns = standIns;
    }

    @Override
    public @Nullable FuncSpec getFuncSpecFromAlias(String alias) {
      if (standIns.replaces(alias)) {
        return standIns.function(alias);
      }
      FuncSpec defined = super.getFuncSpecFromAlias(alias);
      LoadOrStore site = LoadOrStore.definedAs(alias, defined);
      return site == null
          ? defined
          : standIns
              .replacing(site)
              .orElseGet(() -> super.getFuncSpecFromAlias(alias + LoadOrStore.AS_WRITTEN));
    }
  }
}
