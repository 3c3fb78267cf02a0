package dev.pigsmith.builtin.aggregate.internal;

import java.util.Arrays;

/**
 * The values of a run of ranks, kept while more values come. They lie in two heaps that meet at the
 * rank last asked for, so a rank near that one is found in logarithmic time.
 */
final class RankBand {
  private final long least;
  private final long greatest;

  /** The lower values are inverted, so that the greatest of them is on top. */
  private final Heap lower = new Heap();

  private final Heap upper = new Heap();

  /** The rank of the band's least value. */
  private long firstRank;

  /** Starts a band that keeps the values from {@code least} to {@code greatest}. */
  RankBand(long least, long greatest) {
    this.least = least;
    this.greatest = greatest;
  }

  void add(long value) {
    if (value < least) {
      firstRank++;
    } else if (value <= greatest) {
      if (lower.size > 0 && value < ~lower.top()) {
        lower.add(~value);
      } else {
        upper.add(value);
      }
    }
  }

  /** Counts values that lie before the band. */
  void skip(long values) {
    firstRank += values;
  }

  int size() {
    return lower.size + upper.size;
  }

  boolean holds(long rank) {
    return rank >= firstRank && rank < firstRank + size();
  }

  long at(long rank) {
    while (lower.size > rank - firstRank) {
      upper.add(~lower.remove());
    }
    while (lower.size < rank - firstRank) {
      lower.add(~upper.remove());
    }
    return upper.top();
  }

  /** The least on top. A PriorityQueue would take four times the memory. */
  private static final class Heap {
    private long[] values = new long[8];
    int size;

    long top() {
      return values[0];
    }

    void add(long value) {
      values = size < values.length ? values : Arrays.copyOf(values, size + size / 2);
      int hole = size++;
      for (; hole > 0 && values[(hole - 1) / 2] > value; hole = (hole - 1) / 2) {
        values[hole] = values[(hole - 1) / 2];
      }
      values[hole] = value;
    }

    long remove() {
      long top = values[0];
      long last = values[--size];
      int hole = 0;
      for (int child = 1; child < size; child = 2 * hole + 1) {
        child += child + 1 < size && values[child + 1] < values[child] ? 1 : 0;
        if (values[child] >= last) {
          break;
        }
        values[hole] = values[child];
        hole = child;
      }
      values[hole] = last;
      return top;
    }
  }
}
