package dev.pigsmith.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.udf.Algebraic;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.FilterFunc;
import dev.pigsmith.udf.LineLoader;
import dev.pigsmith.udf.LineStorer;
import dev.pigsmith.udf.Returns;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FunctionClassesTest {
  public abstract static class Echo extends EvalFunc {
    public String eval(String text) {
      return text;
    }
  }

  public static class Fine extends Echo {
    public Fine() {
      throw new IllegalStateException("It needs the cluster.");
    }

    public Fine(String... options) {}

    Fine(int forTests) {}
  }

  static class Hidden extends Echo {}

  @SuppressWarnings("ClassCanBeStatic")
  public class Inner extends Echo {}

  public static class Closed extends Echo {
    Closed(String option) {}
  }

  public static class TakesInt extends Echo {
    public TakesInt(int width) {}
  }

  public static class NoEval extends EvalFunc {}

  public static class NoCondition extends FilterFunc {
    public int eval(int n) {
      return n;
    }
  }

  public static class BadSchema extends EvalFunc {
    @Returns("x:(int")
    public Tuple eval(Tuple row) {
      return row;
    }
  }

  public static class BadParameter extends EvalFunc {
    public int eval(Thread thread) {
      return 1;
    }
  }

  public static class Mrege extends Algebraic<long[]> {
    public void mrege(long[] into, long[] from) {}
  }

  public static class BadLoader extends LineLoader {
    public BadLoader() {
      super("n:integer");
    }

    @Override
    protected Tuple parse(String line) {
      return null;
    }
  }

  public static class BadStorer extends LineStorer {
    public BadStorer(char separator) {}

    @Override
    protected String format(Tuple row) {
      return "";
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Hidden, the class is not public",
    "Inner, the class is not static",
    "Closed, no public constructor",
    "TakesInt, TakesInt(int): DEFINE passes only text",
    "NoEval, needs a public eval",
    "NoCondition, must return boolean",
    "BadSchema, x:(int",
    "BadParameter, Thread",
    "Mrege, Did you mean merge?",
    "BadLoader, integer",
    "BadStorer, BadStorer(char)"
  })
  void aFaultIsNamed(String name, String fault) throws ClassNotFoundException {
    Class<?> function = Class.forName(FunctionClassesTest.class.getName() + "$" + name);
    assertThatThrownBy(() -> FunctionClasses.check(function))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(fault);
  }

  @Test
  void findsWhatAScriptCouldName() throws IOException {
    FunctionClasses.check(Fine.class);
    assertThat(FunctionClasses.in(Path.of("target/test-classes")))
        .contains(Fine.class, Inner.class, BadLoader.class, BadStorer.class)
        .doesNotContain(Echo.class, Hidden.class, FunctionClassesTest.class);
  }

  public static class OnlyOptions extends Echo {
    public OnlyOptions(String... options) {}
  }

  @Test
  void aCallWithoutTheConstructorsArgumentsIsExplained() {
    Udf.of(OnlyOptions.class).assertCall("a").failsWith("no public constructor without parameters");
    Udf.of(TakesInt.class, "3").assertCall("a").failsWith("take a String and parse it");
  }
}
