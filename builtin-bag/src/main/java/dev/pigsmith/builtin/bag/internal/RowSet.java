package dev.pigsmith.builtin.bag.internal;

import static dev.pigsmith.udf.Values.tuple;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.spi.Cursor;
import dev.pigsmith.udf.spi.Keys;
import dev.pigsmith.udf.spi.Order;
import dev.pigsmith.udf.spi.SpillingSort;
import dev.pigsmith.udf.spi.Spool;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Distinct rows, in a hash table while they fit, and then in a {@link SpillingSort}. Of rows that
 * are equal but print differently, it keeps the least.
 */
public final class RowSet {
  /** What the table adds to a row. */
  private static final int ENTRY_BYTES = 80;

  private final Map<Member, Member> recent = new LinkedHashMap<>();
  private long bytes;

  /** Members as tuples, perhaps with repeats. */
  private @Nullable SpillingSort older;

  /** Comparable, so that the table stays fast when hashes collide. */
  private static final class Member implements Comparable<Member> {
    Tuple row;
    private final Tuple comparedAs;
    private final int hash;

    Member(Tuple row, Tuple comparedAs) throws IOException {
      this.row = row;
      this.comparedAs = comparedAs;
      hash = Keys.hash(comparedAs);
    }

    @Override
    public int compareTo(Member other) {
      return Order.rowsByValue(comparedAs, other.comparedAs);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Member && compareTo((Member) other) == 0;
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @SuppressWarnings("ReferenceEquality") // Most rows stand for themselves, and are written once.
    Tuple toTuple() {
      return row == comparedAs ? tuple(row) : tuple(row, comparedAs);
    }

    static Tuple row(Tuple member) {
      return (Tuple) member.getAll().get(0);
    }

    static int compare(Tuple a, Tuple b) {
      return Order.byValue(a.getAll().get(a.size() - 1), b.getAll().get(b.size() - 1));
    }

    static int compareFully(Tuple a, Tuple b) {
      int order = compare(a, b);
      return order != 0 ? order : Order.total(row(a), row(b));
    }
  }

  /** Adds a row, which is equal to another if what they are compared as is equal. */
  public void add(Tuple row, Tuple comparedAs) throws IOException {
    Member member = new Member(row, comparedAs);
    Member held = recent.putIfAbsent(member, member);
    if (held == null) {
      bytes += ENTRY_BYTES + row.getMemorySize();
      if (bytes > Spool.MOST_BYTES) {
        retire();
      }
    } else if (Order.total(row, held.row) < 0) {
      held.row = row;
    }
  }

  private SpillingSort retire() {
    SpillingSort sort = older == null ? new SpillingSort(Member::compareFully) : older;
    recent.values().forEach(member -> sort.add(member.toTuple()));
    recent.clear();
    bytes = 0;
    older = sort;
    return sort;
  }

  public DataBag inOrder() {
    if (older != null) {
      return merge(new RowSet(), order -> true);
    }
    List<Tuple> rows = new ArrayList<>(recent.size());
    recent.values().forEach(member -> rows.add(member.row));
    rows.sort(Order::total);
    return Values.bagOf(rows);
  }

  /** The rows that the other set lacks and, if {@code bothWays}, its rows that this one lacks. */
  public DataBag without(RowSet other, boolean bothWays) {
    if (older != null || other.older != null) {
      return merge(other, order -> order < 0 || (order > 0 && bothWays));
    }
    List<Tuple> rows = new ArrayList<>();
    copyRowsMissingFrom(other, rows);
    if (bothWays) {
      other.copyRowsMissingFrom(this, rows);
    }
    return Values.bagOf(rows);
  }

  /** The rows that the other set has too. */
  public DataBag within(RowSet other) {
    if (older != null || other.older != null) {
      return merge(other, order -> order == 0);
    }
    return Values.bagOf(
        recent.values().stream()
            .filter(other.recent::containsKey)
            .map(member -> member.row)
            .collect(toList()));
  }

  private void copyRowsMissingFrom(RowSet other, List<Tuple> out) {
    for (Member member : recent.values()) {
      if (!other.recent.containsKey(member)) {
        out.add(member.row);
      }
    }
  }

  /** Asks about each row with a number: below zero if only this set has it, and zero if both do. */
  private DataBag merge(RowSet other, IntPredicate keeps) {
    Cursor ours = new Cursor(retire().iterator());
    Cursor theirs = new Cursor(other.retire().iterator());
    Spool rows = new Spool();
    while (ours.hasRow() || theirs.hasRow()) {
      int order =
          !theirs.hasRow() ? -1 : !ours.hasRow() ? 1 : Member.compare(ours.row(), theirs.row());
      Tuple least = order <= 0 ? ours.row() : theirs.row();
      if (keeps.test(order)) {
        rows.add(Member.row(least));
      }
      skip(ours, least);
      skip(theirs, least);
    }
    return rows.bag();
  }

  private static void skip(Cursor members, Tuple equal) {
    while (members.hasRow() && Member.compare(members.row(), equal) == 0) {
      members.take();
    }
  }
}
