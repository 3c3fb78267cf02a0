package dev.pigsmith.cli.run;

import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.access.RepeatedStores;
import dev.pigsmith.udf.support.commit.Folders;
import dev.pigsmith.udf.support.commit.TableUsers;
import dev.pigsmith.udf.support.io.PlannedStorer;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.pig.OverwritableStoreFunc;
import org.apache.pig.PigRunner.ReturnCode;
import org.apache.pig.PigServer;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.executionengine.ExecJob;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.Util;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LogicalPlan;
import org.apache.pig.tools.pigstats.JobStats;
import org.apache.pig.tools.pigstats.PigStats;
import org.jspecify.annotations.Nullable;

/**
 * Pig, with a note of how its jobs have ended. Pig itself goes on after a STORE that has failed.
 */
public class WatchedServer extends PigServer {
  private boolean hasFailure;
  private boolean hasSuccess;
  private boolean isStock;
  private @Nullable String whyStopped;

  /** The tables that a failed STORE has left with their old rows. */
  private final List<String> staleTables = new ArrayList<>();

  public WatchedServer(PigContext pig) throws IOException {
    super(pig);
  }

  @Override
  public void parseAndBuild() throws IOException {
    if (isStock || !isBatchOn()) {
      super.parseAndBuild();
    } else {
      RepeatedStores.parseAndBuild(this);
    }
  }

  @Override
  public List<ExecJob> executeBatch(boolean parseAndBuild) throws IOException {
    List<ExecJob> jobs = super.executeBatch(parseAndBuild);
    // As Grunt does, count the last run's jobs. After an empty batch those may be a DUMP's.
    PigStats.get().getJobGraph().forEach(job -> hasSuccess |= job.isSuccessful());
    return jobs;
  }

  @Override
  protected PigStats launchPlan(LogicalPlan plan, String name)
      throws ExecException, FrontendException {
    if (!isStock) {
      check(plan);
    }
    List<LOStore> changes =
        Util.getLogicalRelationalOperators(plan, LOStore.class).stream()
            .filter(store -> PlannedStorer.isOfATable(store) || isOfOnePartition(store))
            .toList();
    PigStats stats = super.launchPlan(plan, name);
    for (JobStats job : stats.getJobGraph()) {
      hasFailure |= !job.isSuccessful();
    }
    for (LOStore change : changes) {
      String table = change.getFileSpec().getFileName();
      if (hasFailure && !isWritten(table, stats)) {
        staleTables.add(table);
      }
    }
    return stats;
  }

  private static boolean isOfOnePartition(LOStore store) {
    return Folders.isPartition(new File(store.getFileSpec().getFileName()).getName());
  }

  private static boolean isWritten(String location, PigStats stats) {
    return stats.getOutputStats().stream()
        .anyMatch(output -> output.isSuccessful() && output.getLocation().equals(location));
  }

  private void check(LogicalPlan plan) throws FrontendException {
    for (LOLoad load : Util.getLogicalRelationalOperators(plan, LOLoad.class)) {
      if (staleTables.stream().anyMatch(table -> TableUsers.reads(load, table))) {
        throw stop(load, "loads a table that a failed STORE has left as it was");
      }
    }
    for (LOStore store : Util.getLogicalRelationalOperators(plan, LOStore.class)) {
      boolean overwrites =
          store.getStoreFunc() instanceof OverwritableStoreFunc storer && storer.shouldOverwrite();
      if (hasFailure && (overwrites || PlannedStorer.isOfATable(store))) {
        throw stop(store, "would change rows that are there");
      }
    }
  }

  private WrongCallException stop(Operator statement, String reason) {
    whyStopped =
        "Left out after the failure: the rest of the script, since line %d %s"
            .formatted(statement.getLocation().line(), reason);
    return new WrongCallException(whyStopped);
  }

  /** Says why the script was ended after a failed STORE, if it was. */
  Optional<String> whyStopped() {
    return Optional.ofNullable(whyStopped);
  }

  /** Makes the script go on as on stock Pig, whatever fails. */
  public void behaveAsStock() {
    isStock = true;
  }

  boolean hasFailure() {
    return hasFailure && !isStock;
  }

  /** Notes whether a statement has failed by itself, and forgets any earlier job. */
  public void setFailed(boolean failed) {
    hasFailure = failed;
    staleTables.clear();
  }

  /** Returns the exit status that Pig gives a script with these jobs. */
  int status() {
    return !hasFailure
        ? ReturnCode.SUCCESS
        : hasSuccess ? ReturnCode.PARTIAL_FAILURE : ReturnCode.FAILURE;
  }
}
