package dev.pigsmith.scripting;

import static dev.pigsmith.udf.Values.bag;
import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.scripting.internal.Language;
import dev.pigsmith.test.PigScript;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.pig.data.DataByteArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What scripts count on because stock Pig, or their own language, gives it to them. */
class AsAtHomeTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Language.class)
  void aSchemaFunctionThatReturnsItsInputMakesUpNoNames(Language language) {
    Scripts scripts = new Scripts(folder, language);
    scripts
        .with(
            scripts.pick(
                """
                @outputSchemaFunction('same')
                def g(x): return x
                @schemaFunction('same')
                def same(arguments): return arguments
                """,
                "g.outputSchemaFunction = 'same'; function g(x) { return x; } function same(s) { return s; }"))
        .pig(
            """
            b = FOREACH a GENERATE f.g(val_0 + 1), f.g(val_0 * 0.5), f.g(val_0),
                FLATTEN(f.g((1, 2))), FLATTEN(f.g((3, 4))), f.g({(5)}), f.g({(6)});
            c = FOREACH b GENERATE val_0 AS n, $0, $1, $3 ..;
            """)
        .input("a", "val_0:int", tuple(3))
        .assertRows("c")
        .are(tuple(3, 4, 1.5, 1, 2, 3, 4, bag(tuple(5)), bag(tuple(6))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [t.size(), t.get(0), t.get(1).size(), t.getAll().size()]      | 3,oak,1,3
          [t.length, t[0], t[1][0][0], t[2].k, Array.isArray(t)]        | 3,oak,7,elm,true
          [t[1].iterator().next().get(0), t[1].size(), t[1] + '']       | 7,1,{(7)}
          [t[2].get('k'), t[2].containsKey('x'), t[2].size(), t[2].size] | elm,false,1,
          [m.keySet().size(), m.size, m.values().size(), m.get('size')]           | 2,9,2,9
          [m.t.get(0), typeof m.keySet, Object.keys(m).sort()]           | 8,undefined,size,t
          [t instanceof org.apache.pig.data.Tuple, m instanceof java.util.Map] | true,true
          [JSON.stringify(t), t.map((x, i) => i)]                        | ["oak",[[7]],{"k":"elm"}],0,1,2
          [m.t + '', m.t.push('z'), m.t.reverse().toString()]            | (8),2,z,8
          """)
  void anUntypedFieldHasItsJavaMethodsInJavaScript(String expression, String expected) {
    Scripts scripts = new Scripts(folder, Language.JAVASCRIPT);
    scripts
        .with(
            """
            function made() { return new Map([['size', 9], ['t', org.apache.pig.data.TupleFactory.getInstance().newTuple(java.util.List.of(BigInt(8)))]]); }
            function untyped(x) { return x; }
            """
                + scripts.function("g(t, m)", "s:chararray", expression + ".join()"))
        .pig("b = FOREACH a GENERATE f.g(f.untyped(('oak', {(7)}, ['k'#'elm'])), f.made());")
        .input("a", "n:int", tuple(1))
        .assertRows("b")
        .are(tuple(expected));
  }

  @Test
  void aChangeToAnUntypedFieldIsReturnedWhicheverWayItWasMade() {
    new Scripts(folder, Language.JAVASCRIPT)
        .with(
            """
            function untyped(x) { return x; }
            function byJava(t) { t.set(0, 'b'); t.get(1).put('k', 'c'); return t; }
            function byScript(t) { t[0] = 'b2'; t.size(); t[1].put('k', 'c'); return t; }
            """)
        .pig("b = FOREACH a GENERATE f.byJava(f.untyped(t)), f.byScript(f.untyped(t));")
        .input("a", "t:(chararray, map[])", tuple(tuple("a", Map.of("k", "v"))))
        .assertRows("b")
        .are(tuple(tuple("b", Map.of("k", "c")), tuple("b2", Map.of("k", "c"))));
  }

  @Test
  void aValueThatIsChangedInBothWaysIsRefused() {
    PigScript script =
        new Scripts(folder, Language.JAVASCRIPT)
            .with("function both(m) { m.inner.put('a', 'J'); m.inner.b = 'S'; return m.inner; }")
            .pig("b = FOREACH a GENERATE f.both(m);")
            .input("a", "m:map[]", tuple(Map.of("inner", new HashMap<>(Map.of("k", "v")))));
    assertThatThrownBy(() -> script.rows("b")).hasMessageContaining("changed both through");
  }

  @Test
  void jythonFormatsBytesThatAreNotUtf8AsStockDoes() {
    new Scripts(folder, Language.JYTHON)
        .with(
            """
            @outputSchema("s:chararray")
            def degrees(s): return '%s\\xb0C' % s + '%s %s' % (chr(200), s) + u'{}'.format('\\xe9')
            """)
        .pig("b = FOREACH a GENERATE f.degrees(s);")
        .input("a", "s:chararray", tuple("é"))
        .assertRows("b")
        .are(tuple("é°CÈ éé"));
  }

  @Test
  void jythonHasItsDecoratorsAsGlobalsAndJoinsAnUntypedFieldWithChr() {
    new Scripts(folder, Language.JYTHON)
        .with(
            """
            if 'outputSchema' not in globals():
                def outputSchema(schema): return lambda g: lambda field: 'outside Pig'
            @outputSchema('s:chararray')
            def g(field): return ''.join(chr(byte) for byte in field) + chr(33)
            """)
        .pig("b = FOREACH a GENERATE f.g(u);")
        .input("a", "u:bytearray", tuple(new DataByteArray("oak")))
        .assertRows("b")
        .are(tuple("oak!"));
  }

  @Test
  void aDecoratedPythonFunctionIsFound() {
    Scripts scripts = new Scripts(folder, Language.STREAMING_PYTHON);
    scripts.write("helpers.py", "def bare(g): return lambda *given: g(*given)\n");
    scripts.with(
        """
        import functools
        from helpers import bare
        class Memo:
            def __init__(self, g): self.g = g
            def __call__(self, n): return self.g(n)
        @functools.lru_cache(maxsize=None)
        def cached(n) -> int: return n * 2
        @bare
        def hidden(n): return n * 3
        @Memo
        def held(n): return n * 4
        def times(a, b) -> int: return a * b
        fivefold = functools.partial(times, 5)
        """);
    scripts
        .pig("b = FOREACH a GENERATE f.cached(n), f.hidden(n), f.held(n), f.fivefold(n);")
        .input("a", "n:int", tuple(1))
        .assertRows("b")
        .are(tuple(2L, 3, 4, 5L));
    assertThatThrownBy(() -> scripts.pig("").evaluate("f.cached(1, 2)"))
        .hasMessageContaining("cached takes 1 argument");
  }

  @Test
  void aBatchThatADecoratorHidesIsRefused() {
    Scripts scripts = new Scripts(folder, Language.STREAMING_PYTHON);
    scripts.with(
        """
        import pig_util
        def bare(g): return lambda *given: g(*given)
        @bare
        @pig_util.batch(10)
        def lengths(texts): return [len(text) for text in texts]
        """);
    assertThatThrownBy(() -> scripts.pig("").evaluate("f.lengths('ab')"))
        .hasMessageContaining("a decorator of lengths hides its @batch");
  }
}
