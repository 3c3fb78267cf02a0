package dev.pigsmith.local.jars;

import dev.pigsmith.local.sources.SourceRegistration;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.apache.pig.ExecType;
import org.apache.pig.backend.executionengine.ExecutionEngine;
import org.apache.pig.impl.PigContext;

/**
 * Any engine of Pig's as it is, but for a {@link SourceRegistration}. Pig finds this class as a
 * service, and the launcher uses it where it leaves the plan alone: for stock Pig, and on Spark.
 */
public final class SourcesExecType implements ExecType {
  private static final long serialVersionUID = 1L;

  private ExecType stock = ExecType.LOCAL;

  @Override
  public boolean accepts(Properties settings) {
    if (!(Thread.currentThread() instanceof RegisteringThread)) {
      return false;
    }
    for (ExecType other : ServiceLoader.load(ExecType.class)) {
      if (!(other instanceof SourcesExecType) && other.accepts(settings)) {
        stock = other;
        return true;
      }
    }
    return false;
  }

  @Override
  public ExecutionEngine getExecutionEngine(PigContext context) {
    // Pig compares these two by identity.
    context.setExecType(
        Stream.of(ExecType.LOCAL, ExecType.MAPREDUCE)
            .filter(type -> type.getClass() == stock.getClass())
            .findFirst()
            .orElse(stock));
    SourceRegistration.installIn(context);
    return stock.getExecutionEngine(context);
  }

  @Override
  public Class<? extends ExecutionEngine> getExecutionEngineClass() {
    return stock.getExecutionEngineClass();
  }

  @Override
  public boolean isLocal() {
    return stock.isLocal();
  }

  @Override
  public String name() {
    return stock.name();
  }
}
