package dev.pigsmith.optimizer.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.optimizer.plan.ByteBuilder;
import dev.pigsmith.optimizer.plan.Operators;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.Copies;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Map;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.POStatus;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.Result;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.NonSpillableDataBag;
import org.apache.pig.data.NonWritableTuple;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.StorageUtil;
import org.jspecify.annotations.Nullable;

/**
 * Turns rows into one untyped field that holds their lines, for PigStorage to write. PigStorage
 * would pass each field and each delimiter through Hadoop's locked and checksummed streams.
 *
 * <p>It joins only the rows that its input has ready, so nothing waits for the end of the task. For
 * each row after the first it then gives a record that Pig counts and does not write.
 */
final class LineJoiner extends POForEach {
  private static final long serialVersionUID = 1L;

  private static final int MOST_BYTES_OF_A_BLOCK = 32 << 10;

  private final byte delimiter;
  private final boolean joinsManyRows;
  private transient @Nullable ByteBuilder lines;
  private transient int uncountedRows;

  /** What the input gave after the last row of a block, which goes on as it is. */
  private transient @Nullable Result afterBlock;

  LineJoiner(PhysicalOperator store, byte delimiter, boolean joinsManyRows) {
    super(Operators.keyBeside(store), -1, new ArrayList<>(), new ArrayList<>());
    this.delimiter = delimiter;
    this.joinsManyRows = joinsManyRows;
  }

  @Override
  public Result getNextTuple() throws ExecException {
    if (uncountedRows > 0) {
      uncountedRows--;
      return Unwritten.RECORD;
    }
    Result next = afterBlock == null ? processInput() : afterBlock;
    afterBlock = null;
    try {
      return canJoin(next) ? new Result(POStatus.STATUS_OK, blockFrom(next)) : next;
    } catch (IOException e) {
      throw Operators.failure(this, e);
    }
  }

  private static boolean canJoin(Result input) {
    return input.returnStatus == POStatus.STATUS_OK
        && input.result != null
        && isInMemory(input.result);
  }

  /** A bag that can spill may be larger than memory, so PigStorage streams its row. */
  private static boolean isInMemory(@Nullable Object value) {
    if (Copies.isImmutable(value) || value instanceof DataByteArray) {
      return true;
    }
    if (value instanceof Tuple) {
      return areInMemory(((Tuple) value).getAll());
    }
    if (value instanceof Map) {
      return areInMemory(((Map<?, ?>) value).values());
    }
    return value instanceof NonSpillableDataBag && areInMemory((NonSpillableDataBag) value);
  }

  private static boolean areInMemory(Iterable<?> values) {
    for (Object each : values) {
      if (!isInMemory(each)) {
        return false;
      }
    }
    return true;
  }

  /** PigStorage ends the last line. */
  private Tuple blockFrom(Result first) throws IOException {
    ByteBuilder block = lines == null ? new ByteBuilder() : lines;
    lines = block;
    block.clear();
    write((Tuple) first.result, block);
    int furtherRows = 0;
    while (joinsManyRows && afterBlock == null && block.size() < MOST_BYTES_OF_A_BLOCK) {
      Result next = processInput();
      if (canJoin(next)) {
        block.write('\n');
        write((Tuple) next.result, block);
        furtherRows++;
      } else {
        afterBlock = next;
      }
    }
    uncountedRows = furtherRows;
    return Values.tuple(block.toValue());
  }

  private void write(Tuple row, ByteBuilder block) throws IOException {
    for (int i = 0; i < row.size(); i++) {
      if (i > 0) {
        block.write(delimiter);
      }
      Object field = row.get(i);
      if (field instanceof String || field instanceof Integer || field instanceof Long) {
        block.write(field.toString().getBytes(UTF_8));
      } else {
        StorageUtil.putField(block, field);
      }
    }
  }

  /** A class of its own, which loads only on a Pig that has such a record. */
  private static final class Unwritten {
    static final Result RECORD = new Result(POStatus.STATUS_OK, NonWritableTuple.INSTANCE);
  }
}
