package dev.pigsmith.benchmarks;

import static dev.pigsmith.udf.Values.tuple;
import static java.util.stream.Collectors.joining;

import dev.pigsmith.udf.Values;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;

/** The varied, seeded data of the benchmarks. */
enum Column {
  N("int"),
  SMALL("int"),
  MILLIS("long"),
  X("double"),
  UNIT("double"),
  WORD("chararray"),
  PADDED("chararray"),
  TITLE("chararray"),
  GENRES("chararray"),
  SENTENCE("chararray"),
  ISO("chararray"),
  STAMP("chararray"),
  NEW_REGEX("chararray"),
  NEW_FORMAT("chararray"),
  NEW_PATTERN("chararray"),
  TIME("datetime"),
  INTS("{(int)}"),
  REALS("{(double)}"),
  WORDS("{(chararray)}"),
  PAIRS("{(chararray, int)}"),
  SALE("(item:chararray, count:int, price:double)"),
  MAP("map[int]");

  private static final int BAG_ROWS = 20;
  private static final List<String> VOCABULARY =
      List.of(
          "river", "Night", "of", "the", "Last", "harbour", "winter", "Story", "iron", "a", "Glass",
          "return");

  final String type;

  Column(String type) {
    this.type = type;
  }

  Object next(Random random) {
    return switch (this) {
      case N -> random.nextInt(100_000);
      case SMALL -> random.nextInt(4);
      case MILLIS -> 800_000_000_000L + random.nextInt(900_000_000) * 1000L;
      case X -> random.nextDouble() * 1000;
      case UNIT -> random.nextDouble();
      case WORD -> words(random, 1, "");
      case PADDED ->
          " ".repeat(random.nextInt(3)) + words(random, 2, " ") + " ".repeat(random.nextInt(3));
      case TITLE ->
          words(random, 1 + random.nextInt(4), " ") + " (" + (1930 + random.nextInt(90)) + ")";
      case GENRES -> words(random, 1 + random.nextInt(5), "|");
      case SENTENCE -> words(random, 4 + random.nextInt(8), " ");
      case ISO -> TIME.next(random).toString();
      case STAMP -> ((DateTime) TIME.next(random)).toString("yyyy-MM-dd HH:mm:ss");
      case NEW_REGEX -> "(" + words(random, 1, "") + "|" + random.nextInt() + ")+";
      case NEW_FORMAT -> random.nextInt() + " %s-%05d";
      case NEW_PATTERN -> "yyyy-MM-dd '" + words(random, 4, " ") + "'";
      case TIME -> new DateTime((long) MILLIS.next(random), DateTimeZone.UTC);
      case INTS -> bagOf(() -> tuple(random.nextInt(30)));
      case REALS -> bagOf(() -> tuple(X.next(random)));
      case WORDS -> bagOf(() -> tuple(WORD.next(random)));
      case PAIRS -> bagOf(() -> tuple(WORD.next(random), N.next(random)));
      case SALE -> tuple(WORD.next(random), N.next(random), X.next(random));
      case MAP ->
          Stream.generate(() -> WORD.next(random))
              .limit(5)
              .collect(Collectors.toMap(key -> key, key -> random.nextInt(4), (a, b) -> a));
    };
  }

  private static String words(Random random, int count, String separator) {
    return Stream.generate(() -> VOCABULARY.get(random.nextInt(VOCABULARY.size())))
        .limit(count)
        .collect(joining(separator));
  }

  private static DataBag bagOf(Supplier<Tuple> row) {
    DataBag bag = Values.growingBag();
    Stream.generate(row).limit(BAG_ROWS).forEach(bag::add);
    return bag;
  }
}
