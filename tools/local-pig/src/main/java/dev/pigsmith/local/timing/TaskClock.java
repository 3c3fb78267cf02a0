package dev.pigsmith.local.timing;

import dev.pigsmith.udf.access.InputCounters;
import dev.pigsmith.udf.access.PigKeys;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.JobControlCompiler;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigInputFormat;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.util.MapRedUtil;
import org.apache.pig.data.SizeUtil;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.io.PigNullableWritable;
import org.apache.pig.impl.util.ObjectSerializer;
import org.jspecify.annotations.Nullable;

/**
 * Charges each moment of one task to one statement. What no operator takes belongs to the statement
 * that shuffles, or to the STORE of a job without reducers.
 */
public final class TaskClock implements AutoCloseable {
  private static final ThreadLocal<TaskClock> OF_THREAD = new ThreadLocal<>();

  /** A hash table's entry and list for each row. */
  private static final int BYTES_AROUND_A_ROW = 120;

  private final Timings timings;
  private final String job;
  private final Statement rest;
  private LongAdder charged;
  private long since = System.nanoTime();

  /** For the rest of the task on this thread. */
  public TaskClock(Timings timings, String job, Configuration settings) throws IOException {
    this.timings = timings;
    this.job = job;
    // As Pig does before it reads an operator, whose functions would fill the context themselves.
    PigContext.setPackageImportList(PigKeys.read(settings, PigKeys.IMPORT_LIST));
    MapRedUtil.setupUDFContext(settings);
    String shuffle = settings.get(PigKeys.REDUCE_PACKAGE);
    rest =
        shuffle == null
            ? statementAt(settings, JobControlCompiler.PIG_MAP_STORES, 0)
            : Statement.of((PhysicalOperator) ObjectSerializer.deserialize(shuffle));
    charged = accountOf(rest);
    OF_THREAD.set(this);
  }

  private static Statement statementAt(Configuration settings, String operators, int index)
      throws IOException {
    return Statement.of(
        (PhysicalOperator)
            ((List<?>) ObjectSerializer.deserialize(settings.get(operators))).get(index));
  }

  /** Null if the task is not timed. */
  public static @Nullable TaskClock ofThisThread() {
    return OF_THREAD.get();
  }

  LongAdder accountOf(Statement statement) {
    return timings.account(job, statement);
  }

  /** Returns the account that was charged until now. */
  LongAdder switchTo(LongAdder account) {
    long now = System.nanoTime();
    LongAdder before = charged;
    before.add(now - since);
    since = now;
    charged = account;
    return before;
  }

  /** The task, with its reading charged to its LOAD, and with what it shuffles counted. */
  public Mapper<Object, Object, Object, Object>.Context around(
      Mapper<Object, Object, Object, Object>.Context task) throws IOException {
    LongAdder load =
        accountOf(
            statementAt(
                task.getConfiguration(),
                PigInputFormat.PIG_LOADS,
                InputCounters.indexOf((PigSplit) task.getInputSplit())));
    Map<Integer, Timings.Input> inputs = new HashMap<>();
    return new WrappedMapper<Object, Object, Object, Object>().new Context(task) {
      @Override
      public boolean nextKeyValue() throws IOException, InterruptedException {
        LongAdder before = switchTo(load);
        boolean hasRow = super.nextKeyValue();
        switchTo(before);
        return hasRow;
      }

      @Override
      public void write(Object key, Object value) throws IOException, InterruptedException {
        if (key instanceof PigNullableWritable keyed
            && value instanceof PigNullableWritable row
            && row.getValueAsPigType() instanceof Tuple fields) {
          Timings.Input input =
              inputs.computeIfAbsent((int) keyed.getIndex(), index -> timings.input(rest, index));
          input.rows().increment();
          input
              .bytes()
              .add(
                  BYTES_AROUND_A_ROW
                      + fields.getMemorySize()
                      + SizeUtil.getPigObjMemSize(keyed.getValueAsPigType()));
        }
        super.write(key, value);
      }
    };
  }

  /** The task, with its writing charged to its STORE. */
  public Reducer<Object, Object, Object, Object>.Context around(
      Reducer<Object, Object, Object, Object>.Context task) throws IOException {
    LongAdder store =
        accountOf(statementAt(task.getConfiguration(), JobControlCompiler.PIG_REDUCE_STORES, 0));
    return new WrappedReducer<Object, Object, Object, Object>().new Context(task) {
      @Override
      public void write(Object key, Object value) throws IOException, InterruptedException {
        LongAdder before = switchTo(store);
        super.write(key, value);
        switchTo(before);
      }
    };
  }

  @Override
  public void close() {
    switchTo(charged);
    OF_THREAD.remove();
  }
}
