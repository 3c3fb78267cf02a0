package dev.pigsmith.test.internal;

import dev.pigsmith.local.Tokens;
import dev.pigsmith.local.jobs.LocalFailures;
import dev.pigsmith.local.plan.PlanningExecType;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.apache.pig.FuncSpec;
import org.apache.pig.PigServer;
import org.apache.pig.backend.executionengine.ExecJob;
import org.apache.pig.builtin.mock.Storage;
import org.apache.pig.impl.PigContext;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/** Pig in local mode, with stand-ins for a script's files. */
public final class TestServer extends PigServer {
  private final StandIns standIns;
  private final ScriptPaths paths;
  private final Rewriter rewriter;

  /** Looks in {@code folder} for files that the script names and the working directory lacks. */
  public TestServer(Properties settings, StandIns standIns, Path folder) throws IOException {
    super(new Context(settings, standIns));
    this.standIns = standIns;
    paths = new ScriptPaths(folder);
    rewriter = new Rewriter(pigContext, paths, standIns.scratch());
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
