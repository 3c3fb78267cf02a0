package dev.pigsmith.hive;

import static dev.pigsmith.hive.Scripts.eval;
import static dev.pigsmith.hive.Scripts.foreach;
import static dev.pigsmith.hive.Scripts.lines;
import static dev.pigsmith.hive.Scripts.scalar;
import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.test.PigScript;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.WritableConstantIntObjectInspector;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.JarManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConstantsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          HiveUDF('sha2') | SUBSTRING(f('abc', 256), 0, 8) | ba7816bf
          HiveUDF('round') | f(2.345, 2) | 2.35
          HiveUDF('round') | f((bigdecimal) '2.345', 2) | 2.35
          HiveUDF('mask') | f('Ab1', 'U', 'l', '#') | Ul#
          HiveUDF('mask_first_n') | f('abcdef', 2) | xxcdef
          HiveUDF('months_between') | f('2020-02-02', '2020-01-01', false) | 1.032258064516129
          HiveUDF('reflect2') | f('abc', 'length') | 3
          HiveUDF('sort_array_by') | f((bag{tuple(int,int)}) {(1,2),(2,1)}, 'col2') | {(2,1),(1,2)}
          HiveUDF('index', '(["a"#9],null)') | f('a') + 1 | 10
          HiveUDF('coalesce') | f(null, 'x') | x
          HiveUDF('pi') | f() | 3.141592653589793
          HiveUDF('sha2', '(null,256)') | SUBSTRING(f('abc'), 0, 8) | ba7816bf
          HiveUDF('sha2', '(null,256)') | SUBSTRING(f('abc', 256L), 0, 8) | ba7816bf
          HiveUDF('round') | f(26.0, -1) | 30.0
          HiveUDF('concat', '"it\\\\'s "') | f('it\\\\'s ', 'x') | it's x
          """)
  void aConstantIsWrittenOnce(String definition, String call, String expected) {
    assertThat(eval(definition.replace("\\\\", "\\"), call.replace("\\\\", "\\")))
        .isEqualTo(expected);
  }

  @Test
  void aConstantMayVaryByRowBeyondWhatIsKept() {
    Tuple[] rows = IntStream.range(0, 700).mapToObj(i -> tuple(i % 300)).toArray(Tuple[]::new);
    String text = "a".repeat(300);
    assertThat(lines(foreach("HiveUDF('mask_first_n')", "f('" + text + "', n)", "n:int", rows)))
        .containsExactlyElementsOf(
            IntStream.range(0, 700)
                .mapToObj(i -> "(" + "x".repeat(i % 300) + text.substring(i % 300) + ")")
                .toList());
  }

  @Test
  void aNullAmongVaryingConstantsIsHivesToJudge() {
    assertThat(
            lines(
                foreach(
                    "HiveUDF('date_format')",
                    "f('2020-01-31', p)",
                    "p:chararray",
                    tuple((Object) null),
                    tuple("yyyy"),
                    tuple("dd"))))
        .containsExactly("()", "(2020)", "(31)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          HiveUDF('sha2') | f('a', 256) | {chararray}
          HiveUDF('struct') | f(n, 'a') | {(col1: int,col2: chararray)}
          HiveUDF('named_struct') | f('n', n) | {()}
          HiveUDF('named_struct', '("n",null)') | f('n', n) | {(n: int)}
          HiveUDTF('stack') | f(2, n, n) | {{}}
          HiveUDTF('stack', '(2,null,null)') | f(n, n) | {{(col0: int)}}
          """)
  void fieldsThatDependOnALiteralAreUndeclared(String definition, String call, String schema) {
    assertThat(foreach(definition, call, "n:int").describe("b")).isEqualTo(schema);
  }

  @Test
  void aCallThatContradictsDefineFails() {
    assertThatThrownBy(() -> eval("HiveUDF('sha2', '(null,256)')", "f('a', 512)"))
        .hasMessageContaining("the call gives 512 where DEFINE gives 256");
    assertThatThrownBy(
            () -> foreach("HiveUDF('sha2', '(null,256)')", "f(s, s)", "s:chararray").explain("b"))
        .hasMessageContaining("DEFINE gives 256 where the call has a chararray");
    assertThatThrownBy(
            () -> eval("HiveUDF('named_struct', '(\"a\",null,\"b\",null)')", "f(1, 2, 3)"))
        .hasMessageContaining("Pass them all, or only the 2");
  }

  @Test
  void aStatefulFunctionRefusesAConstantThatChanges() {
    String counter = "HiveUDF('" + Counter.class.getName().replace("$", "\\$") + "')";
    assertThat(lines(foreach(counter, "f(10)", "n:int", tuple(1), tuple(2))))
        .containsExactly("(10)", "(20)");
    assertThatThrownBy(() -> lines(foreach(counter, "f(n)", "n:int", tuple(1), tuple(2))))
        .hasMessageContaining("keeps state from row to row");
  }

  @Test
  void aTableFunctionThatKeepsRowsRefusesAConstantThatChanges() {
    String sum = "HiveUDTF('" + Sum.class.getName().replace("$", "\\$") + "')";
    assertThat(lines(foreach(sum, "FLATTEN(f(10))", "n:int", tuple(1), tuple(2))))
        .containsExactly("(20)");
    assertThatThrownBy(() -> lines(foreach(sum, "FLATTEN(f(n))", "n:int", tuple(1), tuple(2))))
        .hasMessageContaining("keeps state from row to row");
  }

  @Test
  void aFunctionThatOnlyLooksForAConstantHasOneInstanceForAColumn() {
    String rows = "HiveUDF('" + Numbering.class.getName().replace("$", "\\$") + "')";
    assertThat(lines(foreach(rows, "f(n)", "n:int", tuple(1), tuple(2), tuple(1))))
        .containsExactly("(1)", "(2)", "(3)");
    assertThat(lines(foreach(rows, "f(10)", "n:int", tuple(1), tuple(2))))
        .containsExactly("(11)", "(12)");
    assertThat(
            lines(
                foreach(
                    rows + "; DEFINE width HiveUDF('length')",
                    "f(width('abc'))",
                    "n:int",
                    tuple(1),
                    tuple(2))))
        .containsExactly("(4)", "(5)");
  }

  /** Numbers its rows, from its argument on if that is a constant. */
  @UDFType(deterministic = false)
  public static final class Numbering extends GenericUDF {
    private int last;

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) {
      if (arguments[0] instanceof WritableConstantIntObjectInspector first) {
        last = first.getWritableConstantValue().get();
      }
      return PrimitiveObjectInspectorFactory.javaIntObjectInspector;
    }

    @Override
    public Object evaluate(DeferredObject[] arguments) {
      return ++last;
    }

    @Override
    public String getDisplayString(String[] children) {
      return "numbering";
    }
  }

  @Test
  void anArrayOfStructsOfOneStructKeepsBothLevels() {
    PigScript.of(
            """
            DEFINE point HiveUDF('named_struct', '("x",null,"y",null)');
            DEFINE wrap HiveUDF('named_struct', '("place",null)');
            DEFINE listed HiveUDF('array');
            DEFINE element HiveUDF('index');
            b = FOREACH a GENERATE element(listed(wrap(point(n, n + 1))), 0), n;
            """)
        .input("a", "n:int", tuple(1))
        .assertRows("b")
        .are(tuple(Values.tuple(tuple(1, 2)), 1));
  }

  /** Adds its constant for each row, and forwards the total at the end. */
  public static final class Sum extends GenericUDTF {
    private int step;
    private int total;

    @Override
    public StructObjectInspector initialize(StructObjectInspector arguments) {
      ObjectInspector only = arguments.getAllStructFieldRefs().get(0).getFieldObjectInspector();
      step = ((WritableConstantIntObjectInspector) only).getWritableConstantValue().get();
      return ObjectInspectorFactory.getStandardStructObjectInspector(
          List.of("total"), List.of(PrimitiveObjectInspectorFactory.javaIntObjectInspector));
    }

    @Override
    public void process(Object[] arguments) {
      total += step;
    }

    @Override
    public void close() throws HiveException {
      forward(new Object[] {total});
    }
  }

  /** Counts in steps of its argument, which must be a constant. */
  @UDFType(stateful = true, deterministic = false)
  public static final class Counter extends GenericUDF {
    private int step;
    private int total;

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) {
      step = ((WritableConstantIntObjectInspector) arguments[0]).getWritableConstantValue().get();
      return PrimitiveObjectInspectorFactory.javaIntObjectInspector;
    }

    @Override
    public Object evaluate(DeferredObject[] arguments) {
      total += step;
      return total;
    }

    @Override
    public String getDisplayString(String[] children) {
      return "counter";
    }
  }

  @Test
  void aFileThatDefineNamesIsShipped(@TempDir Path folder) throws IOException {
    String file = Files.writeString(folder.resolve("words.txt"), "pig\n").toString();
    HiveUDF inFile = new HiveUDF("in_file", "(null,\"" + file + "\")");
    inFile.call().checkCall(Schemas.parse("s:chararray"));
    assertThat(inFile.call().libraries())
        .contains(file, JarManager.findContainingJar(GenericUDF.class));
    scalar("in_file").assertCall("pig", file).returns(true);
  }
}
