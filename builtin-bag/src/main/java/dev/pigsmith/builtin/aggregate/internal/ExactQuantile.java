package dev.pigsmith.builtin.aggregate.internal;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.SpillingBagBuilder;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.pig.data.DataByteArray;
import org.jspecify.annotations.Nullable;

/**
 * Any number of doubles. A few are sorted; of more, a rank is found in four passes without a sort.
 * If it is asked again and again, as in a window, it keeps the values near the quantile at hand.
 */
public final class ExactQuantile {
  private static final int BLOCK = 1 << 16;
  private static final int DIGIT_BITS = 16;

  private final Fraction fraction;

  /** Full blocks, each as a row of bytes. */
  private final SpillingBagBuilder blocks = new SpillingBagBuilder();

  private long[] recent = new long[16];
  private int size;
  private long count;

  private final int mostInBand;
  private boolean wasAsked;
  private @Nullable RankBand band;

  public ExactQuantile(Fraction fraction) {
    this(fraction, 1 << 21);
  }

  ExactQuantile(Fraction fraction, int mostInBand) {
    this.mostInBand = mostInBand;
    this.fraction = fraction;
  }

  public void add(double x) {
    if (size == BLOCK) {
      ByteBuffer block = ByteBuffer.allocate(BLOCK * Long.BYTES);
      block.asLongBuffer().put(recent);
      blocks.add(Values.tuple(new DataByteArray(block.array())));
      size = 0;
    } else if (size == recent.length) {
      recent = Arrays.copyOf(recent, size * 4);
    }
    recent[size++] = ordered(Double.doubleToLongBits(x));
    count++;
    if (band != null) {
      band.add(recent[size - 1]);
      band = band.size() > mostInBand ? null : band;
    }
  }

  public @Nullable Double value() {
    if (wasAsked) {
      return fraction.of(
          count, rank -> Double.longBitsToDouble(ordered(bandAround(rank).at(rank))));
    }
    wasAsked = true;
    if (count == size) {
      Arrays.sort(recent, 0, size);
    }
    return fraction.of(
        count,
        rank ->
            Double.longBitsToDouble(ordered(count == size ? recent[(int) rank] : select(rank))));
  }

  private RankBand bandAround(long rank) {
    if (band != null && band.holds(rank)) {
      return band;
    }
    long first = Math.max(0, rank - mostInBand / 4);
    long last = Math.min(count - 1, rank + mostInBand / 4);
    long least = first == 0 ? Long.MIN_VALUE : select(first);
    long greatest = last == count - 1 ? Long.MAX_VALUE : select(last);
    RankBand found = new RankBand(least, greatest);
    // Values at the limits may repeat without end, so only those within the ranks are kept.
    long upToLeast = 0;
    for (LongBuffer values : all()) {
      while (values.hasRemaining()) {
        long value = values.get();
        if (value <= least) {
          upToLeast++;
        } else if (value < greatest) {
          found.add(value);
        }
      }
    }
    found.skip(first);
    for (long each = first; each < Math.min(upToLeast, last + 1); each++) {
      found.add(least);
    }
    while (found.size() <= last - first) {
      found.add(greatest);
    }
    band = found;
    return found;
  }

  private Iterable<LongBuffer> all() {
    return () ->
        Stream.concat(
                StreamSupport.stream(blocks.bag().spliterator(), false)
                    .map(
                        row ->
                            ByteBuffer.wrap(((DataByteArray) row.getAll().get(0)).get())
                                .asLongBuffer()),
                Stream.of(LongBuffer.wrap(recent, 0, size)))
            .iterator();
  }

  /** Turns a double's bits into a long that sorts as the double does, and back. */
  private static long ordered(long bits) {
    return bits ^ ((bits >> 63) & Long.MAX_VALUE);
  }

  /** Each pass counts the next digit of the values that start with the digits found so far. */
  private long select(long rank) {
    long found = 0;
    long before = rank;
    for (int shift = Long.SIZE - DIGIT_BITS; shift >= 0; shift -= DIGIT_BITS) {
      long[] counts = new long[1 << DIGIT_BITS];
      for (LongBuffer values : all()) {
        countDigits(values, found, shift, counts);
      }
      int digit = 0;
      while (before >= counts[digit]) {
        before -= counts[digit++];
      }
      found = (found << DIGIT_BITS) | digit;
    }
    return found ^ Long.MIN_VALUE;
  }

  private static void countDigits(LongBuffer values, long found, int shift, long[] counts) {
    while (values.hasRemaining()) {
      long digits = (values.get() ^ Long.MIN_VALUE) >>> shift;
      if (digits >>> DIGIT_BITS == found) {
        counts[(int) digits & (counts.length - 1)]++;
      }
    }
  }
}
