package dev.pigsmith.scripting;

import static dev.pigsmith.support.Programs.succeeds;
import static dev.pigsmith.udf.Values.bag;
import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.scripting.internal.Language;
import dev.pigsmith.support.Programs;
import dev.pigsmith.support.Slow;
import dev.pigsmith.test.PigScript;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What needs pandas, a newer Python or a packed environment. */
@Slow
class OtherPythonsTest {
  private static final String COMMAND = "pig.streaming.udf.python.command";

  private Scripts scripts;

  @BeforeEach
  void folder(@TempDir Path folder) {
    scripts = new Scripts(folder, Language.STREAMING_PYTHON);
  }

  /** Debian's Python has pandas 1.5, and the one that .ci/run makes has the newest. */
  static List<String> pythonsWithPandas() {
    return List.of("/usr/bin/python3", "python3.13");
  }

  @ParameterizedTest
  @MethodSource("pythonsWithPandas")
  void aBatchsResultsFindTheirRowsByTheIndex(String python) {
    Programs.assume(python, "-c", "import pandas");
    StringBuilder source = new StringBuilder("import pandas as pd\nfrom pig_util import batch\n");
    List<String> results =
        List.of(
            "x.groupby(shop, group_keys=True).apply(lambda part: part * 10)",
            "x.groupby(key, group_keys=True).apply(lambda part: part * 10)",
            "x.groupby([shop, key]).rolling(1).sum() * 10",
            "x.sort_values(ascending=False).to_frame('x').stack() * 10",
            "x.sort_values(ascending=False).to_frame('x').reset_index().set_index('index').x * 10",
            "(x * 10).set_axis(key).to_numpy()",
            "x.groupby(key).sum()",
            "pd.concat([part.reset_index(drop=True) for _, part in x.groupby(shop)])",
            "x.set_axis(shop).sort_index()",
            "pd.Series([10.0, 20.0, 30.0]).loc[key]");
    for (int i = 0; i < results.size(); i++) {
      source.append(
          "@batch\ndef g%d(shop: pd.Series, key: pd.Series, x: pd.Series) -> list[float]: return %s\n"
              .formatted(i, results.get(i)));
    }
    scripts.with(source.toString());
    Function<String, PigScript> running =
        statements ->
            scripts
                .pig(statements)
                .set(COMMAND, python)
                .input(
                    "a",
                    "shop:chararray, key:int, x:double",
                    tuple("york", 2, 1.0),
                    tuple("bath", 0, 2.0),
                    tuple("york", 1, 3.0));
    running
        .apply("b = FOREACH a GENERATE f.g0(*), f.g1(*), f.g2(*), f.g3(*), f.g4(*), f.g5(*);")
        .assertRows("b")
        .are(Stream.of(10.0, 20.0, 30.0).map(x -> tuple(x, x, x, x, x, x)).toArray());
    for (String refused : List.of("g6", "g7", "g8", "g9")) {
      String tried = "DEFINE g Try('Script', %s); b = FOREACH a GENERATE g(*);";
      assertThatThrownBy(() -> running.apply(tried.formatted(scripts.naming(refused))).rows("b"))
          .hasMessageContaining("of its result does not number the batch's rows");
    }
  }

  @ParameterizedTest
  @MethodSource("pythonsWithPandas")
  void anyRowWithNamesFillsATupleByName(String python) {
    Programs.assume(python, "-c", "import pandas");
    scripts
        .with(
            """
            import sqlite3
            import pandas as pd
            @outputSchema("t:(lo:int, hi:int)")
            def row(n):
                database = sqlite3.connect(":memory:")
                database.row_factory = sqlite3.Row
                return database.execute("select 9 as hi, ? as lo", [n]).fetchone()
            @outputSchema("b:{(lo:int, hi:int)}")
            def records(n): return pd.DataFrame({"hi": [9], "lo": [n]}).to_records(index=False)
            @outputSchema("s:(low_end:int, high_end:int)")
            def labels(n): return pd.Series({"High End": 9, "Low End": n, 0: 5})
            @outputSchema("l:(x_min:int, x_max:int)")
            def levels(n): return pd.DataFrame({"k": 0, "x": [n, 9]}).groupby("k").agg(["max", "min"]).iloc[0]
            @outputSchema("w:(week:int, year:int, weekday:int)")
            def week(n): return pd.Timestamp(2024, 3, n).date().isocalendar()
            """)
        .pig("b = FOREACH a GENERATE f.row(n), f.records(n), f.labels(n), f.week(n), f.levels(n);")
        .set(COMMAND, python)
        .input("a", "n:int", tuple(1))
        .assertRows("b")
        .are(tuple(tuple(1, 9), bag(tuple(1, 9)), tuple(1, 9), tuple(9, 2024, 5), tuple(1, 9)));
    PigScript levels =
        scripts
            .with(
                "import pandas as pd\ndef g(n): return pd.DataFrame({'k': [n], 'x': [2]}).groupby('k').agg({'x': ['sum']})\n")
            .pig("b = FOREACH a GENERATE f.g(n);")
            .set(COMMAND, python)
            .input("a", "n:int", tuple(1));
    assertThatThrownBy(() -> levels.rows("b")).hasMessageContaining("several levels");
  }

  @ParameterizedTest
  @MethodSource("pythonsWithPandas")
  void labelsThatNameNoFieldAreNotDropped(String python) {
    Programs.assume(python, "-c", "import pandas");
    Map.of(
            "pd.Series([False, False, True]).value_counts()", "the declared ones are",
            "pd.Series([1, 2], index=['yes', 'yes'])", "the declared ones are",
            "pd.DataFrame({'yes': [7], 'no': [n]}).groupby('yes').agg({'yes': 'count'})",
                "both named 'yes'")
        .forEach(
            (result, refusal) -> {
              PigScript script =
                  scripts
                      .with(
                          """
                          import pandas as pd
                          @outputSchema("t:(yes:long, no:long)")
                          def g(n): return %s
                          """
                              .formatted(result))
                      .pig("b = FOREACH a GENERATE f.g(n);")
                      .set(COMMAND, python)
                      .input("a", "n:int", tuple(1));
              assertThatThrownBy(() -> script.rows("b")).hasMessageContaining(refusal);
            });
  }

  @ParameterizedTest
  @MethodSource("pythonsWithPandas")
  void theNamesOfAnIndexAreNeverPassedOver(String python) {
    Programs.assume(python, "-c", "import pandas");
    scripts.with(
        """
        import pandas as pd
        @outputSchema("b:{(n:int, k:chararray)}")
        def keys(rows: pd.DataFrame): return rows.groupby(["k", "n"]).size().index
        @outputSchema("b:{(times:long, n:int)}")
        def counts(rows: pd.DataFrame): return rows.groupby("n").n.count()
        """);
    Function<String, PigScript> calling =
        name ->
            scripts
                .pig("b = FOREACH (GROUP a ALL) GENERATE f." + name + "(a);")
                .set(COMMAND, python)
                .input("a", "k:chararray, n:int", tuple("x", 4));
    calling.apply("keys").assertRows("b").are(tuple(bag(tuple(4, "x"))));
    assertThatThrownBy(() -> calling.apply("counts").rows("b"))
        .hasMessageContaining("the declared ones are");
  }

  @Test
  void aTimeInTheRepeatedHourKeepsItsInstant() {
    scripts
        .with(
            """
            from datetime import datetime
            def at(seconds: int) -> datetime: return datetime.fromtimestamp(seconds)
            """)
        .pig("b = FOREACH a GENERATE ToUnixTime(f.at(s));")
        .set("pig.datetime.default.tz", "America/New_York")
        .input("a", "s:long", tuple(1730611800L), tuple(1730615400L))
        .assertRows("b")
        .are(tuple(1730611800L), tuple(1730615400L));
  }

  @ParameterizedTest
  @MethodSource("pythonsWithPandas")
  void timesThatNumPyHasMovedToUtcAreRefused(String python) {
    Programs.assume(python, "-c", "import pandas");
    PigScript script =
        scripts
            .with(
                """
                import pandas as pd
                from pig_util import batch
                @batch
                @outputSchema("t:datetime")
                def same(times: pd.Series): return times.values
                """)
            .pig("b = FOREACH a GENERATE ToUnixTime(f.same(ToDate(s)));")
            .set(COMMAND, python)
            .input("a", "s:chararray", tuple("1970-01-01T01:00:07+01:00"));
    script.set("pig.datetime.default.tz", "UTC").assertRows("b").are(7L);
    assertThatThrownBy(() -> script.set("pig.datetime.default.tz", "America/New_York").rows("b"))
        .hasMessageContaining("datetime64, which has no zone");
  }

  @ParameterizedTest
  @MethodSource("pythonsWithPandas")
  void aFloatThatMayHaveLostDigitsIsADoubleButNoLong(String python) {
    Programs.assume(python, "-c", "import pandas");
    scripts.with(
        """
        import pandas as pd
        @outputSchema("n:long")
        def whole(n): return pd.Series([n, None]).iloc[0]
        @outputSchema("x:double")
        def real(n): return whole(n)
        """);
    var script =
        scripts
            .pig("b = FOREACH a GENERATE f.real(n); c = FOREACH a GENERATE f.whole(n);")
            .set(COMMAND, python)
            .input("a", "n:long", tuple((1L << 53) + 1));
    script.assertRows("b").are(0x1p53);
    assertThatThrownBy(() -> script.rows("c")).hasMessageContaining("may have lost digits");
  }

  @ParameterizedTest
  @MethodSource("pythonsWithPandas")
  void aColumnOfTimesFromSummerAndWinterHasPigsZone(String python) {
    Programs.assume(python, "-c", "import pandas");
    scripts.with(
        """
            import pandas as pd
            from pig_util import batch
            @batch
            @outputSchema("s:chararray")
            def midnight(t: pd.Series): return pd.to_datetime(t, errors="coerce").dt.normalize().dt.strftime("%m-%d %H%z")
            """);
    assertThat(midnights(python, "2021-01-01T10", "2021-03-14T12", "2021-07-01T11"))
        .containsExactly(tuple("01-01 00-0500"), tuple("03-14 00-0500"), tuple("07-01 00-0400"));
    assertThat(midnights(python, "2021-01-01T12-05:00", "2021-07-01T12-04:00"))
        .containsExactly(tuple("01-01 00-0500"), tuple("07-01 00-0400"));
    assertThat(midnights(python, "2021-01-01T10", "2040-07-01T00:30"))
        .containsExactly(tuple("01-01 00-0500"), tuple("07-01 00-0400"));
    // A time with an offset of its own keeps that, even if Pig's zone has the same.
    assertThat(midnights(python, "2021-03-14T12-04:00")).containsExactly(tuple("03-14 00-0400"));
  }

  private List<Tuple> midnights(String python, String... times) {
    return scripts
        .pig("b = FOREACH a GENERATE f.midnight(ToDate(s));")
        .set(COMMAND, python)
        .set("pig.datetime.default.tz", "America/New_York")
        .input("a", "s:chararray", Stream.of(times).map(time -> tuple(time)).toArray(Tuple[]::new))
        .rows("b");
  }

  @ParameterizedTest
  @MethodSource("pythonsWithPandas")
  void anIndexThatHoldsDataIsAColumn(String python) {
    Programs.assume(python, "-c", "import pandas");
    scripts
        .with(
            """
            import pandas as pd
            from pig_util import batch
            @batch
            @outputSchema("t:(k:chararray, n:long)")
            def running(k: pd.Series, n: pd.Series):
                return pd.DataFrame({"k": k, "n": n}).groupby("k").rolling(2, min_periods=1).sum()
            @outputSchema("b:{(label:chararray, n:int)}")
            def labelled(n): return pd.DataFrame({"n": [n]}, index=["only"])
            @outputSchema("c:{(renamed:int)}")
            def unlabelled(n): return labelled(n)
            @outputSchema("d:{(n:int, note:chararray)}")
            def filtered(n): return pd.DataFrame({"n": [0, n]}).query("n > 0")
            """)
        .pig(
            "b = FOREACH a GENERATE f.running(k, n), f.labelled(n), f.unlabelled(n), f.filtered(n);")
        .set(COMMAND, python)
        .input("a", "k:chararray, n:int", tuple("y", 4), tuple("x", 2))
        .assertRows("b")
        .areInOrder(
            tuple(tuple("y", 4L), bag(tuple("only", 4)), bag(tuple(4)), bag(tuple(4, null))),
            tuple(tuple("x", 2L), bag(tuple("only", 2)), bag(tuple(2)), bag(tuple(2, null))));
  }

  @ParameterizedTest
  @MethodSource("pythonsWithPandas")
  void anIndexOfNumbersThatMayBeAMissingFieldIsRefused(String python) {
    Programs.assume(python, "-c", "import pandas");
    scripts.with(
        """
        import pandas as pd
        @outputSchema("b:{(status:int, n:long)}")
        def counts(): return pd.DataFrame({"n": {200: 2, 404: 1}})
        """);
    assertThatThrownBy(() -> scripts.pig("").set(COMMAND, python).evaluate("f.counts()"))
        .hasMessageContaining("Name it with rename_axis");
  }

  @ParameterizedTest
  @MethodSource("pythonsWithPandas")
  void aLevelWithoutANameFillsTheFieldInItsPlaceOrIsRefused(String python) {
    Programs.assume(python, "-c", "import pandas");
    scripts.with(
        """
        import pandas as pd
        rows = pd.DataFrame({"k": ["a", "a"], "n": [1, 7]})
        @outputSchema("b:{(k:chararray, large:boolean, n:int)}")
        def second(): return rows.groupby(["k", [False, True]]).n.sum()
        @outputSchema("b:{(k:chararray, n:int)}")
        def unwanted(): return second()
        @outputSchema("b:{(k:chararray, size:int, n:int)}")
        def numbers(): return rows.groupby(["k", [10, 20]]).n.sum()
        @outputSchema("b:{(size:int, k:chararray, n:int)}")
        def swapped(): return numbers()
        @outputSchema("b:{(n:int, label:chararray)}")
        def last(): return pd.DataFrame({"n": [1]}, index=["only"])
        """);
    PigScript script = scripts.pig("").set(COMMAND, python);
    assertThat(script.evaluate("f.second()")).isEqualTo("{(a,false,1),(a,true,7)}");
    assertThat(script.evaluate("f.unwanted()")).isEqualTo("{(a,1),(a,7)}");
    for (String call : List.of("f.numbers()", "f.swapped()", "f.last()")) {
      assertThatThrownBy(() -> script.evaluate(call)).hasMessageContaining("rename_axis");
    }
  }

  @ParameterizedTest
  @MethodSource("pythonsWithPandas")
  void aSeriesWithANamedIndexIsABag(String python) {
    Programs.assume(python, "-c", "import pandas");
    scripts
        .with(
            """
            import pandas as pd
            @outputSchema("b:{(n:long, k:chararray)}")
            def totals(rows: pd.DataFrame): return rows.groupby("k").n.sum()
            @outputSchema("c:{(k:chararray, n:int, size:long)}")
            def sizes(rows: pd.DataFrame): return rows.groupby(["k", "n"]).size()
            def counts(rows: pd.DataFrame): return rows.groupby("n").n.count()
            @outputSchema("t:(y:long, x:long)")
            def across(rows: pd.DataFrame): return totals(rows)
            """)
        .pig(
            "b = FOREACH (GROUP a ALL) GENERATE f.totals(a), f.sizes(a), f.counts(a), f.across(a);")
        .set(COMMAND, python)
        .input("a", "k:chararray, n:int", tuple("x", 4), tuple("y", 2), tuple("x", 4))
        .assertRows("b")
        .are(
            tuple(
                bag(tuple(8L, "x"), tuple(2L, "y")),
                bag(tuple("x", 4, 2L), tuple("y", 2, 1L)),
                bag(tuple(2, 1), tuple(4, 2)),
                tuple(2L, 8L)));
  }

  @ParameterizedTest
  @MethodSource("pythonsWithPandas")
  void pandasValuesComeAndGo(String python) {
    Programs.assume(python, "-c", "import pandas");
    scripts.with(
        """
        import numpy as np, pandas as pd
        from pig_util import batch
        @outputSchema("t:(s:chararray, n:long, at:datetime, x:double, day:datetime)")
        def missing(): return np.nan, pd.NA, pd.NaT, pd.Series([], dtype=float).mean(), np.datetime64("2024-01-02T00:00:00.000000000")
        @outputSchema("b:{(total:long, k:chararray)}")
        def totals(rows: pd.DataFrame): return rows.groupby("k").agg(total=("n", "sum"))
        @outputSchema("t:(price:double, units:double)")
        def means(rows: pd.DataFrame): return rows.mean()
        @batch
        @outputSchema("n:long")
        def following(ns: pd.Series): return (ns + 1).sort_values()
        @batch
        @outputSchema("u:(upper:chararray, size:int)")
        def two(ks: pd.Series): return pd.DataFrame({"size": ks.str.len(), "upper": ks.str.upper()})
        """);
    long large = (1L << 53) + 2;
    scripts
        .pig("c = FOREACH a GENERATE f.following(n), f.two(k), f.missing();")
        .set(COMMAND, python)
        .input("a", "k:chararray, n:long", tuple("ab", large), tuple(null, null), tuple("c", 1L))
        .assertRows("c")
        .are(
            tuple(large + 1, tuple("AB", 2), missing()),
            tuple(null, tuple(null, null), missing()),
            tuple(2L, tuple("C", 1), missing()));
    scripts
        .pig("c = FOREACH (GROUP a ALL) GENERATE FLATTEN(f.totals(a));")
        .set(COMMAND, python)
        .input("a", "k:chararray, n:int", tuple("a", 1), tuple("b", 2), tuple("a", 4))
        .assertRows("c")
        .are(tuple(5L, "a"), tuple(2L, "b"));
    scripts
        .pig("c = FOREACH (GROUP a ALL) GENERATE FLATTEN(f.means(a));")
        .set(COMMAND, python)
        .input("a", "units:int, price:double", tuple(2, 10.0), tuple(4, 30.0))
        .assertRows("c")
        .are(tuple(20.0, 3.0));
  }

  private static Tuple missing() {
    return tuple(null, null, null, null, new DateTime(2024, 1, 2, 0, 0));
  }

  @Test
  void lazyAnnotationsMayNameWhatOnlyATypeCheckerHas() throws InterruptedException {
    Programs.assume("python3.14", "-V");
    scripts.with(
        """
        from dataclasses import dataclass
        @dataclass
        class Later:
            x: Unknown
        def g(n: Unknown, m: Unknown[int] = 1) -> int: return n + m
        async def later(n: Unknown) -> int: return n
        def h(n) -> Unknown: return Later(n)
        class Count:
            def __init__(self, start: Unknown = 0): self.n = start
            def add(self, x: Unknown): self.n += 1
            def result(self: Count) -> int: return self.n
        """);
    scripts
        .pig("b = FOREACH (GROUP a ALL) GENERATE f.g(1), f.h(2), f.Count(a.n), f.later(3);")
        .set(COMMAND, "python3.14")
        .input("a", "n:int", tuple(1))
        .assertRows("b")
        .are(tuple(2L, tuple(2), 1L, 3L));
  }

  @Test
  void aPackedEnvironmentIsTheOneThatRuns() throws InterruptedException {
    String folder = scripts.folder().toString();
    assertThat(
            succeeds(
                "sh",
                "-ec",
                "cd \"$0\"; python3 -m venv --without-pip env; echo 'N = 42' > \"$(echo env/lib/*/site-packages)/packed.py\"; tar czf env.tgz env; rm -r env",
                folder))
        .isTrue();
    scripts.with("import packed\ndef g(): return packed.N\n");
    assertThat(
            scripts
                .pig("")
                .set("pigsmith.python.environment", folder + "/env.tgz")
                .evaluate("f.g()"))
        .isEqualTo("42");
  }

  @ParameterizedTest
  @MethodSource("pythonsWithPandas")
  void aSubclassOfALibrarysClassKeepsItsAttributesInAState(String python) {
    Programs.assume(python, "-c", "import pandas");
    scripts
        .with(
            """
            import random
            import numpy as np
            import pandas as pd
            class Counts(np.ndarray):
                def __array_finalize__(self, source): self.seen = 0
            class Column(pd.Series): pass
            class Dice(random.Random): pass
            class Seen:
                def __init__(self):
                    self.parts = [np.zeros(1).view(Counts), Column([1]), Dice(1)]
                    for part in self.parts: part.seen = part._own = 0
                def add(self, n):
                    for part in self.parts: part.seen = part._own = part.seen + n
                def merge(self, other):
                    for part, others in zip(self.parts, other.parts): part.seen = part._own = part._own + others._own
                def result(self) -> str: return str([part.seen for part in self.parts])
            """)
        .pig("b = FOREACH (GROUP a ALL) GENERATE f.Seen(a.n);")
        .set(COMMAND, python)
        .input("a", "n:int", tuple(1), tuple(2))
        .assertRows("b")
        .are(tuple("[3, 3, 3]"));
  }
}
