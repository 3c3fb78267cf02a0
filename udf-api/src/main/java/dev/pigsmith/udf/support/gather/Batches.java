package dev.pigsmith.udf.support.gather;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.support.Messages;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Puts rows into batches. A batch goes when it is full, or when one of its results is needed. One
 * that fails is run again in halves, as far as results are needed, so a failure belongs to its row.
 *
 * <p>If a service is down, that search would make 2n - 1 calls for n rows. So when rows keep
 * failing alone, more are tried from all over the batch, and so is an empty batch. If those all
 * fail to reach the service, the rest of the batch fails without a call. Otherwise each row is sent
 * alone, until that has gone on without an answer for too long.
 */
public final class Batches<R> {
  /** How many more rows to hold, so that a batch fills though many rows make no call. */
  public static final int ROWS_LEFT_OUT = 10_000;

  private static final long MOST_BYTES = 16 << 20;

  /** How many rows from all over a batch are tried alone, to see whether most rows fail. */
  private static final int SAMPLE_ROWS = 8;

  /** How many rows must have failed alone before an empty batch's failure proves an outage. */
  private static final int FAILED_ROWS_FOR_AN_OUTAGE = 32;

  /** How many rows that are sent alone may be under way at once. */
  private static final int ROWS_SENT_AT_ONCE = 32;

  /** A task fails when rows have failed alone for so long, with no answer between them. */
  private static final Duration LONGEST_WITHOUT_AN_ANSWER = Duration.ofMinutes(10);

  /** One bad row must not raise the doubt, and two in a row do. */
  private static final int FAILED_ROWS_FOR_DOUBT = 2;

  /**
   * The words of a failure to reach a service. One that is up may reject an empty batch as it does
   * a bad row.
   */
  private static final Pattern UNREACHABLE =
      Pattern.compile(
          "(?i)connect|time(d )?out|unavailable|unreachable|unknown ?host|unresolved|name (or service|resolution)|no ?route|\\b(down|50[234])\\b");

  /**
   * Line numbers and the names of files, hosts and addresses, which may hold those words by chance.
   */
  private static final Pattern PLACES =
      Pattern.compile("line \\d+|(?<!\\S)\\S*(/|:\\d|\\.[a-z]\\w*(?!\\.?\\w))\\S*");

  /** The function of a batch. */
  public interface Sender<R> {
    /** Starts the call. Its answer is a list with an {@link Answer} for each row. */
    Answer send(List<R> rows) throws Throwable;
  }

  private final int mostRows;
  private final Sender<R> sender;
  private final Predicate<Throwable> isAboutValues;
  private final BiConsumer<String, String> warn;
  private Batch open = new Batch();

  /** A test may set another clock. */
  LongSupplier nanoTime = System::nanoTime;

  /** How many rows have failed alone since the latest answer. */
  private long failedRows;

  /** How many of those failures were not about the row's values. */
  private long unexplainedRows;

  /** When the first of the {@link #unexplainedRows} failed. */
  private long failingSince;

  /** The words of the latest of them. */
  private String latestWords = "";

  /** How many of them in turn have had the same words. */
  private long failedAlike;

  /**
   * Starts with an empty batch.
   *
   * @param isAboutValues whether a failure is of a kind that a bad row causes, so that many such
   *     fail no task
   * @param warn gives a warning, by its kind and its text
   */
  public Batches(
      int mostRows,
      Sender<R> sender,
      Predicate<Throwable> isAboutValues,
      BiConsumer<String, String> warn) {
    this.mostRows = mostRows;
    this.sender = sender;
    this.isAboutValues = isAboutValues;
    this.warn = warn;
  }

  public Answer add(R row, long size) {
    if (open.sent != null) {
      open = new Batch();
    }
    Batch batch = open;
    Entry entry = new Entry(batch, row);
    batch.entries.add(entry);
    batch.bytes += size;
    if (batch.entries.size() >= mostRows || batch.bytes >= MOST_BYTES) {
      batch.send();
    }
    return entry;
  }

  private Answer call(List<Entry> entries) {
    try {
      return sender.send(entries.stream().map(entry -> entry.row).collect(toList()));
    } catch (Throwable e) {
      return Outcome.failure(e);
    }
  }

  /** Fails the task once rows have failed alone for too long, unless their values are the cause. */
  private void noteFailedRow(Throwable cause) {
    if (failedRows++ == 0) {
      unexplainedRows = 0;
    }
    if (isAboutValues.test(cause)) {
      return;
    }
    String words = Messages.cause(cause);
    failedAlike = unexplainedRows > 0 && words.equals(latestWords) ? failedAlike + 1 : 1;
    latestWords = words;
    long now = nanoTime.getAsLong();
    failingSince = unexplainedRows++ == 0 ? now : failingSince;
    if (unexplainedRows >= FAILED_ROWS_FOR_AN_OUTAGE
        && now - failingSince > LONGEST_WITHOUT_AN_ANSWER.toNanos()) {
      throw UnknownRowException.failure(
          "every row has failed for "
              + LONGEST_WITHOUT_AN_ANSWER.toMinutes()
              + " minutes, so its service may be down. For a row that is bad, throw an IllegalArgumentException or a ValueError. The last failure was: "
              + Messages.cause(cause),
          cause);
    }
  }

  /** Returns null if the empty batch has an answer. */
  private @Nullable String failureOfEmptyBatch() {
    try {
      call(Collections.emptyList()).await();
      return null;
    } catch (Throwable e) {
      return Messages.cause(e);
    }
  }

  /** No row is to blame for this, so Try does not catch it. */
  private static List<?> checked(@Nullable List<?> results, int rows) {
    if (results == null || results.size() != rows) {
      String problem =
          "it gave "
              + (results == null ? "no list" : Messages.count(results.size(), "result"))
              + " for a batch of "
              + Messages.count(rows, "row")
              + ", and must give one result for each row";
      throw UnknownRowException.failure(problem, new BatchLengthException(problem));
    }
    return results;
  }

  /** One row of a batch. */
  private final class Entry implements Answer {
    private final Batch batch;
    final R row;
    @Nullable Answer outcome;

    Entry(Batch batch, R row) {
      this.batch = batch;
      this.row = row;
    }

    @Override
    public boolean isReady() {
      return batch.sent != null && batch.sent.isReady();
    }

    @Override
    public @Nullable Object await() throws Throwable {
      while (outcome == null) {
        batch.advance();
      }
      return outcome.await();
    }
  }

  private final class Batch {
    final List<Entry> entries = new ArrayList<>();
    long bytes;
    @Nullable Answer sent;

    /** The parts that are still to be run again, in the order of their rows. */
    private final Deque<List<Entry>> parts = new ArrayDeque<>();

    /** The latest failure of a call for these rows; null before the first. */
    private @Nullable Throwable failure;

    /** It doubles after each false alarm, so that a run of bad rows raises few. */
    private long failedRowsForDoubt = FAILED_ROWS_FOR_DOUBT;

    Answer send() {
      sent = sent == null ? call(entries) : sent;
      return sent;
    }

    /** Makes the next step towards an outcome for each row. */
    void advance() {
      if (failure == null) {
        settle(entries, send());
        if (!parts.isEmpty()) {
          warn.accept(
              "BATCH_SPLIT",
              "a batch of "
                  + entries.size()
                  + " rows was run again in parts, after: "
                  + Messages.cause(requireNonNull(failure)));
        }
      } else if (failedRows >= failedRowsForDoubt) {
        settleIfMostFail();
        failedRowsForDoubt *= 2;
      } else {
        List<Entry> part = unsettled(parts.remove());
        if (!part.isEmpty()) {
          settle(part, call(part));
        }
      }
    }

    /** Gives each row of a part its outcome, or else puts the part's halves next in line. */
    private void settle(List<Entry> part, Answer call) {
      try {
        List<?> results = checked((List<?>) call.await(), part.size());
        Iterator<Entry> each = part.iterator();
        results.forEach(result -> each.next().outcome = (Answer) result);
        failedRows = 0;
      } catch (Throwable e) {
        failure = e;
        boolean mayBeOneRows =
            e instanceof StackOverflowError
                || !(e instanceof Error || e instanceof WrongCallException);
        if (mayBeOneRows && part.size() > 1) {
          parts.push(part.subList(part.size() / 2, part.size()));
          parts.push(part.subList(0, part.size() / 2));
        } else {
          fail(part, e);
          noteFailedRow(e);
        }
      }
    }

    /** Finds out why rows keep failing alone, and settles the batch unless few are bad. */
    private void settleIfMostFail() {
      if (!samplesAllFail(SAMPLE_ROWS)) {
        return;
      }
      Throwable cause = requireNonNull(failure);
      if (isDown(cause)) {
        List<Entry> left = unsettled(entries);
        warn.accept(
            "BATCH_GIVEN_UP",
            Messages.count(left.size(), "row")
                + " of a batch failed without a call of their own, since every call fails: "
                + Messages.cause(cause));
        fail(left, cause);
      } else {
        sendEachAlone();
      }
    }

    /**
     * Whether the failure is an outage: it says so, and many rows and an empty batch all have it.
     */
    private boolean isDown(Throwable cause) {
      String words = Messages.cause(cause);
      return !isAboutValues.test(cause)
          && UNREACHABLE.matcher(PLACES.matcher(words).replaceAll("")).find()
          && words.equals(failureOfEmptyBatch())
          && (failedAlike >= FAILED_ROWS_FOR_AN_OUTAGE
              || samplesAllFail((int) (FAILED_ROWS_FOR_AN_OUTAGE - failedAlike)))
          && failedAlike >= FAILED_ROWS_FOR_AN_OUTAGE;
    }

    /** Among so many bad rows, halves would only double the calls. */
    private void sendEachAlone() {
      List<Entry> left = unsettled(entries);
      for (int sent = 0; sent < left.size(); sent += ROWS_SENT_AT_ONCE) {
        sendAlone(left.subList(sent, Math.min(left.size(), sent + ROWS_SENT_AT_ONCE)));
      }
    }

    /** Calls so many rows alone. False if one has an answer, or if no row is left. */
    private boolean samplesAllFail(int most) {
      List<Entry> left = new ArrayList<>(unsettled(entries));
      // Rows at even distances could all fall on the bad ones of a repeating pattern.
      Collections.shuffle(left, new Random(left.size()));
      long failedBefore = failedRows;
      sendAlone(left.subList(0, Math.min(most, left.size())));
      return most < left.size() && failedRows == failedBefore + most;
    }

    /** Calls that wait are all under way at once. */
    private void sendAlone(List<Entry> rows) {
      Map<List<Entry>, Answer> calls = new LinkedHashMap<>();
      for (Entry row : rows) {
        calls.put(Collections.singletonList(row), call(Collections.singletonList(row)));
      }
      calls.forEach(this::settle);
    }

    private List<Entry> unsettled(List<Entry> part) {
      return part.stream().filter(entry -> entry.outcome == null).collect(toList());
    }

    private void fail(List<Entry> part, Throwable cause) {
      part.forEach(entry -> entry.outcome = Outcome.failure(cause));
    }
  }
}
