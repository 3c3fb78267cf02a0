package dev.pigsmith.cli.shell;

import dev.pigsmith.cli.tasks.RunningTasks;
import java.io.IOException;
import java.util.Iterator;
import org.apache.pig.ExecType;
import org.apache.pig.PigServer;
import org.apache.pig.backend.BackendException;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PigProgressable;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;

/** Pig, with a way to stop the statement that it is running. */
final class StoppableServer extends PigServer {
  StoppableServer(PigContext pig) throws IOException {
    super(pig);
    RunningTasks.makeStoppable();
  }

  /** From another thread. */
  void stop() {
    RunningTasks.stop();
    if (pigContext.getExecType() != ExecType.LOCAL) {
      try {
        pigContext.getExecutionEngine().kill();
      } catch (BackendException e) {
        log.error("Cannot stop the job.", e);
      }
    }
  }

  /** DUMP prints on this thread, and for a small plan Pig computes the rows here too. */
  @Override
  public Iterator<Tuple> openIterator(String alias) throws IOException {
    Iterator<Tuple> rows = super.openIterator(alias);
    PhysicalOperator.setReporter(
        new PigProgressable() {
          @Override
          public void progress() {
            RunningTasks.checkForStop();
          }

          @Override
          public void progress(String message) {
            progress();
          }
        });
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        RunningTasks.checkForStop();
        return rows.hasNext();
      }

      @Override
      public Tuple next() {
        return rows.next();
      }
    };
  }
}
