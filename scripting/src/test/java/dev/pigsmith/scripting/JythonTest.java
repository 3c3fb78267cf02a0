package dev.pigsmith.scripting;

import static dev.pigsmith.udf.Values.tuple;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.scripting.internal.Language;
import dev.pigsmith.test.CallAssert;
import dev.pigsmith.test.PigScript;
import dev.pigsmith.test.Rows;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JythonTest {
  private Scripts scripts;

  @BeforeEach
  void folder(@TempDir Path folder) {
    scripts = new Scripts(folder, Language.JYTHON);
  }

  private CallAssert text(String expression, Object argument) {
    String imports = "from datetime import timedelta\nimport copy\n";
    return scripts
        .with(imports + scripts.function("g(x)", "r:chararray", expression))
        .udf("g")
        .assertCall(argument);
  }

  @Test
  void anUntypedFieldIsAStringWithTheArraysMethods() {
    text(
            "'|'.join([x.upper(), x.tostring(), str(x.tolist()), str(len(x)), x + u'é', u'{}'.format(x), '%s%s' % (x, u'é')])",
            Rows.untyped("aé"))
        .returns("Aé|aé|[97, -61, -87]|3|aéé|aé|aéé");
  }

  @Test
  void literalsMixWithTextWithoutGarbling() {
    text(
            "'|'.join(['é%s' % x, 'é%(k)s' % {'k': x}, 'é%d' % (7 % 4), 'é' + x, 'é{}'.format(x), str(x), x.replace('电', 'é'), str('电' in x), 'é'.decode('utf-8'), x.encode('utf-8')])",
            "电")
        .returns("é电|é电|é3|é电|é电|电|é|True|é|电");
  }

  @Test
  void aDateIsFormattedAsTextOrByAPatternInAnyScript() {
    text(
            "'|'.join(['{0:.10} {0:>25} {0:%d.%m.}'.format(x), x.strftime('%Y年'), (x + timedelta(31)).strftime('%m月')])",
            DateTime.parse("2020-03-04T05:06:07Z"))
        .returns("2020-03-04  2020-03-04T05:06:07.000Z 04.03.|2020年|04月");
  }

  @Test
  void aDatetimeFindsAKeyThatAnyOfJodasClassesHasMade() {
    String key =
        "org.joda.time.format.ISODateTimeFormat.dateTimeParser().withOffsetParsed().parseDateTime('2021-11-07T00:00Z')";
    scripts
        .with(
            "import org.joda.time.format.ISODateTimeFormat\n"
                + scripts.function("g(x)", "r:chararray", "{" + key + ": 'holiday'}.get(x)"))
        .udf("g")
        .assertCall(DateTime.parse("2021-11-07T00:00Z"))
        .returns("holiday");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import java.math.BigDecimal\ndef key(): return java.math.BigDecimal('10.50')",
        "from java import math as m\ndef key(): return m.BigDecimal('10.50')",
        "def key():\n    from java.math import BigDecimal\n    return BigDecimal('10.50')",
        "def key():\n    import decimal, java.math.BigDecimal\n    return decimal.Decimal('10.5')"
      })
  void aDecimalFindsItsKeyWhereverTheClassIsImported(String key) {
    scripts
        .with(key + "\n" + scripts.function("g(x)", "r:chararray", "{key(): 'found'}.get(x)"))
        .udf("g")
        .assertCall(new BigDecimal("10.50"))
        .returns("found");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x.dayOfMonth().roundFloorCopy()", "x.toMutableDateTime().toDateTime()"})
  void aDatetimeFindsAKeyThatItsMethodsHaveLedTo(String key) {
    scripts
        .with(scripts.function("g(x)", "r:chararray", "{" + key + ": 'found'}.get(x)"))
        .udf("g")
        .assertCall(DateTime.parse("2021-11-07T00:00Z"))
        .returns("found");
  }

  @Test
  void aDecimalFindsItsKeyInAModule() {
    scripts.write(
        "javas.py", "from java.math import BigDecimal\nrates = {BigDecimal('10.50'): 'found'}\n");
    scripts.write(
        "pythons.py", "from decimal import Decimal\nrates = {Decimal('10.50'): 'found'}\n");
    for (String imports :
        List.of("from javas import rates\n", "import javas\nfrom pythons import rates\n")) {
      scripts
          .with(imports + scripts.function("g(x)", "r:chararray", "rates.get(x)"))
          .udf("g")
          .assertCall(new BigDecimal("10.50"))
          .returns("found");
    }
  }

  @Test
  void aDatetimeFindsPythonsKeyBesideOtherJavaImports() {
    scripts
        .with(
            "import org.apache.pig.data.DataType\nfrom datetime import timedelta\n"
                + scripts.function("g(x)", "r:chararray", "{x + timedelta(0): 'holiday'}.get(x)"))
        .udf("g")
        .assertCall(DateTime.parse("2021-11-07T00:00Z"))
        .returns("holiday");
  }

  @Test
  void strftimeNamesPigsZone() {
    scripts
        .with(
            "import time\n"
                + scripts.function(
                    "g(x)", "r:chararray", "time.strftime('%H %Z %%Z', time.localtime(x))"))
        .pig("b = FOREACH a GENERATE f.g(x);")
        .set("pig.datetime.default.tz", "America/New_York")
        .input("a", "x:int", Values.tuple(0), Values.tuple(15_552_000))
        .assertRows("b")
        .are("19 EST %Z", "20 EDT %Z");
  }

  @Test
  void aBigdecimalIsFormattedAsANumberOrAsText() {
    text("'{0:.1f}|{0:7s}|'.format(x)", new BigDecimal("12.375")).returns("12.4|12.375 |");
  }

  @Test
  void soTheyDoWhenFormattedInPlace() {
    scripts.with(
        """
        class Box(object):
            def __imod__(self, x):
                return 'own'
        def g(x):
            t, n, box, boxes, texts = 'é%s', 7, Box(), [Box()], ['à%s', 'ü%s']
            box.t, kept, places = 'ñ%s', box, [1]
            if not x:
                pass
            else:
                t %= x
            n %= 4
            box.t %= x
            texts[places.pop()] %= x
            boxes[0] %= x
            box %= x
            return '|'.join([t, str(n), kept.t, texts[1], boxes[0], box])
        """);
    scripts.udf("g").assertCall("电").returns("é电|3|ñ电|ü电|own|own");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'é': 1}[x]",
        "x in {'é'}",
        "{x: 1}['é']",
        "{x: 1}.get('é')",
        "re.match(r'caf' 'é', x)"
      })
  void bytesThatCouldNeverMatchTextAreRefused(String expression) {
    text(expression, "é").failsWith("u.py, line 5", "Put u before its quotes");
  }

  @Test
  void textAndBytesThatAreMeantAreKeys() {
    text("{u'é': 'text', b'é': 'bytes', '\\xff': 'escaped'}[x]", "é").returns("text");
  }

  @Test
  void localTimeIsPigs() {
    scripts.with(
        """
        import time
        from datetime import datetime
        @outputSchema('r:chararray')
        def g(n):
            local = datetime.fromtimestamp(n)
            ahead = (datetime.now() - datetime.utcnow()).total_seconds()
            return '%s %d %d' % (local, time.mktime(local.timetuple()), round(ahead / 60))
        """);
    assertThat(
            scripts
                .pig("b = FOREACH a GENERATE f.g(n);")
                .set("pig.datetime.default.tz", "Asia/Kathmandu")
                .input("a", "n:int", tuple(1_600_000_000))
                .rows("b"))
        .containsExactly(tuple("2020-09-13 18:11:40 1600000000 345"));
  }

  @Test
  void soTheyDoInAModuleAndInAnotherEncoding() throws IOException {
    Files.writeString(
        scripts.folder().resolve("latin.py"), "# coding: latin-1\nword = u'é'\n", ISO_8859_1);
    scripts.write(
        "helper.py", "import latin\ndef greet(s):\n    return 'né %s%s' % (s, latin.word)\n");
    scripts.with("from helper import greet\n").udf("greet").assertCall("电").returns("né 电é");
  }

  @Test
  void aDateTimeIsPythonsAndStillJodas() {
    text(
            "'%s %s %s %s %s' % (x.year, (x + timedelta(days=1)).isoformat(), x.getMonthOfYear(), copy.deepcopy(x), x.plusDays(1).isAfter(x))",
            DateTime.parse("2020-01-02T03:04:05-03:30"))
        .returns("2020 2020-01-03T03:04:05-03:30 1 2020-01-02T03:04:05.000-03:30 True");
  }

  @Test
  void aYearThatPythonLacksIsJodasAlone() {
    text("x.getYear()", DateTime.parse("12020-01-02")).returns("12020");
  }

  @Test
  void aDecimalIsPythonsAndStillJavas() {
    text("'%s %s %s' % (x * 2, x.scale(), x.add(x))", new BigDecimal("1.10"))
        .returns("2.20 2 2.20");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x == x.withTimeAtStartOfDay() and not x != x.plusDays(0)",
        "x < x.plusDays(1) and x.plusDays(0) in set([x])",
        "x == x.toMutableDateTime().toDateTime() == x",
        "x.minusDays(1) < x.toMutableDateTime().toDateTime() <= x",
        "isinstance(x, __import__('org.joda.time').joda.time.DateTime)",
        "x.year == x.year().get() == x.plusDays(1).year == 2020",
        "x + timedelta(days=1) in set([x.plusDays(1)])"
      })
  void aDatetimeMeetsJodasOwn(String condition) {
    text(condition, DateTime.parse("2020-01-02T00:00:00-03:30")).returns("true");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x == x.TEN and x.TEN == x and not x.TEN != x and x in [x.ONE, x.TEN]",
        "x.ONE < x and x > x.ONE and x.add(x.ZERO) in set([x])",
        "x.max(x.ONE) == 10 and x.min(3) == 3",
        "isinstance(x, type(x.TEN)) and str([x]) == '[10]'"
      })
  void aDecimalMeetsJavasOwn(String condition) {
    text(condition, BigDecimal.TEN).returns("true");
  }

  @Test
  void aScriptThatImportsJavasClassesFindsItsValuesAmongThem() {
    scripts.with(
        """
        from java.math import BigDecimal
        from org.joda.time import DateTime, DateTimeZone
        KNOWN = set([DateTime(2020, 1, 2, 0, 0, DateTimeZone.UTC), BigDecimal('10')])
        @outputSchema('found:boolean')
        def g(t, n): return t.withTimeAtStartOfDay() in KNOWN and n in KNOWN
        """);
    scripts.udf("g").assertCall(DateTime.parse("2020-01-02T10:00Z"), BigDecimal.TEN).returns(true);
  }

  @Test
  void aScriptThatImportsPythonsDecimalFindsItsValuesAmongThose() {
    scripts.with(
        """
        from decimal import Decimal
        @outputSchema('found:boolean')
        def g(n): return n in set([Decimal('10.0')])
        """);
    scripts.udf("g").assertCall(BigDecimal.TEN).returns(true);
  }

  @Test
  void aLoneValueOfAPythonClassCanBeFormatted() {
    scripts.with(
        """
        from collections import namedtuple
        @outputSchema('s:chararray')
        def g(n):
            text = u'%s'
            text %= n
            return ' '.join(['%s' % n, text, '%d-%d' % namedtuple('Pair', 'a b')(1, 2), str(n % 1)])
        """);
    scripts.udf("g").assertCall(new BigDecimal("1.10")).returns("1.10 1.10 1-2 0.10");
  }

  @Test
  void aStrFormatTakesAnObjectsStrBeforeItMeetsText() {
    scripts.with(
        """
        class Money(object):
            def __str__(self): return 'EUR 5'
            def __unicode__(self): return u'5 euros'
        @outputSchema('s:chararray')
        def g(s): return '%s %s' % (Money(), s) + u', %s' % Money()
        """);
    scripts.udf("g").assertCall("é").returns("EUR 5 é, 5 euros");
  }

  @Test
  void javaValuesCanBeReturned() {
    scripts.with(
        """
        from java.util import ArrayList, HashMap
        from org.apache.pig.data import TupleFactory
        def g():
            return HashMap({'k': ArrayList([TupleFactory.getInstance().newTuple('é'.decode('utf-8'))])})
        """);
    scripts.udf("g").assertCall().returns(Rows.map("k", Rows.column("é")));
  }

  @Test
  void anErrorInALibraryGivesBothLines() {
    scripts.with(
        "import json, java.lang.Integer as I\ndef g(s): json.loads(s)\ndef h(s): I.parseInt(s)\n");
    scripts
        .udf("g")
        .assertCall("{")
        .failsWith("u.py, line 2, then decoder.py, line ", "ValueError");
    scripts.udf("h").assertCall("{").failsWith("u.py, line 3: java.lang.NumberFormatException");
  }

  @Test
  void aFileForPigsOwnEngineGivesWhatItGivesThere() {
    Path file =
        scripts.write(
            "u.py",
            """
        @outputSchema("word:chararray")
        def hello(): return 'Hello'
        @outputSchema("t:(text:chararray, size:int, day:int, half:double)")
        def parts(raw, when, amount):
            return raw.tostring(), len(raw), when.getDayOfMonth(), amount.doubleValue() / 2
        @outputSchemaFunction("squareSchema")
        def square(n): return n * n
        @schemaFunction("squareSchema")
        def squareSchema(input): return input
        @outputSchema("keys:bag{t:tuple(key:chararray)}")
        def keys(m): return sorted(m)
        def undeclared(m): return {'size': len(m), 'keys': '%s!' % ','.join(sorted(m))}
        """);
    String query =
        "b = FOREACH a GENERATE f.hello(), f.parts(raw, t, d), f.square(n), f.keys(m), f.undeclared(m); b = LIMIT b 9;";
    String schema = "raw, t:datetime, d:bigdecimal, n:long, m:map[]";
    Tuple row =
        tuple(Rows.untyped("ab"), new DateTime(0), BigDecimal.TEN, 3L, Rows.map("x", 1, "y", 2));
    PigScript stock =
        PigScript.of("REGISTER '" + file + "' USING jython AS f;" + query)
            .stock()
            .input("a", schema, row);
    PigScript ours = scripts.pig(query).input("a", schema, row);

    assertThat(ours.rows("b")).hasSize(1).isEqualTo(stock.rows("b"));
    assertThat(ours.describe("b")).isEqualTo(stock.describe("b"));
  }

  @Test
  void aFunctionWithoutParametersIgnoresArguments() {
    scripts.with("def g(): return 1\n").udf("g").assertCall("any", 2).returns(1);
  }

  @Test
  void modulesAndBuiltInsStartAfreshToo() {
    scripts.write("helper.py", "calls = []\n");
    scripts.with(
        """
        import __builtin__, helper, sys
        def g():
            seen = helper.calls or hasattr(__builtin__, 'mark') or hasattr(sys, 'mark')
            helper.calls.append(1)
            __builtin__.mark = sys.mark = 1
            return bool(seen)
        """);
    scripts.udf("g").assertCall().returns(false);
    scripts.udf("g").assertCall().returns(false);
  }

  @Test
  void tryDoesNotCatchAnExit() {
    scripts.with("import sys\ndef g(): sys.exit('enough')\n");
    assertThatThrownBy(
            () ->
                scripts.pig("DEFINE t Try('Script', " + scripts.naming("g") + ");").evaluate("t()"))
        .hasMessageContaining("line 2: SystemExit: enough");
  }
}
