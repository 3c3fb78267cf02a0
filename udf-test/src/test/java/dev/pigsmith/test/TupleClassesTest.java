package dev.pigsmith.test;

import static dev.pigsmith.test.Rows.column;
import static dev.pigsmith.test.Rows.untyped;
import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.host.JavaValues;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TupleClassesTest {
  public static class Route extends EvalFunc {
    public record Leg(String fromCity, String toCity) {}

    public String eval(Leg leg) {
      return leg.fromCity() + ">" + leg.toCity();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          to_city, from_city | b>a
          TOCITY, FromCity   | b>a
          from_city, toCity  | a>b
          From_City, arrival | a>b
          origin, arrival    | a>b
          """)
  void namesMatchInAnyCaseWithOrWithoutUnderscores(String fields, String expected) {
    Udf.of(Route.class)
        .withInput("t:(" + fields + ")")
        .assertCall(tuple("a", "b"))
        .returns(expected);
  }

  @Test
  void theSameSpellingWinsAndDoubtIsRefused() {
    Udf route = Udf.of(Route.class);
    Tuple three = tuple("a", "b", "c");
    route.withInput("t:(to_city, toCity, from_city)").assertCall(three).returns("c>b");
    route
        .withInput("t:(to_city, TO_CITY, from_city)")
        .assertCall(three)
        .failsWith("to_city and TO_CITY");
    route
        .withInput("t:(to_city, origin)")
        .assertCall(tuple("a", "b"))
        .failsWith("no field fromCity");
  }

  public static class Named extends EvalFunc {
    public record Name(String text) {
      @Override
      public String text() {
        return text + "!";
      }
    }

    public List<Name> eval(String text) {
      return List.of(new Name(text));
    }
  }

  @Test
  void aRecordIsReadThroughItsAccessors() {
    Udf.of(Named.class).assertCall("a").returns(column("a!"));
  }

  public static final class Span {
    private final long end;
    private final long start;
    private boolean open;

    public Span(long start, long end) {
      this.start = start;
      this.end = end;
    }

    public long start() {
      return start;
    }

    public long getEnd() {
      return end;
    }

    public long getLength() {
      return end - start;
    }

    public boolean isOpen() {
      return open;
    }

    public void setOpen(boolean open) {
      this.open = open;
    }
  }

  public static final class Bean {
    private String url;
    private Span at;

    public Bean() {}

    public Bean(Span at) {
      this.at = at;
    }

    public String getURL() {
      return url;
    }

    public void setURL(String url) {
      this.url = url;
    }

    public Span getAt() {
      return at;
    }

    public Bean setAt(Span at) {
      this.at = at;
      return this;
    }
  }

  public static class Same extends EvalFunc {
    public Bean eval(Bean bean) {
      return bean;
    }
  }

  @Test
  void aBeanAndAClassWithGettersAreTuples() {
    Udf.of(Same.class)
        .withInput("t:(at:(open:boolean, end:long, start:long), url:chararray)")
        .assertCall(tuple(tuple(true, 9L, 2L), "u"))
        .returns(tuple("u", tuple(2L, 9L, true)));
    assertThat(JavaValues.schemaOf(Bean.class))
        .hasToString("{url: chararray,at: (start: long,end: long,open: boolean)}");
  }

  public static final class Contact {
    private String eMail;

    public String geteMail() {
      return eMail;
    }

    public void seteMail(String eMail) {
      this.eMail = eMail;
    }
  }

  @Test
  void aPropertyMayStartWithOneSmallLetter() {
    assertThat(JavaValues.schemaOf(Contact.class)).hasToString("{eMail: chararray}");
  }

  public static final class Metres {
    private final int value;

    public Metres(int value) {
      this.value = value;
    }

    public static Metres parse(String text) {
      return new Metres(1000 * Integer.parseInt(text.replace("km", "")));
    }

    public int getValue() {
      return value;
    }
  }

  public static class Total extends EvalFunc {
    public int eval(List<Metres> all) {
      return all.stream().mapToInt(Metres::getValue).sum();
    }
  }

  @Test
  void aClassWithGettersKeepsItsParser() {
    Udf.of(Total.class).assertCall(column(untyped("1km"), untyped("2"))).returns(3000);
  }

  public static class Emptied extends EvalFunc {
    public int eval(org.apache.hadoop.io.Text buffer) {
      int length = buffer.getLength();
      buffer.clear();
      return length;
    }
  }

  @Test
  void rowsDoNotShareWhatALibrarysConstructorHasMade() {
    PigScript.of(
            "b = FOREACH a GENERATE %s(s);".formatted(Emptied.class.getName().replace("$", "\\$")))
        .input("a", "s:chararray", tuple("abc"), tuple("abc"))
        .assertRows("b")
        .are(tuple(3), tuple(3));
  }

  record Trip(Route.Leg leg) {}

  @Test
  void aTestsRowsMatchTheColumnsOfALoadInTheSameWay() {
    Route.Leg leg = new Route.Leg("a", "b");
    PigScript.of("a = LOAD 'x' AS (to_city:chararray, from_city:chararray);")
        .input("a", List.of(leg))
        .assertRows("a")
        .are(tuple("b", "a"));
    assertThatThrownBy(
            () ->
                PigScript.of("a = LOAD 'x' AS (leg:(to_city:chararray, from_city:chararray));")
                    .input("a", List.of(new Trip(leg)))
                    .rows("a"))
        .hasMessageContaining("in the order [to_city, from_city]");
  }
}
