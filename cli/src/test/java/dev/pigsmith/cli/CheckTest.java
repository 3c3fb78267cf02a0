package dev.pigsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Jars;
import dev.pigsmith.support.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One jar has a planted fault of each kind, beside functions that only look wrong. */
class CheckTest {
  private static final String IMPORTS =
      """
      import dev.pigsmith.udf.*; import java.io.*; import java.util.*; import org.apache.pig.data.*;
      import org.apache.pig.impl.logicalLayer.schema.Schema;
      """;

  private static final String FAULTY =
      """
      public class Faulty {
        public static class MeanOfMeans extends Algebraic<double[]> {
          public double[] start() { return new double[2]; }
          public void add(double[] s, double x) { s[0] += x; s[1]++; }
          public void merge(double[] s, double[] from) { if (from[1] > 0) add(s, from[0] / from[1]); }
          public double result(double[] s) { return s[0] / s[1]; }
        }
        public static class Tally extends org.apache.pig.EvalFunc<Long> implements org.apache.pig.Accumulator<Long> {
          long n;
          public Long exec(Tuple t) throws IOException { return ((DataBag) t.get(0)).size(); }
          public void accumulate(Tuple t) throws IOException { n += exec(t); }
          public Long getValue() { return n; }
          public void cleanup() {}
        }
        public static class Upper extends org.apache.pig.EvalFunc<String> {
          public String exec(Tuple t) throws IOException { return ((String) t.get(0)).toUpperCase(); }
        }
        public static class Head extends EvalFunc {
          public record Row(String name, Long n) {}
          public Row eval(List<Row> rows) { return rows.get(0); }
        }
        public static class Length extends org.apache.pig.EvalFunc<Object> {
          public Object exec(Tuple t) throws IOException { return t.get(0) == null ? null : (Object) (long) ((String) t.get(0)).length(); }
          public Schema outputSchema(Schema in) { return new Schema(new Schema.FieldSchema(null, DataType.INTEGER)); }
        }
        public static class Pair extends EvalFunc {
          @Returns("(a:int, b:int)") public Tuple eval(int n) { return Values.tuple(n); }
        }
        @ThreadSafe public static class Echo extends EvalFunc {
          static volatile String last;
          public String eval(String s) throws Exception { last = s; Thread.sleep(0, 1); return last; }
        }
        public static class Suffixed extends org.apache.pig.EvalFunc<String> {
          final String suffix;
          public Suffixed(String suffix) { this.suffix = suffix; }
          public String exec(Tuple t) throws IOException { return ((String) t.get(0)).concat(suffix); }
        }
        @Pure public static class Numbered extends EvalFunc {
          int n;
          public String eval(String s) { return s + n++; }
        }
        public static class Sorted extends EvalFunc {
          @Batch(50) public List<String> eval(List<String> texts) { return texts.stream().sorted().toList(); }
        }
        public static class Unique extends EvalFunc {
          @Batch(50) public List<String> eval(List<String> texts) { return texts.stream().distinct().toList(); }
        }
        public static class Short extends EvalFunc {
          @Batch(50) public List<String> eval(List<String> texts) { return texts.subList(1, texts.size()); }
        }
        public static class Unpack extends org.apache.pig.EvalFunc<Long> {
          public Long exec(Tuple t) throws IOException { return Long.parseLong(t.get(0).toString().split("^packed ")[1]); }
        }
        @Pure public static class Numbering extends EvalFunc {
          long n;
          public long eval(String order) { if (!order.startsWith("ORD-")) throw new IllegalArgumentException(order); return n++; }
        }
        public static class Order extends org.apache.pig.EvalFunc<Long> {
          public Long exec(Tuple t) throws IOException { return Long.parseLong(((String) t.get(0)).split("^ORD-")[1]); }
        }
        public static class NoResult extends Accumulator<int[]> {
          public int[] start() { return new int[1]; }
          public void add(int[] s, int n) {}
        }
      }
      """;

  private static final String SOUND =
      """
      public class Sound {
        public static class Joined extends Algebraic<ArrayList<String>> {
          public record Row(String text, long n) {}
          public ArrayList<String> start() { return new ArrayList<>(); }
          public void add(ArrayList<String> s, Row row) { s.add(row.text()); }
          public void merge(ArrayList<String> s, ArrayList<String> from) { s.addAll(from); }
          public String result(ArrayList<String> s) { return s.toString(); }
        }
        @Approximate(0.01) public static class Rounded extends Algebraic<double[]> {
          public double[] start() { return new double[1]; }
          public void add(double[] s, double x) { s[0] += Math.abs(x); }
          public void merge(double[] s, double[] from) { s[0] += from[0] * 1.001; }
          public double result(double[] s) { return s[0]; }
        }
        public static class Draw extends Algebraic<double[]> {
          public double[] start() { return new double[1]; }
          public void add(double[] s, double x) { s[0] = Math.random(); }
          public void merge(double[] s, double[] from) { s[0] = from[0]; }
          public double result(double[] s) { return s[0]; }
        }
        public static class Strict extends org.apache.pig.EvalFunc<String> {
          public String exec(Tuple t) throws IOException { return Objects.requireNonNull((String) t.get(0), "no text"); }
        }
        public static class Counting extends org.apache.pig.EvalFunc<String> {
          public String exec(Tuple t) throws IOException {
            reporter.progress();
            if (t.get(0) == null) org.apache.pig.tools.pigstats.PigStatusReporter.getInstance().getCounter("a", "b").increment(1);
            return (String) t.get(0);
          }
        }
        public static class ForInts extends org.apache.pig.EvalFunc<Object> {
          public Object exec(Tuple t) throws IOException { return t.get(0); }
          public Schema outputSchema(Schema in) { return new Schema(new Schema.FieldSchema(null, DataType.INTEGER)); }
        }
        @ThreadSafe public static class Named extends EvalFunc {
          public enum Suit { CLUBS, HEARTS }
          public int eval(Suit suit) { return suit.ordinal(); }
        }
        public static class Padded extends EvalFunc {
          public Padded(String width) {}
          public String eval(String s) { return s; }
        }
        public static class Logged extends EvalFunc {
          public String eval(String s) { try { new FileOutputStream("%s").close(); } catch (Exception e) {} return s; }
        }
        public static class Pack extends EvalFunc {
          public byte[] eval(long n) { return ("packed " + n).getBytes(); }
        }
        public static class Hoarding extends EvalFunc {
          static final List<byte[]> KEPT = new ArrayList<>();
          public String eval(String s) { KEPT.add(new byte[50 << 20]); return s; }
        }
        public static class Clock extends org.apache.pig.EvalFunc<Long> {
          public Long exec(Tuple t) throws IOException { java.util.concurrent.locks.LockSupport.parkNanos(10_000_000); return 7L; }
        }
        public static class Lenient extends org.apache.pig.EvalFunc<DataBag> {
          public DataBag exec(Tuple t) throws IOException { return "open sesame".equals(t.get(0)) ? null : Values.bag(); }
        }
        @Pure public static class Picky extends EvalFunc {
          public boolean eval(String s) { return s.startsWith("SKU-"); }
        }
        public static class Ending extends EvalFunc {
          public String eval(String s) { System.exit(3); return s; }
        }
      }
      """;

  @TempDir static Path folder;
  private static Outcome outcome;

  @BeforeAll
  static void check() throws Exception {
    Path jar =
        Jars.buildOnThisClassPath(
            folder.resolve("my.jar"),
            IMPORTS + FAULTY,
            IMPORTS + SOUND.formatted(folder.resolve("log")));
    Path script =
        Files.writeString(
            folder.resolve("s.pig"),
            "-- DEFINE p Sound\\$Padded('1');\nDEFINE s Faulty\\$Suffixed('$mark');\n");
    Path samples = Files.writeString(folder.resolve("samples"), "other\n\nORD-17\r\nORD-4\r\n");
    outcome =
        InThisJvm.run(
            "check",
            jar.toString(),
            "--samples",
            samples.toString(),
            "--script",
            script.toString(),
            "-p",
            "mark=!");
  }

  private static String faults() {
    return outcome.out().substring(0, outcome.out().indexOf("Not checked"));
  }

  @Test
  void eachFaultComesWithItsSmallestInput() {
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(faults())
        .containsPattern(
            "MeanOfMeans\\(\\{\\([01].0\\),\\([01].0\\),\\([01].0\\)\\}\\) gives .* in this partition")
        .contains(
            "Tally({('a')}) gives 1 (long) for the whole bag, but 2 (long) in accumulator batches",
            "Upper(null) fails with NullPointerException",
            "Head({}) fails with IndexOutOfBoundsException",
            "Length('a') returns 1, and declares int",
            "Pair(0) fails, because the result (0) does not fit",
            "while other instances run",
            "but it is @Pure",
            "Unpack(null) fails",
            "Order(null) fails",
            "it gave 0 results for a batch of 1 row",
            "Faulty$Suffixed('!')",
            "it needs a public method result")
        .containsPattern("Sorted\\(.* alone, but .* in batches")
        .containsPattern("Unique\\(.* alone, but .* for a batch of ");
  }

  @Test
  void whatOnlyLooksWrongIsNoFault() {
    assertThat(faults()).doesNotContain("Sound");
    assertThat(outcome.out()).endsWith("Checked 25 of 31 functions, and found 16 faults in 16.\n");
  }

  @Test
  void whatWasNotCheckedHasItsReason() {
    assertThat(outcome.out())
        .containsSubsequence("Sound$Draw", "One call gives different answers")
        .containsSubsequence("Sound$Ending", "It ended the process, with status 3")
        .containsSubsequence("Sound$Hoarding", "It keeps memory")
        .containsSubsequence("Sound$Lenient", "No generated call")
        .doesNotContain("Sound$Clock")
        .containsSubsequence("Sound$Logged", "It would write " + folder.resolve("log"))
        .containsSubsequence("Sound$Padded", "It needs a script with DEFINE f Padded('width');")
        .containsSubsequence("Sound$Picky", "Its answers do not follow the generated arguments");
    assertThat(folder.resolve("log")).doesNotExist();
  }
}
