package dev.pigsmith.udf.data;

import java.util.Map;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.NonSpillableDataBag;
import org.apache.pig.data.SingleTupleBag;
import org.apache.pig.data.SizeUtil;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the memory of Pig's values. Pig's own estimate is 0 for a bag that cannot spill,
 * whatever it holds, and most bags that the kit makes are of that kind.
 */
public final class Sizes {
  private static final int CONTAINER_BYTES = 64;
  private static final int REFERENCE_BYTES = 8;
  private static final int MAP_ENTRY_BYTES = 40;
  private static final int NUMBER_BYTES = 16;

  private Sizes() {}

  /** The bytes that the value holds in memory. Rows that a bag has on disk do not count. */
  public static long of(@Nullable Object value) {
    if (value instanceof Integer || value instanceof Long || value instanceof Double) {
      return NUMBER_BYTES;
    } else if (value instanceof Tuple) {
      return ofMembers(((Tuple) value).getAll());
    } else if (value instanceof NonSpillableDataBag || value instanceof SingleTupleBag) {
      return ofMembers((DataBag) value);
    } else if (value instanceof Map) {
      Map<?, ?> map = (Map<?, ?>) value;
      return ofMembers(map.keySet())
          + ofMembers(map.values())
          + (long) MAP_ENTRY_BYTES * map.size();
    }
    return SizeUtil.getPigObjMemSize(value);
  }

  private static long ofMembers(Iterable<?> members) {
    long bytes = CONTAINER_BYTES;
    for (Object member : members) {
      bytes += REFERENCE_BYTES + of(member);
    }
    return bytes;
  }
}
