package dev.pigsmith.udf.internal.operators;

import static java.util.Collections.emptyMap;
import static java.util.Collections.singletonMap;

import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.MapReduceOper;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POLocalRearrange;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POPackage;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.Packager;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.io.NullableTuple;
import org.apache.pig.impl.io.PigNullableWritable;
import org.apache.pig.impl.plan.PlanException;
import org.apache.pig.impl.util.Pair;
import org.jspecify.annotations.Nullable;

/**
 * For aggregates that have no combiner, such as MEDIAN and OVER. The rows of a key cross
 * MapReduce's shuffle in {@linkplain Pack packs}, without the fields that no aggregate reads.
 */
final class RowPacker extends KeyTable<Pack> {
  private static final long serialVersionUID = 1L;

  private static final int BYTES_OF_A_FULL_PACK = 64 << 10;
  private static final int BYTES_OF_AN_EMPTY_PACK = 80;

  private final byte index;

  /** Null for all of them. */
  private final @Nullable BitSet fields;

  private RowPacker(POLocalRearrange keying, @Nullable BitSet fields) {
    super(keying, keying.getPlans(), Collections.emptyList());
    this.index = keying.getIndex();
    this.fields = fields;
  }

  /**
   * Reworks a job that is a GROUP of one input, whose rows only the kit's accumulators see. No
   * other reader could be given the rows in a new order, or with fields left out.
   */
  static void applyTo(MapReduceOper job) throws PlanException {
    // A script's own partitioner is shown each row.
    if (job.reducePlan.isEmpty()
        || !job.combinePlan.isEmpty()
        || job.getUseSecondaryKey()
        || job.getCustomPartitioner() != null) {
      return;
    }
    PhysicalOperator last = job.mapPlan.getLeaves().get(0);
    PhysicalOperator first = job.reducePlan.getRoots().get(0);
    if (last.getClass() != POLocalRearrange.class
        || first.getClass() != POPackage.class
        || !first.isAccumulative()) {
      return;
    }
    POLocalRearrange keying = (POLocalRearrange) last;
    POPackage grouping = (POPackage) first;
    PhysicalOperator reader = job.reducePlan.getSuccessors(first).get(0);
    // Pig wraps such a key if it is null.
    boolean isKeyOneTuple = keying.getPlans().size() == 1 && keying.getKeyType() == DataType.TUPLE;
    if (grouping.getNumInps() != 1
        || grouping.getPkgr().getClass() != Packager.class
        || isKeyOneTuple
        || !Expressions.arePlain(keying.getPlans())
        || !(reader instanceof POForEach)) {
      return;
    }
    BagReaders readers = new BagReaders((POForEach) reader);
    if (readers.areOurs) {
      Operators.replace(job.mapPlan, keying, new RowPacker(keying, readers.fields));
      Operators.replace(job.reducePlan, grouping, new Unpacker(grouping, keying.getIndex()));
    }
  }

  @Override
  Pack start(@Nullable Object key, Tuple firstRow) {
    return new Pack();
  }

  @Override
  long add(Pack pack, Tuple row) throws IOException {
    long before = pack.isEmpty() ? -BYTES_OF_AN_EMPTY_PACK : pack.capacity();
    pack.add(fields == null ? row : only(fields, row));
    return pack.capacity() - before;
  }

  private static Tuple only(BitSet fields, Tuple row) throws ExecException {
    int width = Math.min(row.size(), fields.length());
    List<@Nullable Object> kept = new ArrayList<>(width);
    for (int i = 0; i < width; i++) {
      kept.add(fields.get(i) ? row.get(i) : null);
    }
    return Values.tupleOf(kept);
  }

  @Override
  long bytesIfDue(Pack pack) {
    return pack.capacity() > BYTES_OF_A_FULL_PACK ? pack.capacity() : 0;
  }

  @Override
  Tuple output(@Nullable Object key, Pack pack) {
    return Values.tuple(index, key, pack.sealed());
  }

  /** Gives the reducer each pack's rows. */
  private static final class Unpacker extends POPackage {
    private static final long serialVersionUID = 1L;

    private final byte index;

    Unpacker(POPackage grouping, byte index) {
      super(Operators.keyBeside(grouping), grouping.getRequestedParallelism());
      this.index = index;
      setAccumulative();
      setPkgr(grouping.getPkgr());
      setNumInps(1);
      // Pig would put back the key's fields, which it leaves out of a row and a pack does not.
      getPkgr().setKeyInfo(singletonMap((int) index, new Pair<>(false, emptyMap())));
    }

    @Override
    public void attachInput(PigNullableWritable key, Iterator<NullableTuple> packs) {
      super.attachInput(
          key,
          new Iterator<NullableTuple>() {
            private Iterator<Tuple> rows = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
              return rows.hasNext() || packs.hasNext();
            }

            @Override
            public NullableTuple next() {
              if (!rows.hasNext()) {
                rows = Pack.rowsOf((Tuple) packs.next().getValueAsPigType()).iterator();
              }
              NullableTuple row = new NullableTuple(rows.next());
              row.setIndex(index);
              return row;
            }
          });
    }
  }
}
