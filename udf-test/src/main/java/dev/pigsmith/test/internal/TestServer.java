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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.pig.FuncSpec;
import org.apache.pig.PigServer;
import org.apache.pig.backend.executionengine.ExecJob;
import org.apache.pig.builtin.mock.Storage;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LogicalPlan;
import org.apache.pig.newplan.logical.relational.LogicalRelationalOperator;
import org.apache.pig.newplan.logical.visitor.ScalarVisitor;
import org.apache.pig.parser.QueryParserDriver;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/** Pig in local mode, with stand-ins for a script's files. */
public final class TestServer extends PigServer {
  private final StandIns standIns;
  private final ScriptPaths paths;
  private final Rewriter rewriter;

  /** The names of the rows that no LOAD takes, which may be those of other relations. */
  private final Set<String> unloaded = new HashSet<>();

  private final List<String> replaced = new ArrayList<>();
  private @Nullable String wanted;

  /** Looks in {@code folder} for files that the script names and the working directory lacks. */
  public TestServer(Properties settings, StandIns standIns, Path folder) throws IOException {
    super(new Context(settings, standIns));
    this.standIns = standIns;
    // Pig looks up a function's class apart from its definition, and the script's may be absent.
    standIns.functions().forEach(pigContext::registerFunction);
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
    this.wanted = wanted;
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
              if (Aliases.isDefined(tokens, alias)) {
                standIns.noteOuterAlias(alias);
              }
              if (alias.matches("\\w+") && !Aliases.isLoaded(tokens, alias)) {
                unloaded.add(alias);
              }
              if (alias.matches("\\w+") && (alias.equals(wanted) || tokens.mentions(alias))) {
                data.set(alias, relation.rows());
                data.setSchema(alias, relation.schema());
                standIns.notePlace(alias);
                definitions.append("%s = LOAD '%1$s' USING mock.Storage(); ".formatted(alias));
              }
            });
    setBatchOn();
    setSkipParseInRegisterForBatch(true);
    if (!definitions.isEmpty()) {
      super.registerQuery(definitions.toString(), 1);
    }
    new TestGrunt(script, this, paths, standIns).readAll();
  }

  /**
   * Notes the rows from which any of the script's relations is made. A test that asks for one
   * relation may share its inputs with tests that ask for others.
   */
  public void noteUsesByEveryRelation() throws IOException {
    noteUses(
        wanted,
        end ->
            end instanceof LOStore
                || !(end instanceof LOLoad || replaced.contains(end.getAlias())));
  }

  /** Marks as used the rows that reach the alias, or any sink that {@code counts} accepts. */
  private void noteUses(@Nullable String alias, Predicate<LogicalRelationalOperator> counts)
      throws IOException {
    String script = String.join("\n", getCurrentDAG().getScriptCache());
    if (standIns.given().isEmpty() || script.isBlank()) {
      return;
    }
    // The server's own plan is cut down to what one command needs, so parse again as it does.
    UDFContext.getUDFContext().reset();
    UDFContext.getUDFContext().setClientSystemProps(pigContext.getProperties());
    QueryParserDriver parser = new QueryParserDriver(pigContext, scope, new HashMap<>());
    LogicalPlan plan = parser.parse(script);
    List<Operator> ends = new ArrayList<>(plan.getSinks());
    ends.removeIf(end -> !counts.test((LogicalRelationalOperator) end));
    Optional.ofNullable(parser.getOperators().get(alias)).ifPresent(ends::add);
    new ScalarVisitor(plan, pigContext, scope).visit(); // Links each scalar to its relation.
    ends.forEach(end -> PlanWalk.upstream(end).forEach(standIns::noteUse));
  }

  @Override
  public Iterator<Tuple> openIterator(String alias) throws IOException {
    if (!alias.equals(wanted)) {
      noteUses(alias, end -> false);
    }
    return super.openIterator(alias);
  }

  public List<StandIns.Stored> stored() {
    return standIns.stored();
  }

  @Override
  public void registerQuery(String query, int startLine) throws IOException {
    String rewritten = rewriter.rewrite(query);
    new Tokens(rewritten).definitions().forEach(standIns::checkReplaces);
    // Pig miscounts a statement of several lines that starts on the line of the one before it.
    String[] parts = rewritten.split("\r?\n", isBatchOn() ? 2 : 1);
    for (int i = 0; i < parts.length; i++) {
      super.registerQuery(parts[i], startLine + i);
    }
    for (String alias : Aliases.definedBy(new Tokens(query))) {
      if (unloaded.contains(alias)) {
        replace(alias, startLine + parts.length - 1);
      }
    }
  }

  /** Defines an alias again, from its rows, unless it is made from those rows already. */
  private void replace(String alias, int line) throws IOException {
    Schema schema = schemaOf(alias);
    if (!standIns.isLoaded(alias) && !readsEarlierRowsOf(alias)) {
      String loader = "pigsmith_rows_" + replaced.size();
      replaced.add(alias);
      registerFunction(loader, standIns.inPlaceOf(alias, schema));
      super.registerQuery("%s = LOAD '%1$s' USING %s;".formatted(alias, loader), line);
    }
    standIns.notePlace(alias);
  }

  /** Whether the relation that was last described comes from its own rows, as in a = FILTER a. */
  private boolean readsEarlierRowsOf(String alias) {
    LogicalPlan plan = getCurrentDAG().getLogicalPlan();
    return plan.getSources().stream()
        .filter(
            source ->
                alias.equals(standIns.rowsLoadedBy(source)) || standIns.reloadsAfter(alias, source))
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
    getCurrentDAG().getLogicalPlan().getOperators().forEachRemaining(standIns::noteUse);
    // For an empty batch, Pig reports the jobs of the one before.
    boolean isEmpty = isBatchEmpty();
    List<ExecJob> jobs = super.executeBatch(false);
    if (!isEmpty) {
      LocalFailures.checkBatch();
      standIns.collect(jobs);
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
